"""One suite for our own book and all three connectors, over real HTTP against worlds."""

import datetime
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from browsing import Bistro
from conftest import eventually
from nodes import DAY, answer

VENUE = {
    "rid": 77,
    "key": "far-room",
    "name": "Far Room",
    "cuisine": "Basque",
    "timezone": "America/Chicago",
    "address": {"city": "Chicago", "country": "US", "latitude": 41.88, "longitude": -87.63},
    "booking": {"window_days": 365},
    "tables": [{"id": "T1", "max": 6}],
    "shifts": [{"first_seating": "17:00", "last_seating": "00:30"}],
    "no_show": {"card_from_party_size": 6, "fee_per_person": 10},
}
IDS = {"opentable": "opentable:77", "sevenrooms": "sevenrooms:far-room", "peer": "peer:far-room"}
ADA = {"first_name": "Ada", "last_name": "Lovelace", "phone": "+13125550123"}
ADA |= {"email": "ada@example.com"}


def settings_for(provider, url, key):
    names = {
        "opentable": {"CLIENT_ID": "id", "CLIENT_SECRET": key},
        "sevenrooms": {
            "CLIENT_ID": "id",
            "CLIENT_SECRET": key,
            "CONCIERGE_ID": "c1",
            "GROUP_ID": "g1",
        },
        "peer": {"KEY": key},
    }[provider] | {"URL": url}
    return {f"MAITRE_{provider.upper()}_{name}": value for name, value in names.items()}


class Pair:
    """A node, and the book that keeps its one venue: a world's, or its own."""

    def __init__(self, site, sandbox, provider, *faults):
        self.site, self.provider, self.venue = site, provider, IDS.get(provider, "far-room")
        site.key = site.run("key", "create", "--scope", "admin")
        if provider != "maitre":
            now = f"{datetime.datetime.now(datetime.UTC):%Y-%m-%dT%H:%MZ}"
            self.world = Bistro(sandbox, {"now": now, "venues": [VENUE]}, faults)
            site.settings |= settings_for(provider, self.world.url, self.world.key)
        self.node = site.serve("--provider-deadline-ms", "10000")
        if provider == "maitre":
            self.call("apply_venues", venues=[VENUE])
        eventually(lambda: self.call("search_venues")["venues"])

    def call(self, action, **params):
        """The output, or the error."""
        _, body = self.node.call(action, **params)
        return body.get("error", body)

    def slot(self, time, size=2):
        return {"venue": self.venue, "date_time": f"{DAY}T{time}", "party_size": size}

    def theirs(self):
        call = self.call if self.provider == "maitre" else self.world.call
        return call("list_venue_reservations", venue=77, limit=1000)["reservations"]

    def converse(self, *messages, day=DAY, name="Lovelace", email=ADA["email"]):
        diner = {"first_name": "Ada", "last_name": name, "phone_number": ADA["phone"]}
        diner |= {"email": email} if email else {}
        wishes = {"location": {"query": "Chicago"}, "request": f"Two on {day} at 7pm, nut allergy"}
        talks = [self.call("create_reservation", diner=diner, **wishes)]
        for content in messages:
            own = {"reservation_id": talks[-1]["id"], "expected_revision": talks[-1]["revision"]}
            talks.append(self.call("send_reservation_message", content=content, **own))
        return talks


every_book = pytest.mark.parametrize("provider", ["maitre", *IDS])
each_connector = pytest.mark.parametrize("provider", IDS)


@every_book
def test_search_hold_release_book_get_change_and_cancel(site, sandbox, provider):
    pair = Pair(site, sandbox, provider)
    (listed,) = pair.call(
        "search_venues", place="Chicago", date=str(DAY), time="19:00", party_size=2
    )["venues"]
    assert (listed["id"], listed["timezone"]) == (pair.venue, "America/Chicago")
    assert f"{DAY}T19:00" in listed["times"]

    def times():
        found = pair.call("search_availability", venue=pair.venue, date=str(DAY), party_size=2)
        return [slot["date_time"] for slot in found["slots"]]

    assert times()[-1] == f"{DAY + datetime.timedelta(1)}T00:30"
    hold = pair.call("create_hold", **pair.slot("19:00"))
    assert f"{DAY}T19:00" not in times()
    assert pair.call("cancel_hold", hold_id=hold["hold_id"])["released"]
    assert pair.call("book_reservation", hold_id=hold["hold_id"], **ADA)["code"] == "hold_expired"

    hold = pair.call("create_hold", **pair.slot("19:00"))
    order = {"hold_id": hold["hold_id"], "allergies": ["kiwi"], "idempotency_key": "once"} | ADA
    made = pair.call("book_reservation", **order)
    assert (made["state"], pair.call("book_reservation", **order)) == ("confirmed", made)
    (theirs,) = pair.theirs()
    assert (theirs["phone"], "kiwi" in str(theirs)) == (ADA["phone"], True)
    assert pair.call("book_reservation", **pair.slot("19:30"), **ADA)["code"] == "duplicate_booking"
    refusal = pair.call("create_hold", **pair.slot("19:30"))
    assert (refusal["code"], bool(refusal["alternatives"])) == ("slot_unavailable", True)

    own = {"confirmation_number": made["confirmation_number"]}
    moved = pair.call("modify_reservation", date_time=times()[-1], party_size=3, **own)
    for record in [moved, pair.call("get_reservation", **own), *pair.theirs()]:
        assert (record["date_time"][11:], record["party_size"]) == ("00:30", 3)
    assert pair.call("cancel_reservation", **own)["state"] == "cancelled"
    assert [theirs["state"] for theirs in pair.theirs()] == ["cancelled"]
    site.run("check")


@every_book
def test_the_concierge_books_changes_and_cancels(site, sandbox, provider):
    pair = Pair(site, sandbox, provider)
    _, summary, booked, _, changed = pair.converse("the first one", "yes", "make it 10pm", "yes")
    notices = str(summary["turn"]["confirmation_prompt"].get("notices"))
    assert ("opentable.com/legal" in notices) == (provider == "opentable")
    assert (booked["status"], changed["status"]) == ("confirmed", "confirmed")
    (theirs,) = pair.theirs()
    assert (theirs["date_time"], "nut" in str(theirs)) == (f"{DAY}T22:00", True)
    own = {"reservation_id": changed["id"], "expected_revision": changed["revision"]}
    assert pair.call("cancel_conversation", **own)["status"] == "cancelled"


@each_connector
def test_what_a_provider_cannot_do_is_refused_before_anything_is_sent(site, sandbox, provider):
    pair = Pair(site, sandbox, provider)
    names = {action["name"] for action in pair.call("list_actions", venue=pair.venue)["actions"]}
    assert ("book_reservation" in names, "join_waitlist" in names) == (True, False)
    refusals = [
        pair.call("book_reservation", **pair.slot("19:00", 6), **ADA),
        pair.call("book_reservation", **pair.slot("19:00"), area="terrace", **ADA),
        pair.call("join_waitlist", **pair.slot("19:00"), **ADA),
        pair.call("seat_walk_in", venue=pair.venue, party_size=2),
    ]
    assert [error["code"] for error in refusals] == ["card_required"] + ["unsupported"] * 3
    sent = sandbox.get(f"{pair.world.id}/requests").json()["requests"]
    assert not {"create_hold", "book_reservation"} & {call.get("operation") for call in sent}


@each_connector
def test_a_domain_selects_its_provider_and_a_change_made_there_shows_here(site, sandbox, provider):
    pair = Pair(site, sandbox, provider)
    url = f"http://{pair.node.address}/api"
    (_, listed) = httpx2.get(f"{url}/sites").json()["sites"]
    params = pair.slot("19:00") | ADA | {"venue": pair.venue.split(":")[1]}
    call = {"domain": listed["domain"], "action": "book_reservation", "params": params}
    result = httpx2.post(f"{url}/execute", json=call).json()["result"]
    made, (theirs,) = result["data"]["value"], pair.theirs()
    assert (result["provider"], listed["provider"]) == (provider, provider)
    pair.world.call("cancel_reservation", confirmation_number=theirs["confirmation_number"])
    own = {name: made[name] for name in ["confirmation_number", "manage_token"]}
    result = httpx2.post(
        f"{url}/execute", json={"action": "get_reservation", "params": own}
    ).json()["result"]
    assert (result["provider"], result["data"]["value"]["state"]) == (provider, "cancelled")


@each_connector
def test_under_reply_lost_100_bookings_make_exactly_100_and_all_settle(site, sandbox, provider):
    pair = Pair(site, sandbox, provider, {"name": "reply-lost", "times": 100})

    def book(n):
        return pair.converse("the first one", "yes", day=DAY + datetime.timedelta(n), name=f"N{n}")[
            -1
        ]

    with ThreadPoolExecutor(4) as pool:
        talks = list(pool.map(book, range(100)))
    assert {talk["status"] for talk in talks} == {"booking_unknown"}
    eventually(lambda: pair.call("list_unknown_orders")["reservations"] == [])
    assert {
        pair.call("poll_reservation", reservation_id=talk["id"])["status"] for talk in talks
    } == {"confirmed"}
    assert len(pair.theirs()) == 100


@each_connector
def test_a_crash_in_mid_order_is_settled_after_a_restart(site, sandbox, provider):
    faults = [{"name": "slow", "operation": "book_reservation", "delay_ms": 1000}]
    pair = Pair(
        site, sandbox, provider, *faults, {"name": "reply-lost", "operation": "cancel_reservation"}
    )
    waiting = pair.node.send("book_reservation", pair.slot("19:00") | ADA)
    (copy,) = eventually(lambda: pair.call("list_unknown_orders")["reservations"])
    own = {"confirmation_number": copy["confirmation_number"]}
    assert pair.call("book_reservation", **pair.slot("20:30"), **ADA)["code"] == "booking_unknown"
    pair.node.kill()
    waiting.close()
    pair.node = site.serve()
    eventually(lambda: pair.call("list_unknown_orders")["reservations"] == [])
    assert (pair.call("get_reservation", **own)["state"], len(pair.theirs())) == ("confirmed", 1)
    assert pair.call("cancel_reservation", **own)["code"] == "cancellation_unknown"
    assert pair.call("get_reservation", **own)["state"] == "cancelled"


@each_connector
def test_finding_nothing_settles_nothing_until_the_operator_does(site, sandbox, provider):
    pair = Pair(site, sandbox, provider, {"name": "server-error", "operation": "book_reservation"})
    lost = pair.call("book_reservation", **pair.slot("19:00"), **ADA)
    own = {"confirmation_number": lost["confirmation_number"]}
    assert (lost["code"], lost["retryable"]) == ("booking_unknown", False)
    eventually(
        lambda: pair.call("search_availability", venue=pair.venue, date=str(DAY), party_size=2).get(
            "slots"
        )
    )
    assert pair.call("get_reservation", **own)["state"] == "booking_unknown"
    site.open_restaurant()
    at_home = {"venue": "corner", "date_time": f"{DAY}T20:00", "party_size": 2} | ADA
    assert pair.call("book_reservation", **at_home)["code"] == "booking_unknown"
    assert pair.call("settle_order", done=False, **own) == {"reservation": None}
    assert (pair.call("book_reservation", **at_home)["state"], pair.theirs()) == ("confirmed", [])


@each_connector
def test_a_retry_of_a_lost_booking_gets_its_number_and_token(site, sandbox, provider):
    pair = Pair(site, sandbox, provider, "reply-lost")
    order = pair.slot("19:00") | ADA | {"idempotency_key": "once"}
    lost = pair.node.call("book_reservation", **order)[1]["error"]
    booked = eventually(
        lambda: (reply := pair.node.call("book_reservation", **order))[0] == 200 and reply[1]
    )
    for field in ["confirmation_number", "manage_token"]:
        assert booked[field] == lost[field]
    assert len(pair.theirs()) == 1


def test_bookings_made_at_once_cannot_spend_the_same_credit(site, sandbox):
    site.settings["MAITRE_ACTION_PRICE"] = "0.05"
    pair = Pair(
        site, sandbox, "peer", {"name": "slow", "operation": "book_reservation", "delay_ms": 500}
    )
    key = pair.call("create_key", scope="book")
    pair.call("grant_credit", account=key["id"], amount_minor=5)
    orders = [
        pair.slot("19:00") | ADA | {"date_time": f"{DAY + datetime.timedelta(n)}T19:00"}
        for n in range(4)
    ]
    sent = [pair.node.send("book_reservation", order, key["key"]) for order in orders]
    assert sorted(answer(each)[0] for each in sent) == [200, 402, 402, 402]
    assert len(pair.theirs()) == 1
