"""Makes the database of format 4 that the upgrade tests open, by using the program of commit c2ceb43.

    python3 make.py PROGRAM POSTGRES_URL

POSTGRES_URL is an empty database. It has what format 5 changes: a booking that is paid for under
a final sale, an open checkout, and a block.
"""

import datetime
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx2

HERE = Path(__file__).parent
sys.path[:0] = [str(HERE.parent / "format_1"), str(HERE.parents[5] / "tests" / "clients")]

from layout import dump
from processor import Processor, pay

NOW = datetime.datetime.now(datetime.UTC)
DAY = NOW.date() + datetime.timedelta(5)


def call(action, **params):
    return client.post(f"/api/actions/{action}", json=params).json()


def ask(name, time):
    guest = {"first_name": name, "last_name": "Test", "email": f"{name}@example.com"}
    slot = {"venue": "corner", "date_time": f"{DAY}T{time}", "party_size": 2}
    return call("book_reservation", **slot | guest)["error"]["payment"]


def fill():
    venue = {
        "key": "corner",
        "name": "Corner",
        "timezone": "America/New_York",
        "tables": [{"id": "T1", "max": 4, "area": "patio"}, {"id": "T2", "max": 4}],
        "shifts": [{"first_seating": "17:00", "last_seating": "22:00"}],
        "deposit": {"per_person": 10, "refundable_until_hours": 60000},
    }
    call("apply_venues", venues=[venue])
    paid = ask("ada", "17:00")
    client.get(pay(paid["payment_url"]))
    made["paid"] = call("get_payment", payment_id=paid["payment_id"])["confirmation_number"]
    made["payment_url"] = ask("bob", "19:00")["payment_url"]
    period = {"date_time": f"{DAY}T21:00", "duration_minutes": 60}
    made["block"] = call("block_tables", venue="corner", tables=["T2"], **period)["block_id"]


folder = Path(tempfile.mkdtemp())
made = {"at": NOW.isoformat(timespec="seconds"), "day": str(DAY)}
program, database = sys.argv[1], ["--database", str(folder / "maitre.db")]
admin = subprocess.check_output(
    [program, "key", "create", "--scope", "admin", *database], text=True
).strip()
cards = ["--stripe-key", "sk_test_12345", "--stripe-url", Processor().url]
serve = [program, "serve", "--listen", "127.0.0.1:0", *cards, *database]
with subprocess.Popen(serve, stderr=subprocess.PIPE, text=True) as server:
    try:
        address = re.findall(r"http://[\d.:]+", server.stderr.readline())[0]
        headers = {"Authorization": f"Bearer {admin}"}
        client = httpx2.Client(base_url=address, headers=headers, trust_env=False)
        fill()
    finally:
        server.terminate()
subprocess.check_call([program, "restore", database[1], "--database", sys.argv[2]])
dump(folder / "maitre.db", sys.argv[2], made, HERE)
