"""Starts the built program, with its demo and a restaurant from a venue file, on loopback."""

import datetime
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("MAITRE_PROGRAM", str(ROOT / "target" / "debug" / "maitre"))
os.environ["NO_PROXY"] = os.environ["no_proxy"] = "127.0.0.1"


class Server:
    program = PROGRAM

    def __init__(self, folder):
        self.database = str(folder / "maitre-demo.db")
        self.start()
        self.run("venue", "apply", str(ROOT / "examples" / "venue.yaml"))

    def run(self, *arguments):
        command = [PROGRAM, *arguments, "--database", self.database]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    def start(self):
        options = ["--demo", "--listen", "127.0.0.1:0", "--rate-limit", "off"]
        command = [PROGRAM, "serve", *options, "--database", self.database]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        self.url = re.search(r"http://[\d.:]+", self.process.stderr.readline()).group()

    def stop(self):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self.stop()
        self.start()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("maitre"))
    yield running
    running.stop()


@pytest.fixture
def day():
    """A day soon on which the example restaurant has its usual dinner."""
    soon = datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(days=10)
    in_holidays = soon.month == 12 and soon.day >= 24
    return str(soon + datetime.timedelta(days=10 if in_holidays else 0))


@pytest.fixture
def anyio_backend():
    return "asyncio"
