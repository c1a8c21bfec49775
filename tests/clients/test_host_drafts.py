"""What is typed for one party never ends up on another, and is never saved unawares."""

import pytest
from browsing import fill
from hosting import TOMORROW, follow, open_party, panel, row, table, tap, toast
from playwright.sync_api import expect


def expect_values(host, **values):
    for name, value in values.items():
        expect(panel(host).locator(f"[name={name}]")).to_have_value(value)


def choose_guest(host, name):
    fill(panel(host), {"Last name": name})
    host.locator("#suggested-guests").get_by_role("button", name=name).tap()
    expect(host.get_by_role("button", name="Not this guest")).to_be_visible()


@pytest.fixture
def new_booking(corner, host):
    host.goto(f"{corner.stand}?new=booking&date={TOMORROW}")
    fill(panel(host), {"Time": "1900"})


def test_a_second_guest_gets_nothing_of_the_first(corner, host, new_booking):
    corner.call("seat_walk_in", venue=1234, party_size=2, last_name="Dunne", phone="+12125550199")
    choose_guest(host, "O'Brien")
    fill(panel(host), {"Last name": "Du"})
    expect_values(host, first_name="", phone="", email="", gpid="")
    fill(panel(host), {"Email": "left@example.com"})
    choose_guest(host, "Dunne")
    expect_values(host, first_name="", phone="+12125550199", email="")


def test_a_namesake_with_another_email_is_another_guest(corner, host, new_booking):
    first = corner.party("Lotus")["gpid"]
    choose_guest(host, "Lotus")
    host.reload()
    fill(panel(host), {"Email": "namesake@example.com"})
    tap(host, "Book")
    expect(row(host, "Jo Lotus")).to_be_visible()
    expect(row(host, "Jo Lotus")).not_to_contain_text("shellfish")
    (made,) = corner.service(date=TOMORROW)["reservations"]
    assert made["gpid"] != first


def test_a_chosen_guest_can_be_taken_back(host, new_booking):
    choose_guest(host, "O'Brien")
    tap(host, "Not this guest")
    expect_values(host, first_name="", last_name="", phone="", email="", gpid="", time="1900")


def test_a_typed_date_says_that_it_is_not_the_day_shown(host, new_booking):
    fill(panel(host), {"Date": "2026-11-14"})
    expect(panel(host)).to_contain_text("This is for Sat, Nov 14, not the day shown.")
    follow(host, "The day after")
    expect(panel(host)).not_to_contain_text("not the day shown")


def test_a_tap_on_a_table_starts_afresh_and_a_restored_draft_is_marked(corner, host):
    host.goto(f"{corner.stand}?view=floor&new=walk-in")
    fill(panel(host), {"Tables": "T6", "Guests": "4", "Name": "Dunne", "Allergies": "kiwi"})
    table(host, "T7").tap()
    expect_values(host, tables="T7", party_size="2", last_name="", allergies="")
    expect(host.get_by_text("You typed this earlier.")).to_be_hidden()
    follow(host, "Walk-in")
    expect_values(host, tables="T6", last_name="Dunne")
    expect(host.get_by_text("You typed this earlier.")).to_be_visible()
    follow(host, "Clear")
    expect_values(host, tables="", party_size="2", last_name="", allergies="")
    expect(host.get_by_text("You typed this earlier.")).to_be_hidden()


def test_a_partys_edits_go_with_its_panel(corner, host):
    host.goto(corner.stand)
    fill(open_party(host, "Briar"), {"Guests": "3", "Time": "2100"})
    expect(panel(host).locator(".sitting")).to_have_text("6:45 PM · 4 covers · table T5")
    host.go_back()
    expect(panel(host)).to_have_count(0)
    fill(open_party(host, "Briar"), {"Staff notes": "A birthday"})
    tap(host, "Save changes")
    expect(toast(host)).to_contain_text("Briar, 4 at 6:45 PM")


def test_a_refusal_stays_while_the_panel_shows_others_changes(corner, host):
    host.goto(corner.stand)
    fill(open_party(host, "Lotus"), {"Guests": "3", "Tables": "T2", "Time": "1500"})
    tap(host, "Save changes")
    problem = panel(host).get_by_role("alert")
    words = problem.inner_text()
    corner.change("Lotus", allergies=["peanuts"])
    expect(panel(host)).to_contain_text("Allergy: peanuts")
    expect_values(host, allergies="peanuts", party_size="3", time="1500")
    expect(problem).to_have_text(words)
    expect(panel(host).get_by_label("Override")).to_be_visible()
