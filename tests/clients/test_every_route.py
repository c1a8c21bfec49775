"""Every way to make a booking or to change one leaves the same audit entry, mail and webhook."""

import json
import re
import uuid

import httpx2
import pytest
from conftest import Receiver, eventually
from nodes import DAY
from processor import pay

VENUE = "host@example.com"
ADA = {"first_name": "Ada", "last_name": "Byron", "email": "ada@example.com"}
PHONE = "+12125550123"
SEVEN, EIGHT = f"{DAY}T19:00", f"{DAY}T20:00"
ORDER = {"venue": "corner", "date_time": SEVEN, "party_size": 2, **ADA}


class Routes:
    """Each `book_` books Ada at 19:00, and each `change_` moves her to 20:00."""

    def __init__(self, node):
        self.node, self.key = node, node.site.run("key", "create", "--scope", "book")
        headers = {"Authorization": f"Bearer {self.key}"}
        self.http = httpx2.Client(base_url=f"http://{node.address}", headers=headers)

    def act(self, action, **params):
        return self.http.post(f"/api/actions/{action}", json=params).json()

    def tool(self, name, arguments):
        params = {"name": name, "arguments": arguments}
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        accept = {"Accept": "application/json, text/event-stream"}
        self.http.post("/mcp", json=message, headers=accept)

    def say(self, *messages):
        for content in messages:
            own = {"reservation_id": self.talk["id"]}
            revision = self.act("poll_reservation", **own)["revision"]
            self.act("send_reservation_message", content=content, expected_revision=revision, **own)

    def pay_if_asked(self, answer):
        if url := answer.get("error", {}).get("payment_url"):
            httpx2.get(pay(url))

    def book_rest(self):
        self.http.post(
            "/v2/reservations", json={"rid": 7, "date_time": SEVEN, "party_size": 2} | ADA
        )

    def book_mcp(self):
        self.tool("book_reservation", ORDER)

    def book_page(self):
        form = {"choice": f"book {SEVEN}", "party_size": 2, "idempotency_key": uuid.uuid4().hex}
        httpx2.post(f"http://{self.node.address}/r/corner", data=form | ADA)

    def book_concierge(self):
        diner, place = ADA | {"phone_number": PHONE}, {"query": "New York"}
        request = f"A table for two on {DAY} at 7pm"
        self.talk = self.act("create_reservation", diner=diner, location=place, request=request)
        self.say("The first one at 7pm", "yes")

    def book_payment(self):
        self.pay_if_asked(self.act("book_reservation", **ORDER | {"party_size": 3}))

    def book_waitlist(self):
        if waiting := self.act("join_waitlist", **ORDER, flexible_minutes=0).get("enquiry_id"):
            self.act("accept_offer", enquiry_id=waiting)

    def book_request(self):
        asked = self.act("request_reservation", **ORDER)
        self.node.call("accept_request", enquiry_id=asked["enquiry_id"])

    def book_opentable(self):
        guest = {"first_name": "Ada", "last_name": "Byron", "email_address": ADA["email"]}
        self.http.post(
            "/v2/booking/7/reservations", json=guest | {"date_time": SEVEN, "party_size": 2}
        )

    def change_rest(self, number):
        self.http.put(f"/v2/reservations/{number}", json={"date_time": EIGHT})

    def change_mcp(self, number):
        self.tool("modify_reservation", {"confirmation_number": number, "date_time": EIGHT})

    def change_page(self, number):
        def link():
            mails = self.node.call("list_mail", to=ADA["email"])[1]["deliveries"]
            return re.search(r"/manage/\w+/\w+", json.dumps(mails))

        form = {"action": "change", "date_time": EIGHT, "was.date_time": SEVEN}
        httpx2.post(f"http://{self.node.address}{eventually(link).group()}", data=form)

    def change_concierge(self, number):
        self.say("Move it to 8pm", "yes")

    def change_payment(self, number):
        change = {"confirmation_number": number, "date_time": EIGHT, "party_size": 4}
        self.pay_if_asked(self.act("modify_reservation", **change))

    def change_opentable(self, number):
        slot = {"date_time": EIGHT, "party_size": 2}
        self.http.put(f"/v2/booking/7/reservations/7-{number}", json=slot)


@pytest.fixture
def routes(site, stripe):
    rules = {
        "email": VENUE,
        "address": {"city": "New York", "country": "US"},
        "deposit": {"per_person": 10, "from_party_size": 3},
    }
    node = stripe.serve(site.open_restaurant(tables=1, **rules), "--allow-private", "127.0.0.1")
    return Routes(node)


def adas(node):
    return node.call("list_venue_reservations", venue=7, query="Byron")[1]["reservations"]


def block_table(node, time):
    block = {"venue": 7, "tables": ["T0"], "date_time": f"{DAY}T{time}", "duration_minutes": 15}
    assert node.call("block_tables", **block)[0] == 200


def record_of(node, receiver, number):
    """What each party has been told of one booking, oldest first."""

    def mail(to):
        mails = node.call("list_mail", to=to)[1]["deliveries"][::-1]
        return [one["kind"] for one in mails if one["kind"] in ("booked", "changed")]

    entries = node.call("list_audit", venue=7)[1]["entries"]
    reads = ("get_reservation", "poll_reservation", "list_messages")
    written = [e for e in entries if e["subject"] == str(number) and e["operation"] not in reads]
    events = [json.loads(body)["type"] for _, _, body in receiver.posts]
    return {
        "guest": mail(ADA["email"]),
        "venue": mail(VENUE),
        "audited": sum(entry["outcome"] == "ok" for entry in written),
        "events": sorted(event for event in events if event.startswith("reservation.")),
    }


BOOKS = [name.removeprefix("book_") for name in dir(Routes) if name.startswith("book_")]
CHANGES = [name.removeprefix("change_") for name in dir(Routes) if name.startswith("change_")]


@pytest.mark.parametrize("route", BOOKS)
def test_a_booking_and_its_change_are_recorded_and_told_alike(routes, route):
    node, receiver = routes.node, Receiver()
    node.call("create_webhook", url=receiver.url)
    getattr(routes, f"book_{route}")()
    [booked] = adas(node)
    number = booked["confirmation_number"]
    getattr(routes, f"change_{route if route in CHANGES else 'rest'}")(number)
    assert [booked["date_time"], adas(node)[0]["date_time"]] == [SEVEN, EIGHT]
    eventually(lambda: len(record_of(node, receiver, number)["events"]) >= 2)
    assert record_of(node, receiver, number) == {
        "guest": ["booked", "changed"],
        # Staff are not told of a request that they accepted themselves.
        "venue": ["changed"] if route == "request" else ["booked", "changed"],
        "audited": 2,
        "events": ["reservation.created", "reservation.updated"],
    }


@pytest.mark.parametrize("route", BOOKS)
def test_no_route_books_a_table_that_is_not_free(routes, route):
    block_table(routes.node, "19:00")
    getattr(routes, f"book_{route}")()
    assert SEVEN not in [booking["date_time"] for booking in adas(routes.node)]


@pytest.mark.parametrize("route", CHANGES)
def test_no_route_moves_a_booking_to_a_table_that_is_not_free(routes, route):
    getattr(routes, f"book_{route}")()
    [booked] = adas(routes.node)
    block_table(routes.node, "21:00")
    getattr(routes, f"change_{route}")(booked["confirmation_number"])
    assert adas(routes.node)[0]["date_time"] != EIGHT
