"""The pages for diners, in a browser."""

import json
import re

import httpx2
from browsing import PHONE, fill, press
from conftest import plain_text
from icalendar import Calendar
from playwright.sync_api import expect

ADA = {"First name": "Ada", "Last name": "Lovelace", "Email": "ada@example.com"}


def test_a_guest_books_with_no_scripts_and_a_mistake_keeps_what_was_typed(bistro, visitor):
    file = bistro.call("get_venue_file", venue=1234)["file"]
    cake = {"id": "cake", "name": "Cake", "price": 12}
    bistro.call(
        "update_venue",
        file=file
        | {"upgrade_categories": [{"id": "treats", "name": "Treats", "upgrades": [cake]}]},
    )
    page = visitor(PHONE, java_script_enabled=False)
    page.goto(bistro.url)
    page.get_by_role("link", name="Starter Bistro").click()
    fill(page, {"Date": "2026-11-14"})
    press(page, "Show times")
    page.get_by_text("Window", exact=True).click()
    press(page.locator("details", has_text="Window"), "7:00 PM")
    expect(page.get_by_role("timer")).to_contain_text("5:00")
    page.get_by_text("Allergies, diets and needs").click()
    page.get_by_label("Tree nuts").check()
    fill(
        page, ADA | {"Phone": "12", "Cake": "1", "Other allergies": "kiwi", "Anything": "<b>Hi</b>"}
    )
    press(page, "Book this table")
    expect(page.get_by_role("alert")).to_contain_text("Please give a whole phone number")
    expect(page.get_by_label(re.compile(r"^\s*Phone"))).to_have_attribute("aria-invalid", "true")
    fill(page, {"Phone": "(212) 555-0123"})
    bistro.advance(6)
    press(page, "Book this table")
    expect(page.get_by_role("link", name="Add to calendar")).to_be_visible()
    page.reload()
    (party,) = bistro.call("list_venue_reservations", venue=1234, query="Lovelace")["reservations"]
    stored = [party[field] for field in ["area", "allergies", "special_request", "source"]]
    assert stored == ["window", ["tree_nuts", "kiwi"], "<b>Hi</b>", "Booking page"]
    assert party["upgrades"][0]["upgrade_id"] == "cake"
    link = page.get_by_role("link", name="Add to calendar").get_attribute("href")
    (event,) = Calendar.from_ical(page.request.get(f"{bistro.url}/{link}").text()).events
    assert event.start.isoformat() == "2026-11-15T00:00:00+00:00"


def test_a_large_party_sends_a_request_and_another_joins_the_waitlist(bistro, visitor):
    file = bistro.call("get_venue_file", venue=1234)["file"]
    for shift in file["shifts"]:
        shift["restrictions"] = [{"from_party_size": 8, "request_only": True}]
    bistro.call("update_venue", file=file)
    page = visitor(PHONE)
    page.goto(f"{bistro.booking_page}?date=2026-11-14")
    page.get_by_label("Party").select_option("8")
    press(page, "7:00 PM Request")
    fill(page, ADA)
    press(page, "Send the request")
    expect(page.get_by_text("This is not a booking yet")).to_be_visible()
    page.goto(f"{bistro.booking_page}?date=2026-11-14")
    page.get_by_text("Wait for another time").click()
    page.get_by_label("The time").select_option(label="7:00 PM")
    press(page, "Join the waitlist")
    fill(page, ADA)
    press(page, "Join the waitlist")
    expect(page.get_by_role("heading", name="You are on the waitlist")).to_be_visible()
    enquiries = bistro.call("list_enquiries", venue=1234)["enquiries"]
    assert [(e["kind"], e["party_size"]) for e in enquiries] == [("request", 8), ("waitlist", 2)]


def test_a_wait_that_is_booked_at_once_says_so(bistro, visitor):
    page = visitor(PHONE)
    page.goto(f"{bistro.booking_page}?date=2026-11-14")
    page.get_by_text("Wait for another time").click()
    page.get_by_label("The time").select_option(label="7:00 PM")
    press(page, "Join the waitlist")
    fill(page, ADA)
    page.get_by_label("Book it for me").check()
    press(page, "Join the waitlist")
    expect(page.get_by_role("heading", name="Your table is booked")).to_be_visible()
    assert bistro.party("Lovelace")["state"] == "confirmed"


def test_the_booking_page_is_light_and_works_in_another_sites_frame(bistro, visitor, server):
    page, replies = visitor(PHONE), []
    page.on("response", replies.append)
    page.goto(f"{bistro.booking_page}?date=2026-11-14")
    assert sum(len(reply.body()) for reply in replies) < 100_000
    data = json.loads(page.locator("script[type='application/ld+json']").text_content())
    assert (data["@type"], data["acceptsReservations"]) == ("Restaurant", bistro.booking_page)
    page.goto(server.receiver.url)
    page.set_content(f'<iframe src="{bistro.booking_page}" width="380" height="760"></iframe>')
    frame = page.frame_locator("iframe")
    press(frame, "9:00 PM")
    fill(frame, ADA)
    press(frame, "Book this table")
    expect(frame.get_by_role("heading", name="Your table is booked")).to_be_visible()


def test_facts_go_from_settings_to_the_booking_page_as_text(bistro, visitor):
    page = bistro.staff(visitor())
    page.goto(f"{bistro.stand}/settings/details")
    press(page, "Add a fact")
    fill(page, {"Link to the menu": "https://example.com/menu", "Topic": "dogs"})
    fill(page, {"What to tell guests": "<b>Small</b> ones"})
    press(page, "Save")
    page.goto(bistro.booking_page)
    expect(page.get_by_role("definition")).to_have_text("<b>Small</b> ones")
    menu = page.get_by_role("link", name="See the menu")
    expect(menu).to_have_attribute("href", "https://example.com/menu")


def test_past_the_allowance_a_guest_confirms_by_the_link_in_their_mail(server, visitor, day):
    for n, time in enumerate(["17:30", "19:30", "21:30"] * 3):
        guest = {"first_name": "A", "last_name": f"No{n}", "email": f"no{n}@example.com"}
        slot = {"venue": "juniper-room", "date_time": f"{day}T{time}", "party_size": 2}
        httpx2.post(f"{server.url}/api/actions/book_reservation", json=slot | guest)
    page = visitor(PHONE)
    page.goto(f"{server.url}/r/juniper-room?date={day}&party_size=2")
    page.locator("button[name=choice]").first.click()
    fill(page, {"First name": "Ada", "Last name": "Late", "Email": "late@example.com"})
    press(page, "Book this table")
    expect(page.get_by_role("heading", name="One more step")).to_be_visible()
    [mail] = server.mail.wait_for("late@example.com")
    page.goto(re.search(r"http\S+", plain_text(mail)).group())
    press(page, "Yes, book it")
    page.wait_for_url("**/manage/**")
    page.go_back()
    [booked] = server.call("list_venue_reservations", venue="juniper-room", query="Late")[
        "reservations"
    ]
    assert (booked["state"], booked["source"]) == ("confirmed", "Booking page")
