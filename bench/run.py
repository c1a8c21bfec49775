"""Measures searches and bookings over HTTP with wrk, with keys, audit and durable commits on.

docs/internals/speed.md describes the workload.
"""

import argparse
import contextlib
import datetime
import json
import random
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from serving import PROGRAM, TABLES, Client, output, running, venue

HERE = Path(__file__).resolve().parent
VENUES, BUSY_DAYS, QUIET_DAYS, CONNECTIONS = 100, 14, 200, 16

# Each load: its share of bookings, and the baseline's figure that it is compared with.
LOADS = {
    "availability": (0.0, "availability"),
    "one write in 21": (1 / 21, "availability"),
    "bookings": (1.0, "book"),
}


def write_venue(folder: Path, rid: int) -> Path:
    path = folder / f"{rid}.json"
    path.write_text(json.dumps(venue(rid)))
    return path


def fill(address: str, key: str, rid: int, days: list[str]) -> None:
    """Each table has two sittings, and four in five of them are booked."""
    dice, client = random.Random(rid), Client(address, key)
    sittings = [(day, size, first) for day in days for _, size in TABLES for first in (1020, 1170)]
    for n, (day, size, first) in enumerate(sittings):
        hour, minute = divmod(first + 15 * dice.randrange(4), 60)
        if dice.random() < 0.8:
            guest = {"first_name": "Guest", "last_name": f"N{n}", "email": f"{n}@example.com"}
            slot = {"rid": rid, "date_time": f"{day}T{hour}:{minute:02}", "party_size": size}
            client.post("/v2/reservations", slot | guest)


def load(address: str, connections: int, seconds: str, arguments: list[str]) -> list[int]:
    """The successes a second, the 99th percentile in microseconds, and the refusals."""
    wrk = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}", "-s", str(HERE / "load.lua")]
    report = output(*wrk, f"http://{address}", "--", *arguments)
    return [int(figure) for figure in report.split("result")[-1].split()]


def measure(nodes: list[str], key: str, seconds: str, baseline: dict[str, int]) -> None:
    today = datetime.datetime.now(datetime.UTC).date()
    days = [str(today + datetime.timedelta(2 + n)) for n in range(BUSY_DAYS + QUIET_DAYS)]
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        list(pool.map(lambda rid: fill(nodes[0], key, rid, days[:BUSY_DAYS]), range(1, VENUES + 1)))
    for name, (share, compared) in LOADS.items():
        with ThreadPoolExecutor(len(nodes)) as pool:
            # The length of a run's name seeds its dice.
            runs = [[key, name.split()[0] + "n" * n, str(share), *days] for n in range(len(nodes))]
            each = [
                pool.submit(load, node, CONNECTIONS // len(nodes), seconds, run)
                for node, run in zip(nodes, runs, strict=True)
            ]
        rates, p99s, refusals = zip(*(one.result() for one in each), strict=True)
        rate, p99_us, refused = sum(rates), max(p99s), sum(refusals)
        ratio = f"  {rate / baseline[compared]:.2f}x the baseline" if baseline else ""
        print(f"{name:16} {rate:7}/s  p99 {p99_us / 1000:6.2f} ms  {refused} refused{ratio}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    parser.add_argument("--seconds", default="10")
    parser.add_argument("--nodes", type=int, default=1)
    parser.add_argument("--database", help="an empty database (default: a temporary file)")
    parser.add_argument("--baseline", help="a program that prints 'availability N' and 'book N'")
    options = parser.parse_args()
    report = output(options.baseline, options.seconds) if options.baseline else ""
    baseline = {name: int(rate) for name, rate in map(str.split, report.splitlines())}
    for name, rate in baseline.items():
        print(f"baseline {name}: {rate}/s")
    with tempfile.TemporaryDirectory() as folder:
        database = ["--database", options.database or f"{folder}/maitre.db"]
        files = [write_venue(Path(folder), rid) for rid in range(1, VENUES + 1)]
        output(options.program, "venue", "apply", *files, *database)
        key = output(options.program, "key", "create", "--scope", "book", *database).strip()
        serve = [options.program, "serve", "--rate-limit", "off", *database]
        with contextlib.ExitStack() as stack:
            nodes = [stack.enter_context(running(*serve))[0] for _ in range(options.nodes)]
            measure(nodes, key, options.seconds, baseline)


if __name__ == "__main__":
    main()
