"""What the first release's manual and SDKs do still works. Its own tests say so, run on today's program."""

import io
import os
import subprocess
import sys
import tarfile

import pytest
from conftest import PROGRAM, ROOT

FIRST_RELEASE = "056d7f1"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first_release")
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    (folder / "sdk/typescript/node_modules").symlink_to(ROOT / "sdk/typescript/node_modules")
    return folder


@pytest.mark.parametrize("tests", ["test_manual.py::test_the_commands_run", "test_sdks.py"])
def test_its_own_tests_pass(source, tests):
    command = [sys.executable, "-m", "pytest", "-q", f"tests/clients/{tests}"]
    subprocess.run(command, cwd=source, env=os.environ | {"MAITRE_PROGRAM": PROGRAM}, check=True)
