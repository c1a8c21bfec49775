"""When the book opens and closes, from the host stand and the guest's page."""

from browsing import PHONE, fill, press
from hosting import choose_from_more, toast
from playwright.sync_api import expect


def test_a_host_stops_a_shift_online_and_resumes_it(bistro, visitor):
    host, guest = bistro.staff(visitor(), scope="host"), visitor(PHONE)
    choose_from_more(host, "Stop online for Dinner")
    expect(toast(host)).to_contain_text("Online bookings are stopped")
    guest.goto(bistro.booking_page)
    expect(guest.get_by_text("has stopped taking online bookings")).to_be_visible()
    expect(guest.get_by_text("Join the waitlist")).to_have_count(0)
    choose_from_more(host, "Resume online for Dinner")
    expect(toast(host)).to_contain_text("Online bookings are open again")
    guest.reload()
    expect(guest.get_by_role("button", name="8:45 PM").first).to_be_visible()


def test_the_rules_set_in_settings_are_announced_to_guests(bistro, visitor):
    host, guest = bistro.staff(visitor()), visitor(PHONE)
    host.goto(f"{bistro.stand}/settings/policies")
    rules = {"Days ahead": "7", "A new day opens at": "09:00", "Guests change until": "48"}
    fill(host, rules | {"Table reset": "10"})
    host.get_by_label("Online bookings on the day").uncheck()
    press(host, "Save")
    guest.goto(bistro.booking_page)
    expect(guest.get_by_text("no online bookings on the day itself")).to_be_visible()
    expect(guest.get_by_text("Bookings open at 9:00 AM, 7 days ahead.")).to_be_visible()
    guest.goto(f"{bistro.booking_page}?date=2026-11-20")
    expect(guest.get_by_text("That day opens on")).to_contain_text("November 13")
    ada = {"first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}
    table = {"venue": 1234, "date_time": "2026-11-15T13:00", "party_size": 2}
    guest.goto(bistro.call("book_reservation", **table, **ada)["manage_url"])
    fill(guest, {"Guests": "3"})
    # The cut-off passes while the page is open.
    bistro.advance(20 * 60)
    press(guest, "Change the booking")
    expect(guest.get_by_role("alert")).to_contain_text("can no longer be done here")
    expect(guest.get_by_text("With under 48 hours to go")).to_be_visible()
    assert bistro.party("Lovelace")["party_size"] == 2
    expect(guest.get_by_label("Guests", exact=True)).to_have_count(0)


def test_the_second_tap_of_two_does_not_undo_a_stop(bistro, visitor):
    host = bistro.staff(visitor())
    choose_from_more(host, "Stop online for Dinner")
    expect(host.get_by_text("Dinner: stopped online")).to_be_visible()
    host.mouse.down(click_count=2)
    host.mouse.up(click_count=2)
    choose_from_more(host, "Stop online for Lunch")
    expect(host.get_by_text("Lunch: stopped online")).to_be_visible()
    host.locator("#menu summary").click()
    expect(host.get_by_role("button", name="Resume online for the day")).to_be_visible()
