"""What hosts type is not lost or misread, whatever else goes on."""

import pytest
from browsing import fill, press
from hosting import row, toast
from playwright.sync_api import expect


def change_file(bistro, change, **more):
    stored = bistro.call("get_venue_file", venue=1234)
    change(stored["file"])
    bistro.call("update_venue", file=stored["file"], expected_revision=stored["revision"], **more)


def test_a_time_after_midnight_belongs_to_the_night_that_is_open(bistro, visitor):
    change_file(bistro, lambda file: file["shifts"][-1].update(last_seating="01:00"))
    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}?date=2026-11-20&new=booking")
    fill(host.locator(".panel"), {"Time": "0030", "Last name": "Owl", "Tables": "t1"})
    press(host, "Book")
    row(host, "Owl").get_by_role("link").click()
    fill(host.locator(".panel"), {"Time": "2330"})
    assert bistro.party("Owl")["date_time"] == "2026-11-21T00:30"
    press(host, "Save changes")
    expect(toast(host)).to_contain_text("11:30 PM on T1")
    assert bistro.party("Owl")["date_time"] == "2026-11-20T23:30"


def test_one_hosts_allergy_does_not_silently_replace_anothers(bistro, visitor):
    host, gpid = bistro.staff(visitor()), bistro.party("Taylor Test")["gpid"]
    host.goto(f"{bistro.stand}/guests/{gpid}")
    bistro.call("update_guest", gpid=gpid, allergies=["peanuts"])
    fill(host, {"Allergies": "kiwi"})
    press(host, "Save")
    expect(host.get_by_text("Somebody else has just made this “peanuts”")).to_be_visible()
    assert bistro.call("get_guest", gpid=gpid)["allergies"] == ["peanuts"]
    fill(host, {"Allergies": "kiwi, peanuts"})
    press(host, "Save")
    assert bistro.call("get_guest", gpid=gpid)["allergies"] == ["kiwi", "peanuts"]


def test_a_half_typed_allergy_outlives_other_buttons(bistro, visitor):
    host = bistro.staff(visitor())
    row(host, "Latecomer").get_by_role("link").click()
    fill(host.locator(".panel"), {"Allergies": "kiwi"})
    press(row(host, "Tardy"), "No-show")
    expect(toast(host)).to_contain_text("No-show")
    press(host.locator(".panel"), "Seat")
    expect(host.locator(".panel").get_by_role("button", name="Finish")).to_be_visible()
    press(host, "Save changes")
    expect(row(host, "Latecomer")).to_contain_text("Allergy: kiwi")


def test_a_request_too_large_for_any_table_gets_the_tables_that_a_host_names(bistro, visitor):
    guest = {"first_name": "Bo", "last_name": "Crowd", "email": "bo@example.com"}
    slot = {"venue": 1234, "date_time": "2026-11-20T19:00", "party_size": 19}
    bistro.call("request_reservation", allergies=["soy"], **guest, **slot)
    host = bistro.staff(visitor())
    expect(host.locator("#inbox")).to_contain_text("Allergy: soy")
    press(host, "Accept")
    expect(host.locator(".panel")).to_contain_text("bo@example.com")
    fill(host.locator(".panel"), {"Tables": "T20 + T21, T99"})
    host.get_by_label("Override").check()
    press(host, "Book this party")
    expect(host.get_by_role("alert")).to_contain_text("T99")
    fill(host.locator(".panel"), {"Tables": "T20 + T21, T22"})
    press(host, "Book this party")
    expect(host.locator(".panel")).to_have_count(0)
    assert bistro.party("Crowd")["tables"] == ["T20", "T21", "T22"]


def test_settings_can_be_saved_after_a_conflict_and_twins_get_their_own_ids(bistro, visitor):
    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}/settings/upgrades")
    change_file(bistro, lambda file: file.update(cuisine="Basque"))
    for _ in range(2):
        press(host, "Add a kind")
    for name in host.locator("[name$='].name']").all():
        name.fill("Cakes")
    for price in host.locator("[name$='].price']").all():
        price.fill("5")
    press(host, "Save")
    expect(host.get_by_role("alert")).to_contain_text("Somebody else")
    press(host, "Save")
    expect(host.get_by_role("status")).to_have_text("Saved.")
    file = bistro.call("get_venue_file", venue=1234)["file"]
    assert file["cuisine"] == "Basque"
    assert [category["name"] for category in file["upgrade_categories"][-2:]] == ["Cakes"] * 2


def test_a_guests_second_try_keeps_what_the_restaurant_changed(bistro, visitor):
    guest = {"first_name": "Bo", "last_name": "Twice", "email": "bo@example.com"}
    made = bistro.call(
        "book_reservation", venue=1234, date_time="2026-11-20T19:00", party_size=2, **guest
    )
    page, number = visitor(), made["confirmation_number"]
    page.goto(f"{bistro.url}/manage/{number}/{made['manage_token']}")
    bistro.call("modify_reservation", confirmation_number=number, date_time="2026-11-20T20:00")
    fill(page, {"Guests": "3"})
    press(page, "Change the booking")
    expect(page.get_by_role("alert")).to_contain_text("has changed")
    press(page, "Change the booking")
    stored = bistro.party("Twice")
    assert (stored["date_time"], stored["party_size"]) == ("2026-11-20T20:00", 3)


def panel_of(bistro, host, name):
    row(host, name).get_by_role("link").click()
    expect(host.locator(".panel")).to_contain_text(name)
    return host.locator(".panel"), bistro.party(name)["confirmation_number"]


@pytest.mark.parametrize("button", ["Send", "Seat"])
def test_a_draft_that_outlives_another_button_does_not_replace_anothers_allergy(
    bistro, visitor, button
):
    host = bistro.staff(visitor())
    panel, number = panel_of(bistro, host, "Latecomer")
    fill(panel, {"Allergies": "gluten", "Write to the guest": "See you soon"})
    bistro.call("modify_reservation", confirmation_number=number, allergies=["peanuts"])
    press(panel, button)
    expect(panel.locator(".chip.danger")).to_have_text("Allergy: peanuts")
    expect(panel.get_by_label("Allergies")).to_have_value("gluten")
    press(host, "Save changes")
    expect(panel).to_contain_text("Somebody else has just made this “peanuts”")
    assert bistro.party("Latecomer")["allergies"] == ["peanuts"]
    fill(panel, {"Allergies": "gluten, peanuts"})
    press(host, "Save changes")
    expect(row(host, "Latecomer")).to_contain_text("Allergy: gluten, peanuts")


def test_a_refused_save_keeps_its_warning_and_a_half_written_message(bistro, visitor):
    host = bistro.staff(visitor())
    panel, number = panel_of(bistro, host, "Latecomer")
    fill(panel, {"Allergies": "gluten", "Write to the guest": "See you"})
    bistro.call("modify_reservation", confirmation_number=number, allergies=["peanuts"])
    press(host, "Save changes")
    expect(panel).to_contain_text("Somebody else has just made this “peanuts”")
    expect(panel.get_by_label("Write to the guest")).to_have_value("See you")
    expect(panel.get_by_label("Allergies")).to_have_value("gluten")


def test_a_draft_is_saved_beside_anothers_change_to_another_field(bistro, visitor):
    host = bistro.staff(visitor())
    panel, number = panel_of(bistro, host, "Latecomer")
    fill(panel, {"Staff notes": "By the door", "Write to the guest": "See you soon"})
    bistro.call("modify_reservation", confirmation_number=number, allergies=["peanuts"])
    press(panel, "Send")
    expect(panel).to_contain_text("Us: See you soon")
    press(host, "Save changes")
    expect(row(host, "Latecomer")).to_contain_text("By the door")
    assert bistro.party("Latecomer")["allergies"] == ["peanuts"]
