"""The manual: its commands run, and its links lead somewhere.

Every `sh` block is run. A `console` block is one that needs root, the network or minutes.
"""

import json
import os
import re
import shutil
import signal
import subprocess
import tomllib
from urllib.parse import urldefrag, urljoin

import httpx2
import pytest
from conftest import PROGRAM, ROOT, free_port

DEMO = True
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/**/*.md"))]
TYPED = b"Ada\nByron\n+12125550123\nNew York\nItalian for two, next Friday at 7\n1\nyes\n"

# A server goes to the background once it listens. Installing and testing have checks of their own.
SHIMS = f"""
set -euo pipefail
maitre() {{
  if [[ $1 == serve ]]; then grep -m1 listening < <({PROGRAM} "$@" --listen 127.0.0.1:0 2>&1)
  else {PROGRAM} "$@"; fi
}}
cargo() {{ if [[ $1 == run ]]; then maitre "${{@:3}}"; else [[ $1 == install || $1 == test ]]; fi; }}
curl() {{ command curl --fail-with-body -sS --retry 5 --retry-connrefused "$@"; }}
"""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name
)
def test_the_commands_run(page, server, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "corner.yaml").write_text(blocks(ROOT / "docs/reference/venues.md", "yaml")[0])
    sandbox = f"127.0.0.1:{free_port()}"
    script = (
        "".join(blocks(page, "sh"))
        .replace("http://127.0.0.1:8080", server.url)
        .replace("127.0.0.1:8090", sandbox)
    )
    settings = {"MAITRE_URL": server.url, "MAITRE_LISTEN": sandbox}
    if "maitre serve" not in script and "cargo run" not in script:
        settings["MAITRE_DATABASE"] = server.database
    with (tmp_path / "output").open("w") as output:
        shell = subprocess.Popen(
            ["bash", "-c", f"{SHIMS}sleep 600 &\n{script}"],
            cwd=tmp_path,
            env=os.environ | settings,
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            shell.communicate(TYPED, timeout=120)
            assert shell.returncode == 0, (tmp_path / "output").read_text()
        finally:
            os.killpg(shell.pid, signal.SIGKILL)


def test_every_page_is_served_with_links_that_hold(server):
    index = httpx2.get(f"{server.url}/llms.txt").text
    for url in re.findall(r"\]\((.*?)\)", index):
        assert httpx2.get(url).status_code == 200, url
    links = set()
    for page in PAGES:
        url = f"{server.url}/{page.relative_to(ROOT)}"
        assert f"({url})" in index
        assert httpx2.get(url).text == page.read_text()
        html = httpx2.get(url.replace("README", "docs").removesuffix(".md")).text
        links |= set(re.findall(r'<(?:a href|img src)="(?!https?:)(.*?)"', html))
    assert len(links) > len(PAGES)
    for link in links:
        url, fragment = urldefrag(urljoin(server.url, link))
        reply = httpx2.get(url)
        assert reply.status_code == 200 and (not fragment or f'id="{fragment}"' in reply.text), link


def test_everything_has_one_version():
    version = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
    python = tomllib.loads((ROOT / "sdk/python/pyproject.toml").read_text())["project"]
    others = [
        json.loads((ROOT / path).read_text())
        for path in ["server.json", "sdk/typescript/package.json"]
    ]
    assert {file["version"] for file in [python, *others]} == {version}
    assert re.search(
        rf"^## {version} \(\d{{4}}-\d\d-\d\d\)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE
    )


def test_bash_completes_a_command():
    script = f"source <({PROGRAM} completions bash); COMP_WORDS=(maitre world sn); COMP_CWORD=2; _maitre maitre sn world; echo $COMPREPLY"
    assert subprocess.check_output(["bash", "-c", script], text=True) == "snapshot\n"
