"""Maitre, installed away from its source. It takes what is committed, and shares the build cache."""

import datetime
import re
import subprocess
import tarfile

import httpx2
import pytest
from conftest import ROOT

TARGET = ["--target-dir", ROOT / "target"]


def from_git(folder):
    return ["--locked", "--git", ROOT.as_uri(), "maitre"]


def from_crates(folder):
    package = [
        "cargo",
        "package",
        "--workspace",
        "--no-verify",
        "--allow-dirty",
        "--target-dir",
        folder,
    ]
    subprocess.run(package, cwd=ROOT, check=True)
    for crate in folder.glob("package/*.crate"):
        assert crate.stat().st_size < 10_000_000
        with tarfile.open(crate) as archive:
            archive.extractall(folder / "crates", filter="data")
    crates = {path.name.rsplit("-", 1)[0]: path for path in (folder / "crates").iterdir()}
    program = crates.pop("maitre")
    # The crates stand in for a registry, and the workspace's lock file for the one that names it.
    (program / "Cargo.lock").write_bytes((ROOT / "Cargo.lock").read_bytes())
    return [
        "--locked",
        "--path",
        program,
        *[f"--config=patch.crates-io.{name}.path='{path}'" for name, path in crates.items()],
    ]


@pytest.mark.parametrize("source", [from_git, from_crates])
def test_it_serves_the_demo_with_its_pages_and_seeds(source, tmp_path):
    install = ["cargo", "install", "--debug", "--root", tmp_path, *TARGET, *source(tmp_path)]
    subprocess.run(install, cwd=tmp_path, check=True)
    program = tmp_path / "bin/maitre"
    serve = [program, "serve", "--demo", "--listen", "127.0.0.1:0"]
    with subprocess.Popen(serve, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        try:
            greeting = next(line for line in process.stderr if "http://" in line)
            web = httpx2.Client(base_url=re.search(r"http://[\d.:]+", greeting).group())
            for page in ["/", "/r/osteria-lanterna", "/host", "/docs", "/docs/reference/money", "/status"]:
                html = (
                    web.get(page, headers={"Accept": "text/html"}, follow_redirects=True)
                    .raise_for_status()
                    .text
                )
                for asset in re.findall(r'"((?:assets|docs/images)/.*?)"', html):
                    web.get(asset).raise_for_status()
            day = datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(20)
            order = {"venue": "osteria-lanterna", "date_time": f"{day}T19:00", "party_size": 2}
            guest = {"first_name": "Ada", "last_name": "Byron", "email": "ada@example.com"}
            assert (
                web.post("/api/actions/book_reservation", json=order | guest).json()["state"]
                == "confirmed"
            )
        finally:
            process.terminate()
    for suite in ["host-suite", "diner-suite"]:
        idle = subprocess.run(
            [program, "world", "run", suite, "--scenario", "none", "--", "true"],
            cwd=tmp_path,
            check=False,
        )
        assert idle.returncode == 1
