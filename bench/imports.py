"""Imports made-up reservations while a server searches and books at the same venue."""

import argparse
import datetime
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

from serving import PROGRAM, Client, output, percentiles, running, venue

HEADER = "Visit Date,Visit Time,Guest Name,Phone Number,Email,Size,Status,Table,Guest Requests\n"


def write(path: Path, rows: int, today: datetime.date) -> None:
    """In no order, over ten years. A guest comes three times, and 2,000 parties are yet to come."""
    dice = random.Random(1)
    with path.open("w") as file:
        file.write(HEADER)
        for n in range(rows):
            days, state = (
                (dice.randrange(2, 62), "Confirmed")
                if n < 2000
                else (-dice.randrange(2, 3650), "Done")
            )
            guest, day = dice.randrange(rows // 3), today + datetime.timedelta(days)
            when = f"{day:%m/%d/%Y},{dice.randrange(5, 10)}:{dice.choice(['00', '30'])} PM"
            who = f"Guest N{guest},+1 212 {2_000_000 + guest},g{guest}@example.com"
            file.write(
                f"{when},{who},{dice.randrange(2, 5)},{state},T{dice.randrange(8, 17)},A note\n"
            )


def measure(rows: int) -> None:
    today = datetime.datetime.now(datetime.UTC).date()
    with tempfile.TemporaryDirectory() as folder:
        file, database = Path(folder, "old.csv"), ["--database", f"{folder}/maitre.db"]
        write(file, rows, today)
        key = output(PROGRAM, "key", "create", "--scope", "admin", *database).strip()
        with running(PROGRAM, "serve", "--rate-limit", "off", *database) as (address, _):
            client, began = Client(address, key), time.perf_counter()
            client.post("/api/actions/apply_venues", {"venues": [venue(1)]})
            command = [str(PROGRAM), "import", str(file), "--venue", "venue-1", *database]
            job = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            while not (ended := os.wait4(job.pid, os.WNOHANG))[0]:
                n = len(client.took)
                party = {"venue": 1, "party_size": 2}
                day = str(today + datetime.timedelta(70 + n // 2 % 290))
                client.post("/api/actions/search_availability", party | {"date": day})
                guest = {"first_name": "A", "last_name": f"N{n}", "email": f"{n}@example.org"}
                client.post(
                    "/api/actions/book_reservation", party | guest | {"date_time": f"{day}T19:00"}
                )
                time.sleep(0.05)
            took, (_, status, usage) = time.perf_counter() - began, ended
        checked = output(PROGRAM, "check", *database).strip()
    print(f"{rows} rows: {took:.1f} s, {usage.ru_maxrss // 1024} MB, exit {status}. {checked}")
    print(f"  searches meanwhile {percentiles(client.took[1::2])}")
    print(f"  bookings meanwhile {percentiles(client.took[2::2])}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=int, nargs="*", default=[100_000, 1_000_000])
    for count in parser.parse_args().rows:
        measure(count)
