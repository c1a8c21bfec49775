"""What the pages for diners say of money and of needs, before and after a guest agrees."""

import httpx2
from browsing import PHONE, fill, press
from playwright.sync_api import expect

ADA = {"first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}
MENU = {"id": "tasting", "name": "Tasting menu", "price": 50, "prepaid": True}
MENUS = [{"id": "m", "name": "Menus", "min_quantity_type": "NUMBER_OF_GUESTS", "upgrades": [MENU]}]


def change_venue(bistro, for_each_shift=None, **rules):
    file = bistro.call("get_venue_file", venue=1234)["file"] | {"cancellation": None} | rules
    file["shifts"] = [shift | (for_each_shift or {}) for shift in file["shifts"]]
    bistro.call("update_venue", file=file)


def open_form(bistro, page):
    page.goto(f"{bistro.booking_page}?date=2026-11-14&party_size=2")
    press(page, "7:00 PM")
    return page


def book_paying(bistro, date_time, **more):
    order = {"venue": 1234, "date_time": date_time, "party_size": 4, **ADA, **more}
    refusal = httpx2.post(f"{bistro.url}/api/actions/book_reservation", json=order).json()["error"]
    httpx2.post(refusal["payment_url"], data={"card": "approved"})
    number = bistro.party("Lovelace")["confirmation_number"]
    return f"{bistro.url}/manage/{number}/{refusal['payment']['manage_token']}"


def test_the_form_names_a_shifts_deposit_and_a_prepaid_menu(bistro, visitor):
    change_venue(bistro, {"deposit_per_person": 15})
    page = open_form(bistro, visitor(PHONE))
    expect(page.get_by_text("$30.00 is paid in advance")).to_be_visible()
    change_venue(bistro, {"deposit_per_person": 0}, upgrade_categories=MENUS)
    open_form(bistro, page)
    expect(page.get_by_text("is kept if you cancel with under 24 hours")).to_be_visible()
    expect(page.get_by_text("Cancelling is free")).to_have_count(0)


def test_a_guest_is_warned_of_an_allergy_and_that_no_text_will_come(bistro, visitor):
    change_venue(bistro, cannot_cater_for=["nuts"])
    page = open_form(bistro, visitor(PHONE))
    fill(page, {"First name": "Ada", "Last name": "Lovelace", "Phone": "212 555 0123"})
    page.get_by_text("Allergies, diets and needs").click()
    page.get_by_label("Peanuts").check()
    press(page, "Book this table")
    expect(page.get_by_role("note")).to_contain_text(["cannot cater for: nuts", "sends no texts"])


def test_a_late_change_asks_first_and_counts_once(bistro, visitor):
    change_venue(bistro, deposit={"per_person": 10, "refundable_until_hours": 72})
    page = visitor(PHONE)
    page.goto(book_paying(bistro, "2026-11-14T19:00"))
    fill(page, {"Date and time": "2026-11-28T19:00"})
    press(page, "Change the booking")
    expect(page.get_by_role("alert")).to_contain_text("costs at least $40.00")
    assert bistro.party("Lovelace")["revision"] == 1
    page.get_by_role("button", name="Accept that").dblclick()
    expect(page.get_by_text("Saturday, November 28").first).to_be_visible()
    assert bistro.party("Lovelace")["revision"] == 2


def test_menus_follow_the_party_on_the_manage_page_and_an_email_is_corrected(bistro, visitor):
    change_venue(bistro, upgrade_categories=MENUS)
    page = visitor(PHONE)
    page.goto(book_paying(bistro, "2026-11-21T19:00", upgrades=[{"id": "tasting", "quantity": 4}]))
    fill(page, {"Guests": "2"})
    page.get_by_text("Correct the name or contact").click()
    fill(page, {"Email": "ada@example.org"})
    press(page, "Change the booking")
    expect(page.get_by_label("Tasting menu")).to_have_value("2")
    expect(page.get_by_text("$100.00").first).to_be_visible()
    assert bistro.party("Lovelace")["email"] == "ada@example.org"
    fill(page, {"Guests": "3"})
    press(page, "Change the booking")
    press(page, "Pay $50.00")
    expect(page.get_by_text("Your table is booked")).to_be_visible()
    assert bistro.party("Lovelace")["upgrades"][0]["quantity"] == 3


def test_a_waiting_guest_sees_the_deposit_and_pays_it_on_taking_the_offer(bistro, visitor):
    change_venue(bistro, deposit={"per_person": 10})
    order = {"venue": 1234, "date_time": "2026-11-14T19:00", "party_size": 2, **ADA}
    waiting = bistro.call("join_waitlist", **order)
    page = visitor(PHONE)
    page.goto(f"{bistro.url}/enquiry/{waiting['enquiry_id']}/{waiting['manage_token']}")
    expect(page.get_by_text("$20.00 is paid in advance")).to_be_visible()
    press(page, "Book it, with a card")
    expect(page.get_by_role("button", name="Pay $20.00")).to_be_visible()
    page.go_back()
    press(page, "Book it, with a card")
    press(page, "Pay $20.00")
    expect(page.get_by_text("Your table is booked")).to_be_visible()


def test_a_host_corrects_a_phone_and_takes_off_an_email(bistro, visitor):
    order = {"venue": 1234, "date_time": "2026-11-12T20:45", "party_size": 2, **ADA}
    number = bistro.call("book_reservation", **order)["confirmation_number"]
    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}?party={number}")
    host.get_by_text("Correct the name or contact").click()
    fill(host, {"Email": "", "Phone": "212 555 0123"})
    press(host, "Save changes")
    expect(host.get_by_role("button", name="Save changes")).to_have_count(0)
    corrected = bistro.party("Lovelace")
    assert (corrected["email"], corrected["phone"]) == (None, "+12125550123")
