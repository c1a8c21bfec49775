"""What packaging/build writes, installed outside the checkout. Each package books a table."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx2
import pytest
from conftest import PROGRAM, ROOT

TOOLS = f"{Path(sys.executable).parent}:{os.environ['PATH']}:/usr/sbin:/sbin"


def run(*command, path=TOOLS, **options):
    settings = os.environ | {"PATH": path}
    subprocess.run(command, env=settings, check=True, **options)


def only(folder, pattern):
    [found] = folder.glob(pattern)
    return found


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    (folder / "maitre-0.0.1-linux-x86_64.tar.gz").touch()  # From an earlier build.
    run(ROOT / "packaging/build", "--program", PROGRAM, "--output", folder)
    return folder


@contextlib.contextmanager
def serving(command, folder):
    serve = [*command, "serve", "--listen", "127.0.0.1:0"]
    with subprocess.Popen(serve, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
        try:
            greeting = next(line for line in process.stderr if "http://" in line)
            yield re.search(r"http://[\d.:]+", greeting).group()
        finally:
            process.terminate()


def book_a_table(command, folder, day):
    run(*command, "venue", "apply", shutil.copy(ROOT / "examples/venue.yaml", folder), cwd=folder)
    order = {"venue": "juniper-room", "date_time": f"{day}T19:00", "party_size": 2}
    guest = {"first_name": "Ada", "last_name": "Byron", "email": "ada@example.com"}
    with serving(command, folder) as url:
        reply = httpx2.post(f"{url}/api/actions/book_reservation", json=order | guest, timeout=60)
        assert reply.json().get("state") == "confirmed", reply.text
        for page in ["/", "/r/juniper-room", "/host", "/docs", "/status"]:
            shown = httpx2.get(url + page, headers={"Accept": "text/html"}, follow_redirects=True)
            for asset in re.findall(
                r'"((?:assets|docs/images)/.*?)"', shown.raise_for_status().text
            ):
                httpx2.get(f"{url}/{asset}").raise_for_status()


def check_unit(root):
    """Fails unless systemd finds the unit's program under `root`."""
    verify = ["systemd-analyze", "verify", "--recursive-errors=no", f"--root={root}"]
    run(*verify, "maitre.service")


def test_the_checksums_cover_every_file(dist):
    run("sha256sum", "--check", "--strict", "SHA256SUMS", cwd=dist)
    listed = (dist / "SHA256SUMS").read_text().split()[1::2]
    assert len(listed) == 3
    assert {*listed, "SHA256SUMS"} == {file.name for file in dist.iterdir()}


def test_pip_installs_the_wheel(dist, tmp_path, day):
    wheel = only(dist, "*.whl")
    with zipfile.ZipFile(wheel) as files:
        # A module would clash with the SDK's.
        assert all(re.match(r"maitre-[\d.]+\.(data|dist-info)/", name) for name in files.namelist())
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--no-index", wheel)
    book_a_table([tmp_path / "venv/bin/maitre"], tmp_path, day)


def test_uvx_runs_the_wheel(dist, tmp_path, day, monkeypatch):
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("UV_TOOL_DIR", str(tmp_path / "tools"))
    uvx = [Path(sys.executable).with_name("uvx"), "--offline", "--python", sys.executable]
    book_a_table([*uvx, "--from", only(dist, "*.whl"), "maitre"], tmp_path, day)


def test_the_archive_has_a_stripped_program_and_a_unit_that_finds_it(dist, tmp_path, day):
    run("tar", "-xzf", only(dist, "*.tar.gz"), cwd=tmp_path)
    folder, root = only(tmp_path, "maitre-*"), tmp_path / "root"
    for name in ["LICENSE", "README.md", "deploy/Caddyfile", "deploy/Containerfile"]:
        assert (folder / name).is_file()
    assert b".symtab" not in subprocess.check_output(["readelf", "--sections", folder / "maitre"])
    run("install", "-D", "-t", root / "etc/systemd/system", folder / "deploy/maitre.service")
    with pytest.raises(subprocess.CalledProcessError):
        check_unit(root)
    run("install", "-D", "-t", root / "usr/local/bin", folder / "maitre")
    check_unit(root)
    book_a_table([root / "usr/local/bin/maitre"], tmp_path, day)


def test_dpkg_installs_the_package_and_purging_it_keeps_the_data(dist, tmp_path, day):
    root, stubs = tmp_path / "root", tmp_path / "stubs"
    data, unit_link = root / "var/lib/maitre", root / "etc/systemd/system/multi-user.target.wants"
    for folder in [stubs, root / "etc", data]:
        folder.mkdir(parents=True)
    # The scripts run outside the scratch root, and must not reach this machine's own systemd.
    for name in ["systemctl", "deb-systemd-invoke"]:
        (stubs / name).symlink_to(shutil.which("true"))
    # Dependencies are checked against what this machine has installed.
    run("install", "-D", "-m", "644", "-t", root / "var/lib/dpkg", "/var/lib/dpkg/status")
    run("install", "-D", "-m", "644", "-t", root / "var/lib/dpkg/info", "/var/lib/dpkg/info/format")

    def dpkg(*arguments):
        options = [f"--root={root}", f"--log={tmp_path}/dpkg.log", "--force-script-chrootless"]
        run("fakeroot", "dpkg", *options, "--no-triggers", *arguments, path=f"{stubs}:{TOOLS}")

    dpkg("--install", only(dist, "*.deb"))
    assert re.search(r"^maitre:.*/nologin$", (root / "etc/passwd").read_text(), re.MULTILINE)
    assert (unit_link / "maitre.service").is_symlink()
    check_unit(root)
    book_a_table([root / "usr/bin/maitre"], data, day)
    assert os.access(root / "usr/sbin/maitre-admin", os.X_OK)

    book = (data / "maitre.db").read_bytes()
    dpkg("--install", only(dist, "*.deb"))  # As an upgrade does.
    dpkg("--purge", "maitre")
    assert not (root / "usr/bin/maitre").exists()
    assert not (unit_link / "maitre.service").is_symlink()
    assert (data / "maitre.db").read_bytes() == book


def test_maitre_admin_passes_on_the_services_options_as_systemd_reads_them(tmp_path):
    settings = {"MAITRE_SMTP_URL": "smtp://a:$b&c=@localhost", "MAITRE_MAIL_FROM": "A B <a@b.c>"}
    (tmp_path / "maitre.env").write_text(
        "# Mail\n\nMAITRE_SMTP_URL={MAITRE_SMTP_URL}\n".format(**settings)
        + 'MAITRE_MAIL_FROM="{MAITRE_MAIL_FROM}"'.format(**settings)
    )
    # This machine has no user maitre, so what would be run as that user is only printed.
    (tmp_path / "runuser").write_text('#!/bin/sh\necho "$@"\nenv\n')
    (tmp_path / "runuser").chmod(0o755)
    given = {"PATH": f"{tmp_path}:{TOOLS}", "MAITRE_ENV_FILE": tmp_path / "maitre.env"}
    said = subprocess.check_output([ROOT / "deploy/maitre-admin", "doctor"], env=given, text=True)
    command, *variables = said.splitlines()
    settings["MAITRE_DATABASE"] = "/var/lib/maitre/maitre.db"
    assert command == "-u maitre -- maitre doctor"
    assert {f"{name}={value}" for name, value in settings.items()} <= set(variables)
