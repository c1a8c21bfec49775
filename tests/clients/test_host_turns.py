"""Who really has a table: parties that come early or late, stay on, or sit at joined tables."""

import pytest
from browsing import fill
from hosting import (
    TODAY,
    TOMORROW,
    TURN_MINUTES,
    bar,
    item,
    open_party,
    panel,
    row,
    show_view,
    table,
    tap,
    toast,
)
from playwright.sync_api import expect


def minutes_from_now(page, thing):
    """Where a bar of the timeline starts and ends on the screen, against the line for now."""
    scale = int(page.locator(".timeline").get_attribute("data-scale"))
    now, box = page.locator(".lane .now").first.bounding_box()["x"], thing.bounding_box()
    return [(x - now) / scale for x in (box["x"], box["x"] + box["width"])]


def about(minutes):
    """A bar has a border, and a gap before the next."""
    return pytest.approx(minutes, abs=1.5)


def test_a_party_seated_an_hour_late_has_its_table_for_a_whole_turn(corner, host):
    corner.advance(40)
    host.goto(corner.stand)
    tap(row(host, "Tardy"), "Seat")
    expect(row(host, "Tardy")).to_contain_text("until 8:30 PM")
    show_view(host, "Timeline")
    assert minutes_from_now(host, bar(host, "Tardy")) == about([0, TURN_MINUTES])

    host.goto(f"{corner.stand}?new=booking")
    fill(panel(host), {"Time": "1945", "Last name": "Hopper", "Tables": "T2"})
    tap(host, "Book")
    expect(panel(host).get_by_role("alert")).to_contain_text("Tardy")
    fill(panel(host), {"Time": "2030"})
    tap(host, "Book")
    expect(toast(host)).to_contain_text("Hopper, 2 at 8:30 PM on T2")


def test_the_timeline_shows_early_and_over_time_parties_at_their_tables(corner, host):
    corner.advance(70)
    corner.change("Topaz", state="seated", tables=["T6"])
    corner.advance(10)
    host.goto(f"{corner.stand}?view=timeline")
    assert minutes_from_now(host, bar(host, "Topaz"))[0] == about(-10)
    start, end = minutes_from_now(host, bar(host, "Elder"))
    assert start == about(-130) and end > 0
    expect(host.locator(".lane a", has_text="Elder")).to_contain_class("over")


def test_seated_parties_blocks_and_the_door_list_outlast_midnight(corner, host):
    corner.advance(5 * 60 + 30)
    period = {"date_time": f"{TODAY}T23:50", "duration_minutes": 12 * 60}
    corner.call("block_tables", venue=1234, tables=["T8"], reason="Wet paint", **period)
    corner.call("seat_walk_in", venue=1234, party_size=2, last_name="Owl", tables=["T6"])
    corner.add_to_door("Varga")
    host.goto(corner.stand)
    corner.advance(20)
    expect(host.locator(".count")).to_contain_text("now 12:10 AM")
    expect(row(host, "Owl").get_by_role("button", name="Finish")).to_be_visible()
    expect(item(host, "Varga")).to_contain_text("Waited 20 of 30 min")
    tap(item(host, "Varga"), "Seat")
    expect(row(host, "Varga").get_by_role("button", name="Finish")).to_be_visible()

    corner.advance(11 * 60)
    expect(host.get_by_role("heading", level=1)).to_have_text("Fri, Nov 13")
    expect(item(host, "Wet paint")).to_be_visible()
    show_view(host, "Timeline")
    expect(host.locator(".lane[data-table=T6]")).to_contain_text("Owl")
    expect(host.locator(".lane[data-table=T8]")).to_contain_text("Wet paint")
    show_view(host, "Floor")
    expect(table(host, "T6")).to_contain_text("Owl")
    expect(table(host, "T8")).to_contain_class("blocked")
    tap(row(host, "Owl"), "Finish")
    expect(table(host, "T6")).to_contain_class("free")
    assert corner.service()["date"] == TOMORROW


def test_joined_tables_follow_a_party_that_is_moved_resized_and_restored(corner, host, finger):
    joined = ["T6", "T7"]
    corner.book("Crowd", 7, "19:00", "T6", tables=joined, override=True)
    host.goto(f"{corner.stand}?view=timeline")
    finger.drag_by(bar(host, "Crowd").first, 60, 0)
    expect(toast(host)).to_contain_text("Crowd, 7 at 7:30 PM")
    assert corner.party("Crowd")["tables"] == joined

    show_view(host, "List")
    for edit, notice in [({"Time": "2000"}, "7 at 8:00 PM"), ({"Guests": "8"}, "8 at 8:00 PM")]:
        fill(open_party(host, "Crowd"), edit)
        tap(host, "Save changes")
        expect(toast(host)).to_contain_text(notice)
        assert corner.party("Crowd")["tables"] == joined

    open_party(host, "Crowd").get_by_text("Cancel this booking").tap()
    tap(host, "Cancel, with no fee")
    expect(toast(host)).to_contain_text("Cancelled")
    host.get_by_text("Finished or cancelled").tap()
    tap(open_party(host, "Crowd"), "Restore")
    expect(toast(host)).to_contain_text("Confirmed")
    assert corner.facts("Crowd", "party_size", "tables") == [8, joined]


def test_a_refusal_names_who_is_in_the_way(corner, host, finger):
    corner.change("Briar", tables=["T6"])
    host.goto(f"{corner.stand}?view=floor")
    for to, words in [("T4", "Elder, 4 at 5:30 PM on T4 is seated"), ("T6", "Briar, 4 at 6:45 PM")]:
        finger.drag(row(host, "Lotus").get_by_role("link"), table(host, to))
        expect(toast(host)).to_contain_text(words)
    assert corner.facts("Lotus", "state", "tables") == ["confirmed", ["T3"]]


def test_seating_a_party_late_names_whoever_must_now_wait_and_does_not_hide_them(corner, host):
    corner.change("Topaz", tables=["T3"])
    corner.advance(120)
    host.goto(corner.stand)
    tap(row(host, "Lotus"), "Seat")
    expect(toast(host)).to_contain_text("Topaz, 2 at 9:00 PM on T3 will have to wait")
    show_view(host, "Timeline")
    late, waiting = (bar(host, name).bounding_box() for name in ["Lotus", "Topaz"])
    assert waiting["y"] >= late["y"] + late["height"]
