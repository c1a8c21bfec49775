"""What every benchmark needs: the built program, started on loopback, and a client for it."""

import contextlib
import http.client
import json
import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

PROGRAM = Path(__file__).resolve().parents[1] / "target/release/maitre"
TABLES = [(1, 2)] * 8 + [(2, 4)] * 9 + [(4, 6)] * 5


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def venue(rid: int) -> dict[str, Any]:
    turns = [{"up_to": 6, "minutes": 105}]
    return {
        "rid": rid,
        "key": f"venue-{rid}",
        "name": f"Venue {rid}",
        "timezone": "America/New_York",
        "booking": {"window_days": 365},
        "tables": [{"id": f"T{n}", "min": lo, "max": hi} for n, (lo, hi) in enumerate(TABLES)],
        "shifts": [{"first_seating": "17:00", "last_seating": "21:30", "turn_times": turns}],
    }


@contextlib.contextmanager
def running(*command: str | Path) -> Iterator[tuple[str, int]]:
    """Starts a server, and gives its address and its process id."""
    arguments = [*command, "--listen", "127.0.0.1:0"]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as server:
        try:
            greeting = server.stderr.readline() if server.stderr else ""
            yield re.findall(r"http://([\d.:]+)", greeting)[0], server.pid
        finally:
            server.terminate()


class Client:
    """One connection. It keeps how long each call took, in milliseconds."""

    def __init__(self, address: str, key: str) -> None:
        self.connection, self.key = http.client.HTTPConnection(address), key
        self.took: list[float] = []

    def send(
        self, method: str, path: str, body: bytes, headers: dict[str, str]
    ) -> tuple[http.client.HTTPResponse, bytes]:
        began = time.perf_counter()
        self.connection.request(method, path, body, headers)
        reply = self.connection.getresponse()
        answer = reply.read()
        self.took.append((time.perf_counter() - began) * 1000)
        self.check(path, reply.status, answer)
        return reply, answer

    def check(self, path: str, status: int, answer: bytes) -> None:
        if status >= 400:
            raise SystemExit(f"{path} was refused: {answer!r}")

    def post(self, path: str, body: object) -> Any:
        headers = {
            "Authorization": f"Bearer {self.key}",
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
        }
        return json.loads(self.send("POST", path, json.dumps(body).encode(), headers)[1])


def percentiles(took: Sequence[float]) -> str:
    ranked = sorted(took)
    return f"p50 {ranked[len(ranked) // 2]:6.2f} ms  p99 {ranked[len(ranked) * 99 // 100]:6.2f} ms"
