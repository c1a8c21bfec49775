"""What is checked before an order goes to a provider, who hears of it, and what a world answers."""

import json

import httpx2
import pytest
from conftest import Receiver, eventually
from nodes import DAY, on
from test_providers import ADA, Pair, each_connector


def listen(site, sandbox, provider, *faults):
    """A pair, and a function that waits for so many events of its webhook."""
    site.settings["MAITRE_ALLOW_PRIVATE"] = "127.0.0.1"
    pair, receiver = Pair(site, sandbox, provider, *faults), Receiver()
    pair.call("create_webhook", url=f"{receiver.url}/hook")

    def events(count):
        eventually(lambda: len(receiver.posts) >= count)
        found = [json.loads(body) for _, _, body in receiver.posts]
        return [event["type"] for event in sorted(found, key=lambda e: e["data"]["revision"])]

    return pair, events


def audited(pair, number):
    entries = pair.call("list_audit", subject=str(number), only_writes=True)["entries"]
    return [(e["operation"], e["door"]) for e in reversed(entries) if e["outcome"] == "ok"]


@each_connector
def test_a_booking_its_change_and_its_cancellation_are_announced(site, sandbox, provider):
    pair, events = listen(site, sandbox, provider)
    number = pair.call("book_reservation", **pair.slot("19:00"), **ADA)["confirmation_number"]
    pair.call("get_reservation", confirmation_number=number)
    pair.call("modify_reservation", confirmation_number=number, date_time=f"{DAY}T22:00")
    pair.call("cancel_reservation", confirmation_number=number)
    assert events(3) == [f"reservation.{what}" for what in ["created", "updated", "cancelled"]]
    assert audited(pair, number) == [
        (f"{v}_reservation", "api") for v in ["book", "modify", "cancel"]
    ]


@on("file", "postgres")
def test_what_a_look_up_finds_is_announced(site, sandbox):
    pair, events = listen(site, sandbox, "sevenrooms", "reply-lost")
    number = pair.call("book_reservation", **pair.slot("19:00"), **ADA)["confirmation_number"]
    assert events(1) == ["reservation.created"]
    [theirs] = pair.theirs()
    pair.world.call("cancel_reservation", confirmation_number=theirs["confirmation_number"])
    pair.call("get_reservation", confirmation_number=number)
    assert events(2) == ["reservation.created", "reservation.cancelled"]
    assert audited(pair, number) == [(f"{v}_reservation", "provider") for v in ["book", "cancel"]]


@pytest.mark.parametrize(
    ("provider", "field"), [("opentable", "email"), ("opentable", "phone"), ("sevenrooms", "phone")]
)
def test_a_required_contact_is_checked_before_the_hold(site, sandbox, provider, field):
    pair = Pair(site, sandbox, provider)
    error = pair.call("book_reservation", **pair.slot("19:00"), **ADA | {field: None})
    assert (error["code"], error["field"]) == ("invalid_request", field)
    sent = sandbox.get(f"{pair.world.id}/requests").json()["requests"]
    assert "create_hold" not in {call.get("operation") for call in sent}


@pytest.mark.parametrize("more", ["", ", and my wife is allergic to sesame"])
def test_the_concierge_asks_for_an_email_that_the_provider_requires(site, sandbox, more):
    pair, events = listen(site, sandbox, "opentable")
    messages = ["the first one", f"It is ada@example.com{more}.", "yes"]
    _, question, _, booked = pair.converse(*messages, email=None)
    assert (question["turn"]["error_code"], booked["status"]) == (
        "DINER_EMAIL_REQUIRED",
        "confirmed",
    )
    [theirs] = pair.theirs()
    assert (theirs["email"], "sesame" in str(theirs)) == ("ada@example.com", bool(more))
    assert events(1) == ["reservation.created"]
    number = booked["turn"]["confirmation"]["confirmation_number"]
    eventually(lambda: "book_reservation" in dict(audited(pair, number)))


def test_a_world_answers_as_opentable_does(site, sandbox):
    world = Pair(site, sandbox, "opentable").world
    api = httpx2.Client(base_url=world.url, headers={"Authorization": f"Bearer {world.key}"})
    guest = {"first_name": "Ada", "last_name": "Byron", "email_address": ADA["email"]}
    made = api.post(
        "/v2/booking/77/reservations", json=guest | {"date_time": f"{DAY}T19:00", "party_size": 2}
    )
    path = f"/v2/booking/77/reservations/77-{made.json()['confirmation_number']}"
    cancelled = api.put(path, json={"status": "CancelledWeb"})
    assert (made.status_code, cancelled.status_code, cancelled.text) == (200, 200, "")
    assert api.get(path).json()["status"] == "CancelledWeb"


def test_a_world_answers_as_sevenrooms_does(site, sandbox):
    world = Pair(site, sandbox, "sevenrooms").world
    api = httpx2.Client(base_url=f"{world.url}/concierge/c1", headers={"Authorization": world.key})
    assert [venue["integration_location_lat"] for venue in api.get("/venues").json()["data"]] == [
        41.88
    ]
    form = {"date": str(DAY), "time": "19:00", "party_size": 2} | ADA
    path = f"/reservations/{api.put('/venues/77/book', data=form).json()['data']['reservation_id']}"
    assert api.delete(path).status_code == 200
    found = api.get(path).json()["data"]
    assert (found["status_code"], found["status"]) == ("CANCELED", "Canceled")
    assert api.delete(path).json()["msg"] == "Reservation has already been cancelled."
    assert api.get("/reservations/999999").json()["msg"] == "Invalid reservation ID"


def test_a_sevenrooms_category_of_one_venue_opens_its_upgrades(site, sandbox):
    world = Pair(site, sandbox, "sevenrooms").world
    cake = {"id": "cake", "name": "Cake", "price": 12.5}
    treats = {"upgrade_categories": [{"id": "treats", "name": "Treats", "upgrades": [cake]}]}
    world.call("apply_venues", venues=[world.call("get_venue_file", venue=77)["file"] | treats])
    api = httpx2.Client(base_url=f"{world.url}/concierge/c1", headers={"Authorization": world.key})
    [category] = api.get("/upgrade_categories?venue_id=77").json()["data"]["upgrade_categories"]
    [upgrade] = api.get(f"/upgrade_categories/{category['id']}/upgrades").json()["data"]["upgrades"]
    assert (category["id"], upgrade["id"], upgrade["price"]) == ("77.treats", "cake", 12.5)


@pytest.mark.parametrize("provider", ["opentable", "sevenrooms", "peer"])
def test_a_move_keeps_the_size_that_the_restaurant_has_given_the_party(site, sandbox, provider):
    pair = Pair(site, sandbox, provider)
    number = pair.call("book_reservation", **pair.slot("19:00"), **ADA)["confirmation_number"]
    theirs = pair.theirs()[0]["confirmation_number"]
    pair.world.call("modify_reservation", confirmation_number=theirs, party_size=4)
    moved = pair.call("modify_reservation", confirmation_number=number, date_time=f"{DAY}T22:00")
    assert moved.get("party_size") == 4, moved
    assert [(r["date_time"], r["party_size"]) for r in pair.theirs()] == [(f"{DAY}T22:00", 4)]


def test_a_peers_warnings_and_late_fees_reach_the_diner(site, sandbox):
    pair = Pair(site, sandbox, "peer")
    file = pair.world.call("get_venue_file", venue=77)["file"]
    late_fee = {"free_until_hours": 360, "fee_per_person": 15}
    pair.world.call(
        "update_venue", file=file | {"cannot_cater_for": ["nuts"], "cancellation": late_fee}
    )
    booked = pair.call("book_reservation", **pair.slot("19:00"), **ADA, allergies=["peanuts"])
    assert "cannot cater for: nuts" in booked["warnings"][0]
    assert booked["cancellation_fee"]["amount_minor"] == 3000
