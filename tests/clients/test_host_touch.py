"""Drags, swipes and double taps, by finger on a tablet."""

import pytest
from browsing import Bistro
from hosting import TODAY, bar, item, middle, panel, row, sign_in, table, toast
from playwright.sync_api import expect

SLOW_MS = 500


@pytest.fixture
def set_latency(finger):
    def set_to(milliseconds):
        conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        finger.devtools.send("Network.enable")
        finger.devtools.send(
            "Network.emulateNetworkConditions", conditions | {"latency": milliseconds}
        )

    yield set_to
    set_to(0)


def test_a_finger_moves_a_party_to_another_time_and_table_on_the_timeline(corner, host, finger):
    host.goto(f"{corner.stand}?view=timeline")
    lane = host.locator(".lane").first.bounding_box()["height"]
    finger.drag_by(bar(host, "Briar"), 60, lane)
    expect(toast(host)).to_contain_text("Briar, 4 at 7:15 PM on T6")
    assert corner.facts("Briar", "date_time", "tables") == [f"{TODAY}T19:15", ["T6"]]
    expect(panel(host)).to_have_count(0)

    finger.drag_by(bar(host, "Marsh"), 60, 6 * lane)
    expect(toast(host)).to_contain_text("Marsh, 2 at 5:45 PM on T7: Seated")


def test_a_finger_seats_parties_from_the_list_and_the_door_and_moves_one(corner, host, finger):
    corner.add_to_door("Varga")
    host.goto(f"{corner.stand}?view=floor")
    for name, source, to in [
        ("Lotus", row(host, "Lotus").get_by_role("link"), "T6"),
        ("Varga", item(host, "Varga").get_by_role("link"), "T7"),
        ("Elder", table(host, "T4"), "T8"),
    ]:
        finger.drag(source, table(host, to))
        expect(table(host, to)).to_contain_text(name)
        assert corner.facts(name, "state", "tables") == ["seated", [to]]
    expect(table(host, "T4")).to_contain_class("free")
    expect(panel(host)).to_have_count(0)
    assert corner.waiting() == []


@pytest.mark.parametrize("view", ["list", "floor"])
def test_a_vertical_swipe_scrolls_the_list_and_moves_nobody(sandbox, tablet, finger, view):
    busy = Bistro(sandbox)
    sign_in(tablet, busy)
    tablet.goto(f"{busy.stand}?view={view}")
    before, first = busy.call("get_service", venue=1234), row(tablet, "Tardy")
    expect(first).to_be_in_viewport()
    finger.swipe(row(tablet, "Gorse").get_by_role("link"), 0, -300)
    expect(first).not_to_be_in_viewport()
    expect(panel(tablet)).to_have_count(0)
    assert busy.call("get_service", venue=1234) == before


def test_a_swipe_from_a_party_scrolls_the_timeline_and_seats_nobody_on_the_floor(
    corner, host, finger
):
    before = corner.service()
    host.goto(f"{corner.stand}?view=timeline")
    left = middle(bar(host, "Briar"))[0]
    finger.swipe(bar(host, "Briar"), -120, 0)
    assert middle(bar(host, "Briar"))[0] < left - 60
    host.goto(f"{corner.stand}?view=floor")
    (x, y), (to_x, to_y) = middle(table(host, "T5")), middle(table(host, "T7"))
    finger.swipe(table(host, "T5"), to_x - x, to_y - y)
    expect(host.locator(".ghost, [aria-busy], .panel")).to_have_count(0)
    assert corner.service() == before


def test_a_party_that_is_lifted_and_put_down_stays_where_it_was(corner, host, finger):
    before = corner.service()
    host.goto(f"{corner.stand}?view=timeline")
    finger.drag_by(bar(host, "Briar"), 2, 2)
    expect(host.locator(".ghost, [aria-busy]")).to_have_count(0)
    assert corner.service() == before


def standing(corner):
    """Each party's state, whether it is booked or waiting."""
    service = corner.service()
    parties = service["reservations"] + service["enquiries"]
    return {party["last_name"]: party["state"] for party in parties}


@pytest.mark.parametrize(("gap_ms", "latency_ms"), [(80, 0), (300, 0), (300, SLOW_MS)])
def test_a_double_tap_hits_only_one_party(corner, host, finger, set_latency, gap_ms, latency_ms):
    for name in ["Varga", "Dunne"]:
        corner.add_to_door(name)
    for name in ["Crowd", "Throng"]:
        corner.add_request(name)
    host.goto(corner.stand)
    set_latency(latency_ms)
    for place, name, words in [
        (row, "Elder", "Finish"),
        (item, "Crowd", "Decline"),
        (row, "Lotus", "Seat"),
        (item, "Varga", "Gone"),
    ]:
        before = standing(corner)
        button = place(host, name).get_by_role("button", name=words)
        button.tap(trial=True)
        finger.double_tap(button, gap_ms)
        expect(toast(host).locator("[data-done]")).to_contain_text(name)
        expect(host.locator(".shield, [aria-busy]")).to_have_count(0)
        expect(panel(host)).to_have_count(0)
        after = standing(corner)
        assert [one for one in before if after.get(one) != before[one]] == [name]


def test_quick_taps_on_two_rows_are_both_done_on_a_slow_line(corner, host, finger, set_latency):
    host.goto(corner.stand)
    names = ["Lotus", "Briar"]
    points = [middle(row(host, name).get_by_role("button", name="Seat")) for name in names]
    set_latency(2 * SLOW_MS)
    for point in points:
        finger.tap_at(point)
    for name in names:
        expect(row(host, name).get_by_role("button", name="Finish")).to_be_visible()
        assert corner.party(name)["state"] == "seated"
