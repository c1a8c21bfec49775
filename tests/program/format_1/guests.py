"""Fills a database through Maitre 0.1.0, for upgrade_guests.rs.

Usage: guests.py PROGRAM DATABASE. guests.sqlite was made so, and then vacuumed.
"""

import itertools
import json
import re
import subprocess
import sys

program, database = sys.argv[1:]
settings = {"MAITRE_DATABASE": database}
days = itertools.count(1)


def run(*arguments, **more):
    return subprocess.check_output([program, *arguments], env=settings, text=True, **more).strip()


def call(action, **params):
    return json.loads(run("call", action, "--params", json.dumps(params)))


def apply(key, **more):
    shifts = [{"first_seating": "17:00", "last_seating": "22:00"}]
    file = {"key": key, "name": key, "timezone": "UTC", "tables": [{"id": "1", "max": 4}]}
    call("apply_venues", venues=[{**file, "shifts": shifts, **more}], force=True)


def book(name, venue="north", **more):
    first, _, last = name.rpartition(" ")
    slot = {"venue": venue, "date_time": f"2036-05-{next(days):02}T19:00", "party_size": 2}
    return call("book_reservation", first_name=first, last_name=last, override=True, **slot, **more)


def fill():
    apply("north", group="family")
    apply("south", group="family")
    book("Cy Closed", email="cy@example.com")

    ada = book("Ada Lovelace", email="ada@example.com", phone="+12125550123")
    book("Bob Stone", phone="+12125550123")
    book("Bob Stone", email="ada@example.com", phone="+12125550123")
    call("update_guest", gpid=ada["gpid"], notes="Critic", allergies=["sesame"])

    home = book("Elizabeth Reed", email="liz@example.com")
    work = book("Liz Reed", email="liz@work.example")
    call("merge_guests", gpid=home["gpid"], duplicate=work["gpid"])

    mistyped = book("Tom Lea", email="tom@example.com")
    call("update_guest", gpid=mistyped["gpid"], last_name="Lee")

    both = book("Sam Both", email="sam@example.com")
    book("Sam Both", venue="south", email="sam@example.com")
    call("update_guest", gpid=both["gpid"], allergies=["nuts"])

    for booking, text in [(ada, "My wife is coeliac"), (home, "Thanks")]:
        call("message_venue", confirmation_number=booking["confirmation_number"], text=text)
    call("message_guest", confirmation_number=home["confirmation_number"], text="A pleasure")
    call("modify_reservation", confirmation_number=ada["confirmation_number"], state="cancelled")
    apply("north", closures=[{"from": "2036-05-01"}])


settings["MAITRE_API_KEY"] = run("key", "create", "--scope", "admin")
command = [program, "serve", "--listen", "127.0.0.1:0"]
with subprocess.Popen(command, env=settings, stderr=subprocess.PIPE, text=True) as server:
    try:
        settings["MAITRE_URL"] = re.search(r"http://[\d.:]+", server.stderr.readline()).group()
        fill()
    finally:
        server.terminate()
