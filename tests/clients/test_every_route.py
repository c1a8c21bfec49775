"""Every way to make a booking or to change one meets the same checks, and leaves the same audit
entry, mail and webhook. It runs in a world, since only a world answers SevenRooms' dialect."""

import itertools
import json
import re
import uuid

import httpx2
import pytest
from browsing import Bistro
from conftest import Receiver, eventually

FRIDAY, NEXT_WEEK = "2026-11-13T19:00", "2026-11-20T20:00"
ADA = {"first_name": "Ada", "last_name": "Byron", "email": "ada@example.com"}
PHONE = "+12125550123"
ORDER = {"venue": 7, "date_time": FRIDAY, "party_size": 2, **ADA}
MOVE = {"date_time": NEXT_WEEK, "party_size": 3}
TURNS = [{"up_to": 6, "minutes": 90}]
VENUE = {
    "rid": 7,
    "key": "corner",
    "name": "The Corner",
    "timezone": "America/New_York",
    "email": "host@example.com",
    "address": {"city": "New York", "country": "US"},
    "tables": [{"id": "T1", "max": 6}, {"id": "T2", "max": 6}],
    "shifts": [{"first_seating": "17:00", "last_seating": "22:00", "turn_times": TURNS}],
    "deposit": {"per_person": 10, "from_party_size": 4},
}


class Routes:
    """Each `book_` books Ada on FRIDAY, and each `change_` moves her to NEXT_WEEK with more guests."""

    def __init__(self, sandbox, **rules):
        self.venue = VENUE | rules
        self.world = Bistro(sandbox, {"now": "2026-11-12T12:00", "venues": [self.venue]})
        self.key = self.world.call("create_key", scope="book")["key"]
        headers = {"Authorization": f"Bearer {self.key}"}
        self.agent = httpx2.Client(base_url=self.world.url, headers=headers)
        self.keyless = httpx2.Client(base_url=self.world.url)
        # A route of several steps calls this between them.
        self.before_last_step = lambda: None

    def book(self, route):
        getattr(self, f"book_{route}")()

    def change(self, route, booking):
        getattr(self, f"change_{route}")(booking["confirmation_number"])

    def adas(self, date_time):
        found = self.world.call("list_venue_reservations", venue=7, query="Byron")["reservations"]
        return [booking for booking in found if booking["date_time"] == date_time]

    def writes(self):
        return self.world.call("list_audit", only_writes=True)["entries"][::-1]

    def refusals(self):
        """The codes in the audit log, where every door has them in the same words."""
        return {entry["outcome"] for entry in self.writes()} - {"ok", "card_required"}

    def turn(self):
        return self.act("poll_reservation", reservation_id=self.talk["id"])["turn"]

    def set_rules(self, **rules):
        self.world.call("apply_venues", venues=[self.venue | rules], force=True)

    def act(self, action, **params):
        return self.agent.post(f"/api/actions/{action}", json=params).json()

    def tool(self, name, arguments):
        params = {"name": name, "arguments": arguments}
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        accept = {"Accept": "application/json, text/event-stream"}
        self.agent.post("/mcp", json=message, headers=accept)

    def say(self, content):
        own = {"reservation_id": self.talk["id"]}
        revision = self.act("poll_reservation", **own)["revision"]
        self.act("send_reservation_message", content=content, expected_revision=revision, **own)

    def pay_if_asked(self, answer):
        if url := answer.get("error", {}).get("payment_url"):
            self.before_last_step()
            self.keyless.post(url, data={"card": "approved"})

    def sevenrooms(self, date_time, fields):
        date, time = date_time.split("T")
        form = {"date": date, "time": time, "party_size": 2} | fields
        headers = {"Authorization": self.key}
        self.keyless.put("/concierge/c1/venues/7/book", data=form, headers=headers)

    def book_rest(self):
        order = {"rid": 7, "date_time": FRIDAY, "party_size": 2}
        self.agent.post("/v2/reservations", json=order | ADA)

    def book_mcp(self):
        self.tool("book_reservation", ORDER)

    def book_page(self):
        form = {"choice": f"book {FRIDAY}", "party_size": 2, "idempotency_key": uuid.uuid4().hex}
        self.keyless.post("/r/corner/details", data=form | ADA)

    def book_concierge(self):
        diner, place = ADA | {"phone_number": PHONE}, {"query": "New York"}
        request = "A table for two on 2026-11-13 at 7pm"
        self.talk = self.act("create_reservation", diner=diner, location=place, request=request)
        self.say("The first one at 7pm")
        self.before_last_step()
        self.say("yes")

    def book_payment(self):
        self.pay_if_asked(self.act("book_reservation", **ORDER | {"party_size": 4}))

    def book_waitlist(self):
        if waiting := self.act("join_waitlist", **ORDER, flexible_minutes=0).get("enquiry_id"):
            self.before_last_step()
            self.act("accept_offer", enquiry_id=waiting)

    def book_request(self):
        if asked := self.act("request_reservation", **ORDER).get("enquiry_id"):
            self.before_last_step()
            headers = {"Authorization": f"Bearer {self.world.key}"}
            self.agent.post(
                "/api/actions/accept_request", json={"enquiry_id": asked}, headers=headers
            )

    def book_opentable(self):
        guest = {"first_name": "Ada", "last_name": "Byron", "email_address": ADA["email"]}
        slot = {"date_time": FRIDAY, "party_size": 2}
        self.agent.post("/v2/booking/7/reservations", json=guest | slot)

    def book_sevenrooms(self):
        self.sevenrooms(FRIDAY, ADA)

    def change_rest(self, number):
        self.agent.put(f"/v2/reservations/{number}", json=MOVE)

    def change_mcp(self, number):
        self.tool("modify_reservation", MOVE | {"confirmation_number": number})

    def change_page(self, number):
        def link():
            mails = self.world.call("list_mail", to=ADA["email"])["deliveries"]
            return re.search(rf"/manage/{number}/\w+", json.dumps(mails))

        form = MOVE | {"action": "change", "was.date_time": FRIDAY, "was.party_size": 2}
        self.keyless.post(eventually(link).group(), data=form)

    def change_concierge(self, number):
        self.say("Move it to 2026-11-20 at 8pm, for 3 people")
        self.before_last_step()
        self.say("yes")

    def change_payment(self, number):
        change = {"confirmation_number": number, "date_time": NEXT_WEEK, "party_size": 5}
        self.pay_if_asked(self.act("modify_reservation", **change))

    def change_opentable(self, number):
        self.agent.put(f"/v2/booking/7/reservations/7-{number}", json=MOVE)

    def change_sevenrooms(self, number):
        self.sevenrooms(NEXT_WEEK, {"reservation_id": number, "party_size": 3})


BOOKS = [name.removeprefix("book_") for name in dir(Routes) if name.startswith("book_")]
CHANGES = [name.removeprefix("change_") for name in dir(Routes) if name.startswith("change_")]


def full(routes, route, date_time):
    """No table is free, once any hold has run out."""
    routes.world.advance(20)
    block = {"tables": ["T1", "T2"], "date_time": date_time, "duration_minutes": 15}
    routes.world.call("block_tables", venue=7, **block)


def closed(routes, route, date_time):
    routes.set_rules(closures=[{"from": date_time[:10]}])


def duplicate(routes, route, date_time):
    """The same maker has booked Ada half an hour later."""
    maker = routes.keyless if route == "page" else routes.agent
    order = ORDER | {"date_time": date_time.replace(":00", ":30")}
    maker.post("/api/actions/book_reservation", json=order).raise_for_status()


def upgrade_required(routes, route, date_time):
    menus = {"id": "menus", "name": "Menus", "min_quantity_type": "NUMBER_OF_GUESTS"}
    tasting = {"id": "tasting", "name": "Tasting menu", "price": 50}
    routes.set_rules(upgrade_categories=[menus | {"upgrades": [tasting]}])


CHECKS = {
    full: "slot_unavailable",
    closed: "slot_unavailable",
    duplicate: "duplicate_booking",
    upgrade_required: "invalid_request",
}
# Where a route gives another code. A party on the waitlist has no offer to accept while the tables
# are full, and a payment link for a closed day takes no money.
OTHER_CODES = {
    ("waitlist", full, "before"): "invalid_transition",
    ("waitlist", full, "midway"): "invalid_transition",
    ("payment", closed, "midway"): "invalid_transition",
}
SEVERAL_STEPS = ["concierge", "payment", "waitlist", "request"]


def cases(routes):
    """Each check arises before a route starts, and also midway if it has several steps."""
    for route, check, moment in itertools.product(routes, CHECKS, ["before", "midway"]):
        # Upgrades are checked when they are chosen, which only the concierge does in its last step.
        is_past_check = check is upgrade_required and route != "concierge"
        if moment == "before" or (route in SEVERAL_STEPS and not is_past_check):
            yield pytest.param(route, check, moment)


def assert_refused(routes, attempt, case, date_time):
    route, check, moment = case
    if moment == "before":
        check(routes, route, date_time)
    else:
        routes.before_last_step = lambda: check(routes, route, date_time)
    attempt()
    assert routes.adas(date_time) == []
    if route == "concierge" and moment == "before" and check is not duplicate:
        # It searches first, so it offers no such table. For a closed day it may offer another.
        confirmed = routes.turn().get("confirmation")
        assert confirmed is None or (check is closed and confirmed["date_time"] != date_time)
    else:
        assert eventually(routes.refusals) == {OTHER_CODES.get(case, CHECKS[check])}


@pytest.mark.parametrize(("route", "check", "moment"), list(cases(BOOKS)))
def test_every_booking_meets_the_same_checks(sandbox, route, check, moment):
    routes = Routes(sandbox)
    assert_refused(routes, lambda: routes.book(route), (route, check, moment), FRIDAY)


@pytest.mark.parametrize(("route", "check", "moment"), list(cases(CHANGES)))
def test_every_change_meets_the_same_checks(sandbox, route, check, moment):
    routes = Routes(sandbox)
    routes.book(route)
    [booked] = routes.adas(FRIDAY)
    assert_refused(routes, lambda: routes.change(route, booked), (route, check, moment), NEXT_WEEK)
    assert routes.adas(FRIDAY) == [booked]


@pytest.mark.parametrize("route", CHANGES)
def test_no_late_change_escapes_the_cancellation_fee(sandbox, route):
    routes = Routes(sandbox, cancellation={"free_until_hours": 48, "fee_per_person": 5})
    routes.book(route)
    [booked] = routes.adas(FRIDAY)
    routes.change(route, booked)
    if route in SEVERAL_STEPS:
        # The guest is shown the new terms before the last step, which accepts them.
        [moved] = routes.adas(NEXT_WEEK)
        assert moved["terms"]["least_fee"]["amount_minor"] == 500 * booked["party_size"]
    else:
        assert (eventually(routes.refusals), routes.adas(FRIDAY)) == ({"fee_due"}, [booked])


def record_of(routes, receiver, number):
    """What each party has been told of one booking, oldest first."""

    def mail(to):
        mails = routes.world.call("list_mail", to=to)["deliveries"][::-1]
        return [one["kind"] for one in mails if one["kind"] in ("booked", "changed")]

    written = [e for e in routes.writes() if (e["subject"], e["outcome"]) == (str(number), "ok")]
    # A conversation's messages have entries of their own.
    written = [entry for entry in written if entry["operation"] != "send_reservation_message"]
    events = [json.loads(body) for _, _, body in receiver.posts]
    of_booking = [event for event in events if event["type"].startswith("reservation.")]
    return {
        "guest": mail(ADA["email"]),
        "venue": mail(VENUE["email"]),
        "audit": [(entry["door"], entry["operation"]) for entry in written],
        "events": sorted((event["type"], event["data"]["date_time"]) for event in of_booking),
    }


DOORS = {
    "opentable": "rest",
    "sevenrooms": "rest",
    "concierge": "api",
    "waitlist": "api",
    "request": "api",
}
OPERATIONS = {"waitlist": "accept_offer", "request": "accept_request"}


@pytest.mark.parametrize("route", BOOKS)
def test_a_booking_and_its_change_are_recorded_and_told_alike(sandbox, route):
    routes, receiver = Routes(sandbox), Receiver()
    routes.world.call("create_webhook", url=receiver.url)
    routes.book(route)
    [booked] = routes.adas(FRIDAY)
    number, changer = booked["confirmation_number"], route if route in CHANGES else "rest"
    routes.change(changer, booked)
    [moved] = routes.adas(NEXT_WEEK)
    assert moved["party_size"] == booked["party_size"] + 1
    eventually(lambda: len(record_of(routes, receiver, number)["events"]) >= 2)
    assert record_of(routes, receiver, number) == {
        "guest": ["booked", "changed"],
        # Staff are not told of a request that they accepted themselves.
        "venue": ["changed"] if route == "request" else ["booked", "changed"],
        "audit": [
            (DOORS.get(route, route), OPERATIONS.get(route, "book_reservation")),
            (DOORS.get(changer, changer), "modify_reservation"),
        ],
        "events": [("reservation.created", FRIDAY), ("reservation.updated", NEXT_WEEK)],
    }
