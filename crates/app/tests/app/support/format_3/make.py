"""Makes the database of format 3 that the upgrade tests open, by using the program of commit 063d369.

    python3 make.py PROGRAM POSTGRES_URL

POSTGRES_URL is an empty database. It has what format 4 changes: a connected diner, a sign-in that
waits for its code, and enquiries.
"""

import datetime
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx2

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "format_1"))

from layout import dump

NOW = datetime.datetime.now(datetime.UTC)
EVENING = f"{NOW.date() + datetime.timedelta(5)}T19:00"
ADA = {"first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}


def call(action, key, **params):
    headers = {"Authorization": f"Bearer {key}"}
    return (
        client.post(f"/api/actions/{action}", json=params, headers=headers)
        .raise_for_status()
        .json()
    )


def ask_for_code(email):
    started = call("start_connection", admin)
    client.post(started["connect_url"], data={"email": email})
    while not (mail := call("list_mail", admin, to=email, state="kept")["deliveries"]):
        time.sleep(0.1)
    return started | {"code": re.findall(r"\d{6}", mail[0]["text"])[0]}


def fill():
    shifts = [{"first_seating": "17:00", "last_seating": "22:00"}]
    floor = {"timezone": "America/New_York", "tables": [{"id": "T1", "max": 4}], "shifts": shifts}
    call("apply_venues", admin, venues=[{"key": "corner", "name": "Corner", **floor}])
    ada = ask_for_code(ADA["email"])
    consent = client.post(ada["connect_url"], data={"code": ada["code"]}).text
    [proof] = re.findall(r'name="proof" value="(\w+)"', consent)
    client.post(ada["connect_url"], data={"proof": proof, "decision": "approve"})
    made["token"] = call("poll_connection", admin, connection_id=ada["connection_id"])["token"]
    call("update_profile", made["token"], preferences={"allergies": ["sesame"]})
    slot = {"venue": "corner", "date_time": EVENING, "party_size": 2}
    bob = {"first_name": "Bob", "last_name": "Babbage", "email": "bob@example.com"}
    made["taken"] = call("book_reservation", admin, **slot | bob)["confirmation_number"]
    made["waiting"] = call("join_waitlist", made["token"], **slot | ADA)["enquiry_id"]
    made["sign_in"] = ask_for_code("mary@example.com")


folder, made = Path(tempfile.mkdtemp()), {"at": NOW.isoformat(timespec="seconds")}
program, database = sys.argv[1], ["--database", str(folder / "maitre.db")]
admin = subprocess.check_output(
    [program, "key", "create", "--scope", "admin", *database], text=True
).strip()
serve = [program, "serve", "--listen", "127.0.0.1:0", *database]
with subprocess.Popen(serve, stderr=subprocess.PIPE, text=True) as server:
    try:
        address = re.findall(r"http://[\d.:]+", server.stderr.readline())[0]
        client = httpx2.Client(base_url=address, trust_env=False)
        fill()
    finally:
        server.terminate()
subprocess.check_call([program, "restore", database[1], "--database", sys.argv[2]])
dump(folder / "maitre.db", sys.argv[2], made, HERE)
