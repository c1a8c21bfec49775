"""Makes the database of format 2 that the upgrade tests open, by using the program of commit b001312.

    python3 make.py PROGRAM POSTGRES_URL

POSTGRES_URL is an empty database. Nothing answers the server's mail or webhooks, so all are pending.
"""

import datetime
import json
import re
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "format_1"))

from layout import dump

NOW = datetime.datetime.now(datetime.UTC)
DAY = str(NOW.date() + datetime.timedelta(5))


def run(*arguments):
    return subprocess.check_output([sys.argv[1], *arguments], cwd=folder, text=True).strip()


def call(action, key=None, **params):
    headers = {"Authorization": f"Bearer {key or admin}", "Content-Type": "application/json"}
    url, body = f"{address}/api/actions/{action}", json.dumps(params).encode()
    with urllib.request.urlopen(urllib.request.Request(url, body, headers)) as reply:
        return json.load(reply)


def venue(key, rid):
    return {
        "key": key,
        "rid": rid,
        "name": key.title(),
        "timezone": "America/New_York",
        "address": {"country": "US"},
        "email": f"{key}@example.com",
        "tables": [{"id": f"T{n}", "max": 4} for n in range(4)],
        "shifts": [{"first_seating": "17:00", "last_seating": "22:00"}],
    }


def book(name, at, **more):
    first, last = name.split()
    guest = {"first_name": first, "last_name": last, "email": f"{first}@example.com"}
    slot = {"venue": at, "date_time": f"{DAY}T19:00", "party_size": 2}
    booked = call("book_reservation", made["keys"]["agent"], **slot | guest | more)
    return {"confirmation_number": booked["confirmation_number"]}


def fill():
    call("apply_venues", venues=[venue("corner", 7), venue("annex", 8)])
    keys = {"agent": {"scope": "book"}, "rival": {"scope": "book"}, "owner": {"scope": "host"}}
    keys |= {name: {"scope": "host", "venues": [name]} for name in ["corner", "annex"]}
    for name, key in keys.items():
        made["keys"][name] = call("create_key", **key)["key"]
        call("create_webhook", made["keys"][name], url=f"http://{nobody}/{name}")
    made["ada"] = book("Ada Lovelace", "corner", phone="212 555 0123", external_reference="A-1")
    call("modify_reservation", **made["ada"], party_size=3)
    made["bob"] = book("Bob Babbage", "annex", phone="212 555 0124", allergies=["peanuts"])
    # Bob's booking keeps addresses that his record no longer has.
    gpid = call("get_reservation", **made["bob"])["gpid"]
    call("update_guest", gpid=gpid, email="robert@example.com", phone="212 555 0199")
    while not call("list_mail", to="ada@example.com")["deliveries"][-1]["result"]:
        time.sleep(0.1)
    time.sleep(1)


folder, closed = Path(tempfile.mkdtemp()), socket.socket()
closed.bind(("127.0.0.1", 0))
nobody = f"127.0.0.1:{closed.getsockname()[1]}"
admin = run("key", "create", "--scope", "admin", "--database", "maitre.db")
made = {"at": NOW.isoformat(timespec="seconds"), "day": DAY, "keys": {}, "receiver": nobody}
options = ["--smtp-url", f"smtp://{nobody}", "--mail-from", "bookings@example.com"]
options += ["--listen", "127.0.0.1:0", "--allow-private", "127.0.0.1", "--database", "maitre.db"]
command = [sys.argv[1], "serve", *options]
with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as server:
    try:
        address = re.findall(r"http://[\d.:]+", server.stderr.readline())[0]
        fill()
    finally:
        server.terminate()
run("restore", "maitre.db", "--database", sys.argv[2])
dump(folder / "maitre.db", sys.argv[2], made, HERE)
