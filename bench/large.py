"""Times each operation through each door, on a small book and on a large one."""

import argparse
import datetime
import os
import random
import re
import sqlite3
import statistics
import tempfile
import time
from pathlib import Path

from concierge import placed
from serving import PROGRAM, TABLES, Client, output, running
from tour import Tour, command_line, execute, mcp, sign_in

SMALL, EACH, TOURS = 100, 100, 20
DOORS = {"execute": execute, "mcp": mcp, "cli": command_line}

# What a copy of one venue's rows changes, for the venue after the `n`th.
SHIFT = f"n * {EACH}"
COPIES = {
    "guests": {"gpid": f"t.gpid + {SHIFT}", "rid": "n + 1"},
    "reservations": {"number": f"t.number + {SHIFT}", "gpid": f"t.gpid + {SHIFT}", "rid": "n + 1"},
    "audit": {"id": "NULL", "rid": "n + 1", "subject": f"t.subject + {SHIFT}"},
    "outbox": {
        "id": "NULL",
        "state": "'sent'",
        "is_indexed": "1",
        "subject": f"t.subject + {SHIFT}",
    },
}


def copy_rows(
    file: sqlite3.Connection, table: str, rows: str, times: int, changes: dict[str, str]
) -> None:
    """In the SQL of `rows` and `changes`, `t` is the original row and `n` counts the copies from 1."""
    names = [row[1] for row in file.execute(f"PRAGMA table_info({table})")]
    columns = ", ".join(changes.get(name, f"t.{name}") for name in names)
    file.executescript(
        f"""CREATE TEMP TABLE first AS SELECT * FROM {table} t WHERE {rows};
        WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT {times})
        INSERT INTO {table} SELECT {columns} FROM copies CROSS JOIN first t;
        DROP TABLE first"""
    )


def build(database: str, venues: int, days: list[str]) -> str:
    """The first venue gets two full nights and a quiet one, and the others get copies of them."""
    key = output(PROGRAM, "key", "create", "--scope", "admin", "--database", database).strip()
    with running(PROGRAM, "serve", "--rate-limit", "off", "--database", database) as (address, _):
        client = Client(address, key)
        for first in range(1, venues, 100):
            files = [placed(rid) for rid in range(first, first + 100)]
            client.post("/api/actions/apply_venues", {"venues": files})
        slots = [(d, t, size) for d in days for t in ["18:00", "20:00"] for _, size in TABLES]
        for n, (day, clock, size) in enumerate(slots[:EACH]):
            guest = {"first_name": "Guest", "last_name": f"N{n}", "email": f"{n}@example.com"}
            slot = {"rid": 1, "date_time": f"{day}T{clock}", "party_size": size}
            client.post("/v2/reservations", slot | guest)
    with sqlite3.connect(database) as file:
        file.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000")
        only = {"audit": "t.operation = 'book_reservation'", "outbox": "t.kind = 'booked'"}
        for table, changes in COPIES.items():
            copy_rows(file, table, only.get(table, "1"), venues - 1, changes)
    file.close()
    os.sync()
    return key


def megabytes(pid: int, field: str) -> int:
    return int(re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024


def measure(venues: int, days: list[str]) -> dict[str, dict[str, list[float]]]:
    with tempfile.TemporaryDirectory() as folder:
        database, took = f"{folder}/maitre.db", {}
        key = build(database, venues, days)
        rids = iter(random.Random(1).sample(range(2, venues), 4 * TOURS))
        began = time.perf_counter()
        with running(PROGRAM, "serve", "--rate-limit", "off", "--database", database) as (at, pid):
            client = Client(at, key)
            client.send("GET", "/healthz", b"", {})
            ready = (time.perf_counter() - began) * 1000
            time.sleep(2)
            print(f"{venues} venues: ready in {ready:.0f} ms, idle at {megabytes(pid, 'VmRSS')} MB")
            for name, door in DOORS.items():
                tour = Tour(client, door, days)
                for _ in range(TOURS):
                    tour.visit(next(rids))
                took[name] = tour.took
            tour, cookie = Tour(client, execute, days), sign_in(client)
            for _ in range(TOURS):
                tour.browse(next(rids), cookie)
            took["page"] = tour.took
            for rid in range(1, venues + 1):
                week = {"venue": rid, "date": days[0], "num_days": 7, "party_size": 2}
                execute(client, "search_availability", week)
            print(f"  a week of every venue searched: {megabytes(pid, 'VmHWM')} MB at the most")
        return took


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--venues", type=int, default=10_000)
    today = datetime.datetime.now(datetime.UTC).date()
    days = [str(today + datetime.timedelta(2 + n)) for n in range(4)]
    small, large = measure(SMALL, days), measure(parser.parse_args().venues, days)
    for door, steps in large.items():
        print(f"\n{door:44} {'small p50':>9} {'large p50':>9} {'large max':>9}  (ms)")
        for name, took in sorted(steps.items(), key=lambda step: -statistics.median(step[1])):
            usual = [statistics.median(times) for times in [small[door][name], took]]
            print(f"{name:44} {usual[0]:9.2f} {usual[1]:9.2f} {max(took):9.2f}")


if __name__ == "__main__":
    main()
