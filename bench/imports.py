"""Imports made-up reservations while a server searches and books, at that venue and at another."""

import argparse
import datetime
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from serving import PROGRAM, Client, output, percentiles, running, venue

HEADER = (
    "Visit Date,Visit Time,Guest Name,Phone Number,Email,Size,Status,Table,Guest Requests,Visits\n"
)
UPCOMING = 2000


def guest(n: int) -> str:
    return f"Guest N{n},+1 212 {2_000_000 + n},g{n}@example.com"


# Each shape gives a row's name, phone and email, from the row's number and a random one that
# comes up three times in a file.
SHAPES: dict[str, Callable[[int, int], str]] = {
    "usual": lambda _, drawn: guest(drawn),
    "strangers": lambda n, _: guest(n),
    "regular": lambda *_: guest(0),
    "one-phone": lambda _, drawn: f"Guest N{drawn},+1 212 2000000,",
    "one-name": lambda _, drawn: f"Guest N,+1 212 2000000,g{drawn}@example.com",
    "one-day": lambda _, drawn: guest(drawn),
}


def write(path: Path, shape: str, rows: int, today: datetime.date) -> None:
    """In no order, over ten years. The first 2,000 parties are yet to come, or a tenth if fewer."""
    dice = random.Random(1)
    with path.open("w") as file:
        file.write(HEADER)
        for n in range(rows):
            if shape == "one-day":
                days, state = 30, "Confirmed"
            elif n < min(UPCOMING, rows // 10):
                days, state = dice.randrange(2, 62), "Confirmed"
            else:
                days, state = -dice.randrange(2, 3650), "Done"
            who, day = SHAPES[shape](n, dice.randrange(rows // 3)), today + datetime.timedelta(days)
            when = f"{day:%m/%d/%Y},{dice.randrange(5, 10)}:{dice.choice(['00', '30'])} PM"
            size, table = dice.randrange(2, 5), dice.randrange(8, 17)
            visits = n + 1 if shape == "regular" else ""
            file.write(f"{when},{who},{size},{state},T{table},A note,{visits}\n")


def search_and_book(client: Client, rid: int, today: datetime.date) -> None:
    n = len(client.took) // 2
    party, day = {"venue": rid, "party_size": 2}, str(today + datetime.timedelta(70 + n % 290))
    client.post("/api/actions/search_availability", party | {"date": day})
    who = {"first_name": "A", "last_name": f"N{n}", "email": f"{n}@example.org"}
    client.post("/api/actions/book_reservation", party | who | {"date_time": f"{day}T19:00"})


def measure(program: Path, database: str | None, shape: str, rows: int, first_rid: int) -> float:
    """Uses the venue `first_rid` and the next. Gives the seconds that the import took."""
    today = datetime.datetime.now(datetime.UTC).date()
    with tempfile.TemporaryDirectory() as folder:
        file, book = Path(folder, "old.csv"), ["--database", database or f"{folder}/maitre.db"]
        write(file, shape, rows, today)
        key = output(program, "key", "create", "--scope", "admin", *book).strip()
        with running(program, "serve", "--rate-limit", "off", *book) as (address, _):
            clients = {rid: Client(address, key) for rid in (first_rid, first_rid + 1)}
            venues = {"venues": [venue(rid) for rid in clients]}
            Client(address, key).post("/api/actions/apply_venues", venues)
            options = ["--venue", f"venue-{first_rid}", "--date-order", "mdy", *book]
            began, quiet = time.perf_counter(), subprocess.DEVNULL
            job = subprocess.Popen([program, "import", file, *options], stdout=quiet, stderr=quiet)
            turns = 0
            while not (ended := os.wait4(job.pid, os.WNOHANG))[0]:
                rid = first_rid + turns % 2
                search_and_book(clients[rid], rid, today)
                turns += 1
                time.sleep(0.05)
            took, (_, status, usage) = time.perf_counter() - began, ended
        checked = output(program, "check", *book).strip()
    print(
        f"{shape}, {rows} rows: {took:.2f} s, {rows / took:.0f} a second,",
        f"{usage.ru_utime + usage.ru_stime:.2f} s of CPU, {usage.ru_maxrss // 1024} MB,",
        f"exit {status}. {checked}",
    )
    for where, client in zip(("there", "elsewhere"), clients.values(), strict=True):
        if client.took:
            searches, bookings = percentiles(client.took[::2]), percentiles(client.took[1::2])
            print(f"  {where:9}  searches {searches}   bookings {bookings}")
    return took


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument(
        "--shape",
        choices=SHAPES,
        action="append",
        help="whose the rows are [default: usual, of guests with three visits, and one regular]",
    )
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--database", help="an empty PostgreSQL database, in place of SQLite")
    options, first_rid = parser.parse_args(), 1
    for shape in options.shape or ["usual", "regular"]:
        earlier = None
        for rows in options.rows:
            took = measure(options.program.resolve(), options.database, shape, rows, first_rid)
            if earlier:
                print(f"  {took / earlier:.1f} times as long as the last")
            earlier, first_rid = took, first_rid + 2


if __name__ == "__main__":
    main()
