"""Makes the database of format 5 that the upgrade tests open, by using the program of commit a87ce2e.

    python3 make.py PROGRAM POSTGRES_URL

POSTGRES_URL is an empty database. It has what format 6 changes: a seated party, a party at
the door, a member of staff, and a booking whose mail to the venue is yet to be sent.
"""

import datetime
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx2

HERE = Path(__file__).parent
sys.path[:0] = [str(HERE.parent / "format_1")]

from layout import dump

NOW = datetime.datetime.now(datetime.UTC)
DAY = NOW.date() + datetime.timedelta(5)


def call(action, **params):
    return client.post(f"/api/actions/{action}", json=params).json()


def fill():
    venue = {
        "key": "corner",
        "name": "Corner",
        "email": "corner@example.com",
        "timezone": "America/New_York",
        "tables": [{"id": "T1", "max": 4, "x": 10, "y": 10}, {"id": "T2", "max": 4}],
        "shifts": [{"first_seating": "17:00", "last_seating": "22:00"}],
    }
    call("apply_venues", venues=[venue])
    call("invite_staff", email="sam@example.com", scope="host", venues=["corner"])
    made["seated"] = call("seat_walk_in", venue="corner", party_size=2)["confirmation_number"]
    made["at_door"] = call(
        "quote_wait", venue="corner", party_size=4, last_name="Door", minutes=20
    )["enquiry_id"]
    guest = {"first_name": "Ada", "last_name": "Test", "email": "ada@example.com", "language": "fr"}
    slot = {"venue": "corner", "date_time": f"{DAY}T19:00", "party_size": 2}
    httpx2.post(
        f"{address}/api/actions/book_reservation", json=slot | guest, trust_env=False
    ).raise_for_status()


folder = Path(tempfile.mkdtemp())
made = {"at": NOW.isoformat(timespec="seconds"), "day": str(DAY)}
program, database = sys.argv[1], ["--database", str(folder / "maitre.db")]
admin = subprocess.check_output(
    [program, "key", "create", "--scope", "admin", *database], text=True
).strip()
# Nothing listens there, so the mail stays in the outbox.
mail = ["--smtp-url", "smtp://127.0.0.1:1", "--mail-from", "book@example.com"]
serve = [program, "serve", "--listen", "127.0.0.1:0", *mail, *database]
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
