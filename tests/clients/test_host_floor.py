"""The floor, the shifts and their sections."""

import pytest
from browsing import DESKTOP, TABLET, Bistro, fill, press
from hosting import VENUE, choose_from_more, follow, item, panel, row, sign_in, table, tap, toast
from playwright.sync_api import expect


def test_a_table_shows_its_party_progress_allergy_and_who_is_next(corner, host):
    host.goto(f"{corner.stand}?view=floor")
    expect(table(host, "T1").locator(".name")).to_have_text("Marsh")
    expect(table(host, "T1").locator(".next")).to_contain_text("› 8:00")
    expect(host.locator(".room [data-table]:has(.allergy) .name")).to_have_text(["Lotus"])
    gone, whole = (table(host, "T1").locator(it).bounding_box() for it in [".gone", ".turn"])
    assert round(90 * gone["width"] / whole["width"] / 5) * 5 == 35

    corner.call("mark_party", confirmation_number=number(corner, "Briar"), arrived=True)
    corner.call("mark_party", confirmation_number=number(corner, "Marsh"), bill_paid=True)
    colours = {"T1": "paid", "T2": "late", "T3": "due", "T4": "seated", "T5": "arrived"}
    for name, colour in (colours | {"T6": "free"}).items():
        expect(table(host, name)).to_contain_class(colour)


def number(corner, name):
    return corner.party(name)["confirmation_number"]


@pytest.mark.parametrize("size", [TABLET, DESKTOP], ids=["tablet", "desktop"])
def test_a_small_floor_is_all_in_sight_even_under_a_notice(corner, visitor, size):
    page = visitor(size)
    sign_in(page, corner)
    page.goto(f"{corner.stand}?view=floor")
    press(row(page, "Lotus"), "Seat")
    expect(toast(page)).to_contain_text("Seated")
    for name in [it["id"] for it in VENUE["tables"]]:
        expect(table(page, name)).to_be_in_viewport(ratio=0.99)
        table(page, name).click(trial=True, timeout=3000)


def test_a_tap_on_a_table_opens_its_party_or_seats_a_walk_in(corner, host):
    host.goto(f"{corner.stand}?view=floor")
    table(host, "T4").tap()
    expect(panel(host).get_by_role("heading", name="Elder")).to_be_visible()
    table(host, "T7").tap()
    expect(panel(host).get_by_label("Tables")).to_have_value("T7")
    fill(panel(host), {"Guests": "3", "Name": "Dunne"})
    tap(host, "Seat now")
    expect(table(host, "T7")).to_contain_text("Dunne")


def test_the_first_tap_on_a_table_replaces_a_partys_tables(corner, host):
    host.goto(f"{corner.stand}?view=floor")
    table(host, "T5").tap()
    tables = panel(host).get_by_label("Tables")
    tables.tap()
    for name in ["T7", "T8"]:
        table(host, name).tap()
    expect(tables).to_have_value("T7, T8")


@pytest.mark.parametrize("size", [TABLET, {"width": 768, "height": 1024}], ids=["wide", "upright"])
def test_each_part_of_a_long_list_is_one_tap_away_beside_the_floor(corner, visitor, size):
    for n in range(20):
        corner.add_to_door(f"Door{n:02}")
    page = visitor(size, has_touch=True)
    sign_in(page, corner)
    page.goto(f"{corner.stand}?view=floor")
    assert item(page, "Door00").bounding_box()["height"] < 50
    for link, first in [
        ("Seated 2", row(page, "Elder")),
        ("To come 5", row(page, "Tardy")),
        ("Door 20", item(page, "Door00")),
    ]:
        follow(page, link)
        expect(first).to_be_in_viewport(ratio=0.99)
        expect(table(page, "T1")).to_be_in_viewport(ratio=0.99)
    tap(item(page, "Door00"), "Gone")
    expect(toast(page)).to_contain_text("Door00, 2: gone")


def test_a_shift_narrows_the_list_the_covers_and_the_sheet(corner, host):
    host.goto(corner.stand)
    covers = host.locator(".count b")
    expect(covers).to_have_text("21 covers")
    follow(host, "Dinner")
    expect(covers).to_have_text("18 covers")
    expect(row(host, "Jade")).to_have_count(0)
    follow(host, "Lunch")
    expect(covers).to_have_text("3 covers")
    expect(row(host, "Topaz")).to_have_count(0)
    choose_from_more(host, "Shift sheet")
    expect(host.locator("tr[data-party]")).to_contain_text(["Jade"])
    expect(host.locator("tr[data-party]")).to_have_count(1)


def test_sections_count_their_covers_and_the_shifts_note_is_shown(corner, host):
    host.goto(f"{corner.stand}?view=floor")
    choose_from_more(host, "Shift note and sections")
    fill(panel(host), {"Note for": "No oysters", "Server 1": "Ana", "Server 2": "Ben"})
    tables = panel(host).get_by_label("Tables")
    tables.nth(0).fill("T1-T3")
    tables.nth(1).tap()
    for name in ["T4", "T5"]:
        table(host, name).tap()
    tap(host, "Save")
    expect(toast(host)).to_contain_text("Saved.")
    sections = host.locator(".sections li")
    expect(sections).to_have_text(["Ana 2 seated, 10 in all", "Ben 4 seated, 8 in all"])
    expect(host.locator(".shift-note")).to_have_text("Dinner No oysters")
    tap(row(host, "Briar"), "Seat")
    expect(sections.last).to_have_text("Ben 8 seated, 8 in all")
    choose_from_more(host, "Shift sheet")
    expect(host.locator(".sheet")).to_contain_text("Dinner: No oysters")
    expect(host.locator("tr", has_text="Briar")).to_contain_text("Ben")


def test_more_than_eight_rows_fit_on_a_tablet(sandbox, tablet):
    busy = Bistro(sandbox)
    sign_in(tablet, busy)
    tablet.goto(busy.stand)
    expect(tablet.locator("li.party").first).to_be_in_viewport(ratio=1)
    expect(tablet.locator("li.party").nth(8)).to_be_in_viewport(ratio=1)
