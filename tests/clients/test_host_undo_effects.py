"""An act that is undone in time moves no money, gives no table away and sends nothing."""

import httpx2
import pytest
from browsing import fill
from hosting import (
    TODAY,
    TOMORROW,
    VENUE,
    choose_from_more,
    follow,
    guest,
    item,
    open_party,
    panel,
    row,
    tap,
    toast,
)
from playwright.sync_api import expect

DEPOSIT = {"per_person": 20, "refundable_until_hours": 2}


@pytest.fixture
def paid(corner):
    """Penny's booking for two tomorrow, with its deposit paid. Gives the mail that she has had."""
    corner.call("update_venue", file=VENUE | {"deposit": DEPOSIT})
    order = {"venue": 1234, "date_time": f"{TOMORROW}T19:00", "party_size": 2, **guest("Penny")}
    refusal = httpx2.post(f"{corner.url}/api/actions/book_reservation", json=order).json()
    httpx2.post(refusal["error"]["payment_url"], data={"card": "approved"})
    corner.advance(1)
    assert charges(corner) == [("prepayment", 4000)]
    return corner.mail_to("Penny")


def charges(corner):
    listed = corner.call("list_charges", venue=1234)["charges"]
    return [(charge["kind"], charge["amount"]["amount_minor"]) for charge in listed]


def undo(host, after, saying="Undone."):
    expect(toast(host).locator("[data-done]")).to_contain_text(after)
    tap(toast(host), "Undo")
    expect(toast(host)).to_have_text(saying)


def cancel(host, name):
    open_party(host, name).get_by_text("Cancel this booking").tap()
    tap(host, "Cancel, with no fee")


def test_a_deposit_stays_paid_when_a_cancellation_or_a_new_size_is_undone(corner, host, paid):
    terms = corner.facts("Penny", "terms")
    host.goto(f"{corner.stand}?date={TOMORROW}")
    cancel(host, "Penny")
    undo(host, "Cancelled")
    for size in ["1", "4"]:
        fill(open_party(host, "Penny"), {"Guests": size})
        tap(host, "Save changes")
        undo(host, f"Penny, {size}")
    corner.advance(1)
    assert corner.facts("Penny", "terms", "payment_request") == [*terms, None]
    assert (charges(corner), corner.mail_to("Penny")) == ([("prepayment", 4000)], paid)


def test_an_undo_that_comes_after_the_refund_says_so(corner, host, paid):
    host.goto(f"{corner.stand}?date={TOMORROW}")
    cancel(host, "Penny")
    expect(toast(host)).to_contain_text("Cancelled")
    corner.advance(1)
    assert charges(corner) == [("refund", 4000), ("prepayment", 4000)]
    undo(host, "Cancelled", "Undone, but the prepayment had already been refunded.")
    assert "prepayment" not in corner.party("Penny")["terms"]


def test_a_table_that_the_waitlist_was_offered_comes_back_with_an_undo(corner, host):
    for n in range(1, 9):
        corner.book(f"Full{n}x", 2, "23:00", f"T{n}")
    wanted = {"date_time": f"{TODAY}T23:00", "party_size": 2, "flexible_minutes": 0}
    waiting = corner.call("join_waitlist", venue=1234, **wanted, **guest("Hope"))
    corner.advance(1)
    mail = corner.mail_to("Hope")

    def state():
        return corner.call("get_enquiry", enquiry_id=waiting["enquiry_id"])["state"]

    host.goto(corner.stand)
    cancel(host, "Full1x")
    expect(toast(host)).to_contain_text("Cancelled")
    assert state() == "offered"
    undo(host, "Cancelled")
    corner.advance(1)
    assert corner.facts("Full1x", "state", "tables") == ["confirmed", ["T1"]]
    assert (state(), corner.mail_to("Hope")) == ("waiting", mail)
    cancel(host, "Full1x")
    expect(toast(host)).to_contain_text("Cancelled")
    corner.advance(1)
    assert (state(), len(corner.mail_to("Hope"))) == ("offered", len(mail) + 1)


def test_a_party_that_was_unseated_by_mistake_keeps_its_turn(corner, host):
    corner.advance(20)
    before = corner.facts("Elder", "seated_at", "turn_ends")
    host.goto(corner.stand)
    tap(open_party(host, "Elder"), "Not here yet")
    undo(host, "Elder")
    assert corner.facts("Elder", "seated_at", "turn_ends") == before
    tap(row(host, "Briar"), "Here")
    expect(toast(host)).to_contain_text("Arrived")
    cancel(host, "Briar")
    undo(host, "Cancelled")
    expect(row(host, "Briar")).to_contain_text("Arrived")


def test_a_new_booking_is_confirmed_only_if_it_is_not_undone(corner, host):
    corner.add_request("Crowd")
    corner.book("Fern", 2, "20:00", "T7", tables=None, area="patio")
    corner.advance(1)
    mail = {name: corner.mail_to(name) for name in ["Crowd", "Fern", "Hopper"]}
    host.goto(corner.stand)
    tap(item(host, "Crowd"), "Accept")
    undo(host, "Crowd")
    choose_from_more(host, "Close an area")
    panel(host).get_by_label("Area").select_option("patio")
    tap(host, "Close it")
    undo(host, "closed")
    expect(panel(host)).to_have_count(0)
    for name in ["Hopper", "Keeper"]:
        follow(host, "New booking")
        fill(panel(host), {"Time": "2100", "Last name": name, "Email": guest(name)["email"]})
        tap(host, "Book")
        expect(toast(host)).to_contain_text(name)
        if name == "Hopper":
            undo(host, name)
    corner.advance(1)
    assert {name: corner.mail_to(name) for name in mail} == mail
    assert len(corner.mail_to("Keeper")) == 1
