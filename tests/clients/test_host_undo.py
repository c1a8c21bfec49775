"""Each act at the host stand can be taken back, and its guest hears nothing of it."""

import pytest
from browsing import fill
from hosting import (
    TODAY,
    bar,
    choose_from_more,
    follow,
    item,
    open_party,
    panel,
    row,
    table,
    tap,
    toast,
)
from playwright.sync_api import expect

# What a party keeps of an act that was undone: its history, and not its booking.
TRACES = {"revision", "updated_at", "confirmed_at", "reseated_at"}


def without(fields, record):
    return {name: value for name, value in record.items() if name not in fields}


def book_of(corner):
    """All that a host would notice. A new booking that was undone stays, as cancelled."""
    service = corner.service()
    everyone = corner.call("list_venue_reservations", venue=1234, from_date=TODAY)["reservations"]
    return {
        "parties": [without(TRACES, it) for it in everyone if it["state"] != "cancelled"],
        "waiting": [without(TRACES, it) for it in service["enquiries"]],
        "blocks": [without({"block_id"}, it) for it in service["blocks"]],
        "messages": [it["message"] for it in service["unanswered"]],
        "shifts": service["shifts"],
        "plans": service["shift_plans"],
    }


@pytest.fixture
def undone(corner, host):
    """Does an act, undoes it, and checks that the book changed and then came back."""

    def check(act, notice):
        before = book_of(corner)
        act()
        expect(toast(host).locator("[data-done]")).to_contain_text(notice)
        assert book_of(corner) != before, notice
        tap(toast(host), "Undo")
        expect(toast(host)).to_have_text("Undone.")
        assert book_of(corner) == before, notice

    return check


def send(page, values, button):
    fill(panel(page), values)
    tap(panel(page), button)


def test_each_button_on_a_row_is_undone(corner, host, undone):
    host.goto(corner.stand)
    undone(lambda: tap(row(host, "Lotus"), "Seat"), "Lotus, 2 at 6:30 PM on T3: Seated")
    undone(lambda: tap(row(host, "Elder"), "Finish"), "Elder, 4 at 5:30 PM: Finished")
    undone(lambda: tap(row(host, "Tardy"), "No-show"), "Tardy, 2 at 6:00 PM: No-show")
    undone(lambda: tap(row(host, "Briar"), "Here"), "Briar, 4 at 6:45 PM on T5: Arrived")
    undone(lambda: tap(row(host, "Marsh"), "Paid"), "Marsh, 2 at 5:45 PM on T1: Bill paid")


def test_an_edit_and_a_cancellation_are_undone_with_no_mail(corner, host, undone):
    host.goto(corner.stand)
    open_party(host, "Topaz")
    edits = {"Guests": "4", "Time": "2145", "Allergies": "kiwi", "Staff notes": "A birthday"}
    undone(lambda: send(host, edits, "Save changes"), "Topaz, 4 at 9:45 PM")
    open_party(host, "Topaz").get_by_text("Cancel this booking").tap()
    undone(lambda: tap(host, "Cancel, with no fee"), "Cancelled")
    corner.advance(1)
    assert corner.mail_to("Topaz") == []


def test_a_drag_is_undone_and_leaves_the_party_unpinned(corner, host, finger, undone):
    def drag_and_pin():
        finger.drag_by(bar(host, "Briar"), 60, host.locator(".lane").first.bounding_box()["height"])
        expect(toast(host)).to_contain_text("Briar")
        assert corner.party("Briar")["pinned"]

    host.goto(f"{corner.stand}?view=timeline")
    undone(drag_and_pin, "7:15 PM on T6")
    assert not corner.party("Briar")["pinned"]
    follow(host, "Floor")
    lotus = row(host, "Lotus").get_by_role("link")
    undone(lambda: finger.drag(lotus, table(host, "T7")), "T7: Seated")
    undone(lambda: finger.drag(table(host, "T4"), table(host, "T8")), "T8: Seated")


def test_a_new_booking_a_walk_in_and_a_place_at_the_door_are_undone(corner, host, undone):
    host.goto(corner.stand)
    follow(host, "New booking")
    hopper = {"Time": "2100", "Last name": "Hopper", "Email": "hopper@example.com"}
    undone(lambda: send(host, hopper, "Book"), "Hopper")
    follow(host, "Walk-in")
    undone(lambda: send(host, {"Guests": "2", "Name": "Dunne"}, "Seat now"), "Dunne")
    follow(host, "Waitlist")
    undone(lambda: send(host, {"Guests": "2", "Name": "Varga"}, "Add"), "Varga")


def test_each_answer_to_those_who_wait_is_undone(corner, host, undone):
    corner.add_request("Crowd")
    corner.add_to_door("Varga")
    host.goto(corner.stand)
    undone(lambda: tap(item(host, "Crowd"), "Accept"), "Crowd, 2 at 7:00 PM")
    undone(lambda: tap(item(host, "Varga"), "Gone"), "Varga, 2: gone")
    undone(lambda: tap(item(host, "Varga"), "Seat"), "Seated")
    undone(lambda: tap(item(host, "Topaz"), "Dismiss"), "Dismissed")


def test_a_decline_is_mailed_only_if_it_is_not_undone(corner, host, undone):
    for name in ["Crowd", "Throng"]:
        corner.add_request(name)
    corner.advance(1)
    received = corner.mail_to("Crowd")
    host.goto(corner.stand)
    undone(lambda: tap(item(host, "Crowd"), "Decline"), "Crowd, 2: declined")
    tap(item(host, "Throng"), "Decline")
    expect(toast(host)).to_contain_text("Throng, 2: declined")
    corner.advance(1)
    assert corner.mail_to("Crowd") == received
    assert len(corner.mail_to("Throng")) == len(received) + 1


def test_a_block_and_its_removal_are_undone(corner, host, undone):
    period = {"date_time": f"{TODAY}T19:00", "duration_minutes": 60}
    corner.call("block_tables", venue=1234, tables=["T8"], reason="Wobbly", **period)
    host.goto(corner.stand)
    choose_from_more(host, "Block a table")
    block = {"Tables": "T6", "Time": "2000", "Minutes": "45"}
    undone(lambda: send(host, block, "Block"), "Blocked")
    undone(lambda: tap(item(host, "Wobbly"), "Unblock"), "can be booked again")


def test_closing_an_area_is_undone_and_whoever_chose_it_goes_back(corner, host):
    corner.book("Fern", 2, "20:00", "T7", tables=None, area="patio")
    host.goto(corner.stand)
    choose_from_more(host, "Close an area")
    panel(host).get_by_label("Area").select_option("patio")
    tap(host, "Close it")
    expect(panel(host)).to_contain_text("Fern")
    assert corner.party("Fern")["tables"] not in [["T7"], ["T8"]]
    tap(toast(host), "Undo")
    expect(toast(host)).to_have_text("Undone.")
    assert corner.service()["blocks"] == []
    assert corner.party("Fern")["tables"] in [["T7"], ["T8"]]


def test_a_stop_online_and_a_shifts_plan_are_undone(corner, host, undone):
    corner.call("stop_online_bookings", venue=1234, shift="12:00")
    host.goto(corner.stand)
    undone(lambda: choose_from_more(host, "Stop online for the day"), "are stopped")
    choose_from_more(host, "Shift note and sections")
    plan = {"Note for the shift": "No oysters", "Server 1": "Ana", "Tables": "T1-T4"}
    undone(lambda: send(host, plan, "Save"), "Saved")


def test_an_undo_does_not_replace_what_somebody_else_did_since(corner, host):
    host.goto(corner.stand)
    tap(row(host, "Lotus"), "Seat")
    expect(toast(host)).to_contain_text("Seated")
    corner.change("Lotus", tables=["T6"])
    tap(toast(host), "Undo")
    expect(toast(host)).to_contain_text("Somebody else")
    assert corner.facts("Lotus", "state", "tables") == ["seated", ["T6"]]
