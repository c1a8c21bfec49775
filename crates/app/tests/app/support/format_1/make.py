"""Makes the database of format 1 that the upgrade tests open, by using the program of commit 056d7f1.

    python3 make.py CHECKOUT POSTGRES_URL

CHECKOUT is that commit, with `cargo build` done. POSTGRES_URL is an empty database.
"""

import datetime
import re
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(sys.argv[1]) / "tests" / "clients"))

import httpx2
from conftest import eventually
from layout import dump
from nodes import DAY, Site, answer
from processor import Processor
from test_cards import pay

HERE = Path(__file__).parent
PASSWORD = "a long enough password"
MENUS = [
    {"id": "tasting", "name": "Tasting menu", "price": 50, "prepaid": True},
    {"id": "cake", "name": "Cake", "price": 30},
]


def venue(key, rid, **more):
    return {
        "key": key,
        "rid": rid,
        "name": key.title(),
        "group": "sisters",
        "timezone": "America/New_York",
        "address": {"city": "New York", "country": "US"},
        "tables": [{"id": f"T{n}", "max": 8} for n in range(6)],
        "shifts": [{"first_seating": "17:00", "last_seating": "22:00"}],
    } | more


def corner(menus):
    return venue(
        "corner",
        7,
        email="host@example.com",
        no_show={"card_from_party_size": 6, "fee_per_person": 25},
        deposit={"per_person": 10, "from_party_size": 7},
        upgrade_categories=[{"id": "extras", "name": "Extras", "upgrades": menus}],
    )


def call(action, key=None, **params):
    body = answer(node.send(action, params, key))[1]
    assert body.get("error", {"code": "card_required"})["code"] == "card_required", body
    return body


def book(name, party=2, time="19:00", at="corner", action="book_reservation", **more):
    first, last = name.split()
    guest = {"first_name": first, "last_name": last, "email": f"{first.lower()}@example.com"}
    slot = {"venue": at, "date_time": f"{DAY}T{time}", "party_size": party}
    return call(action, made["agent_key"], **slot | guest | more)


def book_paying(name, party, **more):
    payment = book(name, party, **more)["error"]["payment"]
    httpx2.get(pay(payment["payment_url"]))
    return call("get_payment", payment_id=payment["payment_id"])["confirmation_number"]


def add_money():
    upgrades = [{"id": "cake"}, {"id": "tasting", "quantity": 2}]
    made["with_menus"] = book_paying("Mary Seacole", 2, upgrades=upgrades)
    made["with_card"] = book_paying("Grace Hopper", 6, time="17:00")
    made["refunded"] = book_paying("Alan Turing", 7, time="17:00")
    call("cancel_reservation", confirmation_number=made["refunded"])
    eventually(lambda: stripe.money()[-1] < 0)
    made["unpaid"] = book("Emmy Noether", 8, time="21:00")["error"]["payment"]
    call("apply_venues", venues=[corner(MENUS[1:])])


def add_guests():
    made["ada"] = book("Ada Lovelace", phone="212 555 0123", allergies=["shellfish"])
    made["bob"] = book("Bob Babbage", time="21:00", email=None, phone="212 555 0123")
    book("Ada Lovelace", at="annex", email="ada@work.example.com")
    home, work = call("search_guests", query="Lovelace")["guests"]
    call("update_guest", gpid=home["gpid"], notes="Likes the window", allergies=["peanuts"])
    call("merge_guests", gpid=home["gpid"], duplicate=work["gpid"])
    number = made["ada"]["confirmation_number"]
    call("message_venue", made["agent_key"], confirmation_number=number, text="My wife is coeliac")
    made["request"] = book("Rosalind Franklin", 12, action="request_reservation")
    (folder / "old.csv").write_text(
        "Date,Time,Party,Name,Email,Status\n2025-08-05,19:00,2,Luc Martin,luc@example.com,Seated\n"
    )
    site.run("import", "old.csv", "--venue", "corner")


def add_staff():
    invited = call("invite_staff", email="sam@example.com", scope="manager", venues=["corner"])
    base = f"http://{node.address}/host"
    with httpx2.Client(follow_redirects=True) as browser:
        browser.post(invited["link"], data={"name": "Sam", "password": PASSWORD})
        keys = f"{base}/v/corner/settings/keys"
        token = re.search(r'name="token" value="(\w+)"', browser.get(keys).text).group(1)
        page = browser.post(keys, data={"token": token, "name": "Till", "scope": "host"}).text
    made["sams_key"] = re.search(r"<code[^>]*>(\w{30,})<", page).group(1)
    call("create_webhook", made["sams_key"], url="http://127.0.0.1:9/hook")
    invited = call("invite_staff", email="kim@example.com", scope="host", venues=["annex"])
    made["kims_invitation"] = invited["link"].rsplit("/", 1)[1]


def add_conversation():
    diner = {"first_name": "Lise", "last_name": "Meitner", "phone_number": "+12125550188"}
    request = f"A table for two at Annex on {DAY} at 8pm"
    place = {"query": "New York"}
    talk = call(
        "create_reservation", made["agent_key"], diner=diner, location=place, request=request
    )
    own = {"reservation_id": talk["id"]}
    choice = {"content": "The first one at 8pm", "expected_revision": talk["revision"]}
    talk = call("send_reservation_message", made["agent_key"], **own, **choice)
    assert talk["status"] == "confirmation_required", talk
    made["conversation"] = own | {"expected_revision": talk["revision"]}


folder, stripe = Path(tempfile.mkdtemp()), Processor()
site = Site(folder, {"MAITRE_DATABASE": str(folder / "maitre.db")})
site.key = site.run("key", "create", "--scope", "admin")
made = {"day": str(DAY), "agent_key": site.run("key", "create", "--scope", "book")}
node = stripe.serve(site, "--allow-private", "127.0.0.1")
try:
    call("apply_venues", venues=[corner(MENUS), venue("annex", 8)])
    for add in [add_money, add_guests, add_staff, add_conversation]:
        add()
    mails = eventually(lambda: call("list_mail", to="ada@example.com", state="kept")["deliveries"])
    made["adas_mailed_token"] = re.search(r"manage_\w+", mails[-1]["text"]).group()
    made["at"] = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
finally:
    node.kill()
site.run("restore", "maitre.db", "--database", sys.argv[2])
dump(folder / "maitre.db", sys.argv[2], made, HERE)
