"""The crates, as a registry would get them, hold every file that the program is compiled from."""

import subprocess
import tarfile

from conftest import ROOT


def unpacked_crates(folder):
    package = ["cargo", "package", "--workspace", "--no-verify", "--allow-dirty"]
    subprocess.run([*package, "--target-dir", folder], cwd=ROOT, check=True)
    for crate in folder.glob("package/*.crate"):
        assert crate.stat().st_size < 10_000_000
        with tarfile.open(crate) as archive:
            archive.extractall(folder / "crates", filter="data")
    return {path.name.rsplit("-", 1)[0]: path for path in (folder / "crates").iterdir()}


def test_the_program_compiles_from_its_packaged_crates(tmp_path):
    """Pages, seeds and the manual are included at compile time, so a check finds a missing one."""
    crates = unpacked_crates(tmp_path)
    program = crates.pop("maitre")
    # The crates stand in for a registry, and the workspace's lock file for the one that names it.
    # Cargo keeps its versions, but must drop what only the other crates' tests need.
    (program / "Cargo.lock").write_bytes((ROOT / "Cargo.lock").read_bytes())
    patches = [f"--config=patch.crates-io.{name}.path='{path}'" for name, path in crates.items()]
    check = ["cargo", "check", "--target-dir", ROOT / "target", *patches]
    subprocess.run([*check, f"--config={ROOT}/.cargo/config.toml"], cwd=program, check=True)
