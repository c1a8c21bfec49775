"""The phone rings: finding a party, and taking a booking while other things go on."""

import re

from browsing import fill
from hosting import (
    TOMORROW,
    follow,
    item,
    open_party,
    panel,
    row,
    show_view,
    tap,
    toast,
)
from playwright.sync_api import expect


def field(page, label):
    return panel(page).get_by_label(re.compile(rf"^\s*{label}")).first


def test_a_half_typed_booking_outlives_other_views_days_panels_and_pages(corner, host):
    typed = {"Guests": "3", "Time": "2100", "Last name": "Hopper", "Allergies": "kiwi"}

    def expect_typed():
        for label, value in typed.items():
            expect(field(host, label)).to_have_value(value)

    host.goto(f"{corner.stand}?new=booking")
    fill(panel(host), typed)
    show_view(host, "Timeline")
    expect_typed()
    follow(host, "The day after")
    expect(host.get_by_role("heading", level=1)).to_have_text("Fri, Nov 13")
    expect_typed()
    follow(host, "Today")
    follow(host, "Walk-in")
    expect(field(host, "Name")).to_have_value("")
    follow(host, "New booking")
    expect_typed()
    follow(host, "Guests")
    host.wait_for_url("**/guests")
    follow(host, "Service")
    follow(host, "New booking")
    expect_typed()
    tap(host, "Book")
    expect(row(host, "Hopper")).to_contain_text("Allergy: kiwi")
    follow(host, "New booking")
    expect(field(host, "Last name")).to_have_value("")


def test_an_open_panel_shows_others_changes_and_keeps_what_is_typed(corner, host):
    host.goto(corner.stand)
    open_party(host, "Topaz")
    field(host, "Staff notes").tap()
    host.keyboard.type("By the ")
    corner.change("Topaz", allergies=["peanuts"], party_size=1)
    expect(panel(host)).to_contain_text("Allergy: peanuts")
    expect(field(host, "Guests")).to_have_value("1")
    host.keyboard.type("window")
    expect(field(host, "Staff notes")).to_have_value("By the window")


def test_back_stays_in_service_and_a_reload_keeps_the_panel(corner, host):
    host.goto(corner.stand)
    open_party(host, "Topaz")
    show_view(host, "Timeline")
    host.reload()
    expect(panel(host)).to_contain_text("Topaz")
    host.go_back()
    expect(row(host, "Topaz")).to_be_visible()
    expect(panel(host)).to_contain_text("Topaz")
    host.go_back()
    expect(panel(host)).to_have_count(0)
    expect(row(host, "Topaz")).to_be_visible()


def test_find_knows_phones_spellings_finished_parties_and_other_days(corner, host):
    host.goto(f"{corner.stand}?new=booking&date=2026-11-20")
    fill(panel(host), {"Time": "1900", "Last name": "Nameonly"})
    tap(host, "Book")
    expect(toast(host)).to_contain_text("Nameonly")
    host.goto(corner.stand)
    find = host.get_by_label("Find a party")
    for words, name in [
        ("(212) 555-0142", "Jo O'Brien"),
        ("jade", "Jo Jade"),
        ("obrien", "Jo O'Brien"),
        ("nameonly", "Nameonly"),
        ("0142", "Jo O'Brien"),
    ]:
        find.fill(words)
        expect(host.locator("li.party .who > b")).to_have_text([name])
        expect(row(host, name)).to_be_visible()
    find.fill("zebra")
    expect(host.get_by_text("Nothing found for “zebra”.")).to_be_visible()
    find.fill("")
    expect(row(host, "Tardy")).to_be_visible()


def test_a_request_shows_its_wheelchair_and_diets(corner, host):
    corner.add_request("Crowd", needs=["wheelchair"], dietary=["vegan"])
    host.goto(corner.stand)
    item(host, "Crowd").get_by_role("link").tap()
    for place in [panel(host), item(host, "Crowd")]:
        expect(place.locator(".chip")).to_contain_text(["wheelchair", "vegan"], ignore_case=True)


def test_the_form_offers_free_times_as_the_party_is_typed(corner, host):
    evening = {"date_time": f"{TOMORROW}T19:00", "duration_minutes": 60}
    corner.call("block_tables", venue=1234, tables=["T4", "T5", "T6", "T7", "T8"], **evening)
    host.goto(f"{corner.stand}?new=booking&date={TOMORROW}")
    times = host.get_by_role("group", name="Free times")
    seven, eight = (times.get_by_role("button", name=clock) for clock in ["7:00", "8:00"])
    expect(seven).not_to_contain_class("taken")
    fill(panel(host), {"Guests": "4", "Last name": "Hopper"})
    expect(seven).to_contain_class("taken")
    seven.tap()
    expect(panel(host)).to_contain_text("7:00 PM: No table is free then.")
    expect(eight).not_to_contain_class("taken")
    eight.tap()
    tap(host, "Book")
    expect(toast(host)).to_contain_text("Hopper, 4 at 8:00 PM")
    assert corner.party("Hopper")["date_time"] == f"{TOMORROW}T20:00"


def test_the_form_finds_a_guest_and_books_an_area_and_an_upgrade(corner, host):
    gpid = corner.party("O'Brien")["gpid"]
    host.goto(f"{corner.stand}?new=booking&date={TOMORROW}")
    guests = host.locator("#suggested-guests").get_by_role("button")
    fill(panel(host), {"Last name": "lot"})
    expect(guests).to_contain_text(["Jo Lotus"])
    fill(panel(host), {"Last name": "", "Phone": "555 0142"})
    expect(guests).to_contain_text(["Jo O'Brien"])
    guests.tap()
    expect(field(host, "Email")).to_have_value("obrien@example.com")
    fill(panel(host), {"Time": "1900", "A candle": "2"})
    field(host, "Area").select_option("patio")
    tap(host, "Book")
    expect(row(host, "O'Brien")).to_contain_text("2 × A candle")
    (made,) = corner.service(date=TOMORROW)["reservations"]
    assert (made["gpid"], made["area"], made["upgrades"][0]["quantity"]) == (gpid, "patio", 2)


def test_the_form_shows_an_allergy_of_earlier_bookings_and_takes_a_bare_hour(corner, host):
    corner.book("Curie", 2, "21:00", "T6", allergies=["eggs"])
    host.goto(f"{corner.stand}?new=booking&date={TOMORROW}")
    fill(panel(host), {"Time": "7", "Last name": "Curie"})
    expect(host.locator("#suggested-guests")).to_contain_text("Allergy on earlier bookings: eggs")
    tap(host, "Book")
    expect(toast(host)).to_contain_text("Curie, 2 at 7:00 PM")


def test_the_month_shows_how_full_each_day_is_and_leads_to_it(corner, host):
    corner.book("Hopper", 4, "19:00", "T6", date_time="2026-11-20T19:00")
    host.goto(corner.stand)
    show_view(host, "Month")
    today, later, empty = (host.locator(f"#day-2026-11-{day}") for day in [12, 20, 21])
    expect(today).to_contain_text("21 covers")
    expect(later).to_contain_text("4 covers")
    expect(empty).not_to_contain_text("covers")
    percents = [int(re.search(r"(\d+)% full", it.inner_text())[1]) for it in [today, later]]
    assert percents[0] > percents[1] > 0
    later.tap()
    expect(row(host, "Hopper")).to_be_visible()
