"""Areas, counters, events, payment links and archiving, set up and used in a browser."""

from browsing import PHONE, TABLET, fill, press
from hosting import choose_from_more
from playwright.sync_api import expect

ADA = {"First name": "Ada", "Last name": "Lovelace", "Email": "ada@example.com"}
SATURDAY = "2026-11-21"


def change_file(bistro, **fields):
    bistro.call("update_venue", file=bistro.call("get_venue_file", venue=1234)["file"] | fields)


def add_row(page, button, path, values, ticks=()):
    press(page, button)
    row = page.locator(f'[id="{path}"]')
    fill(row, values)
    for label in ticks:
        row.get_by_label(label).check()
    return row


def save(page):
    press(page, "Save")
    expect(page.get_by_role("status")).to_have_text("Saved.")


def test_a_counter_that_guests_must_ask_for_is_set_up_booked_and_closed(bistro, visitor):
    host, guest = bistro.staff(visitor(TABLET)), visitor(PHONE)
    host.goto(f"{bistro.stand}/settings/floor")
    add_row(host, "Add a counter", "counters[0]", {"Name": "K", "Seats": "6", "Area": "kitchen"})
    save(host)
    host.goto(f"{bistro.stand}/settings/areas")
    rules = {"Name": "Kitchen", "Last seating": "13:00", "From": "11-01", "To": "02-28"}
    add_row(host, "Add an area", "areas[0]", rules, ["Only for guests who ask"])
    save(host)

    guest.goto(f"{bistro.booking_page}?date={SATURDAY}")
    guest.get_by_text("Kitchen", exact=True).click()
    times = guest.locator("details.area").last.get_by_role("button")
    expect(times.last).to_have_text("1:00 PM")
    times.last.click()
    fill(guest, ADA)
    press(guest, "Book this table")
    expect(guest.get_by_text("kitchen", exact=True)).to_be_visible()
    assert bistro.party("Lovelace")["tables"] == ["K1", "K2"]

    host.goto(f"{bistro.stand}?date={SATURDAY}")
    choose_from_more(host, "Close an area")
    host.get_by_label("Area").select_option("kitchen")
    host.get_by_role("button", name="Close it").dblclick()
    expect(host.locator("#panel")).to_contain_text("Re-seated")
    assert bistro.party("Lovelace")["area"] is None
    assert len(bistro.call("list_blocks", venue=1234, date=SATURDAY)["blocks"]) == 1
    press(host, "Open again")
    expect(host.locator(".party", has_text="Lovelace")).to_contain_text("K1+K2")


def test_an_event_is_set_up_announced_paid_for_and_receipted(bistro, visitor):
    host, guest = bistro.staff(visitor()), visitor(PHONE)
    change_file(bistro, special_days=[], booking={"window_days": 14})
    host.goto(f"{bistro.stand}/settings/special-days")
    day = {"Date": "2026-12-31", "Name": "New Year's Eve", "On sale from": "2026-11-13"}
    add_row(host, "Add a day", "special_days[0]", day)
    hours = {"First seating": "20:00", "Last seating": "20:00"}
    while host.get_by_role("button", name="Remove shift").count():
        with host.expect_navigation():
            press(host, "Remove shift")
    add_row(host, "Add a shift", "special_days[0].shifts[0]", hours)
    menu = host.locator('[id="special_days[0].shifts[0].menu"]')
    fill(menu, {"Name": "Gala menu", "Price a guest": "150", "Service": "20", "Tax": "10"})
    menu.get_by_label("Final sale").check()
    save(host)

    guest.goto(bistro.booking_page)
    expect(guest.locator(".events")).to_contain_text("On sale from")
    bistro.advance(6 * 60)
    guest.get_by_role("link", name="New Year's Eve").click()
    expect(guest.locator(".menu:visible")).to_contain_text(
        "$150.00 a guest, or $198.00 with service"
    )
    press(guest, "8:00 PM")
    expect(guest.get_by_text("It is a final sale")).to_contain_text("$396.00")
    fill(guest, ADA)
    press(guest, "Book this table")
    guest.get_by_role("link", name="See the terms").click()
    press(guest, "Pay $396.00")
    guest.get_by_role("link", name="Change, cancel").click()
    lines = ["2 × Gala menu$300.00", "Service$60.00", "Tax$36.00", "Total$396.00"]
    expect(guest.locator(".bill tr")).to_have_text(lines)
    host.goto(f"{bistro.stand}/reports?from_date=2026-12-31&to_date=2026-12-31")
    expect(host.get_by_role("row", name="New Year's Eve")).to_contain_text("$396.00")


def test_the_only_menu_is_already_chosen_for_each_guest(bistro, visitor):
    menus = {"id": "m", "name": "Menu", "min_quantity_type": "NUMBER_OF_GUESTS"}
    only = {"id": "long", "name": "The long one", "price": 80}
    change_file(bistro, upgrade_categories=[menus | {"upgrades": [only]}])
    guest = visitor(PHONE)
    guest.goto(f"{bistro.booking_page}?date={SATURDAY}&party_size=3")
    press(guest, "1:00 PM")
    fill(guest, ADA)
    press(guest, "Book this table")
    expect(guest.get_by_text("Your table is booked")).to_be_visible()
    assert bistro.party("Lovelace")["upgrades"][0]["quantity"] == 3


def test_a_phone_booking_is_pending_until_its_guest_pays(bistro, visitor):
    host, guest = bistro.staff(visitor(TABLET), scope="host"), visitor(PHONE)
    change_file(bistro, deposit={"per_person": 10})
    host.goto(f"{bistro.stand}?date={SATURDAY}&new=booking")
    fill(host.locator("#panel"), {"Time": "1300"} | ADA)
    press(host, "Book")
    row = host.locator(".party", has_text="Lovelace")
    expect(row).to_contain_text("Payment pending")
    row.get_by_role("link").click()
    host.get_by_text("Ask for a payment").click()
    fill(host, {"Sum": "35.50"})
    press(host, "Send the link")
    expect(host.locator("#panel")).to_contain_text("unless $35.50 is paid")
    with host.expect_popup() as opened:
        press(host, "Open the link")
    expect(opened.value.get_by_role("button", name="Pay $35.50")).to_be_visible()

    bistro.advance(1)
    mail = bistro.sandbox.get(f"{bistro.id}/mail").json()["mail"][-1]["text"]
    guest.goto(next(line for line in mail.splitlines() if "/pay/" in line))
    press(guest, "Pay $35.50")
    expect(guest.get_by_text("Your table is booked")).to_be_visible()
    host.bring_to_front()
    expect(row).not_to_contain_text("Payment pending")


def test_an_owner_archives_a_venue_finds_it_again_and_reopens_it(bistro, visitor):
    owner, guest = visitor(), visitor(PHONE)
    owner.goto(bistro.call("invite_staff", email="kim@example.com", scope="admin")["link"])
    fill(owner, {"Your name": "Kim", "Password": "a long enough password"})
    press(owner, "Continue")
    owner.goto(f"{bistro.stand}/settings/archive")
    owner.get_by_text("Delete it").click()
    owner.get_by_role("button", name="Delete").click()
    expect(owner.get_by_role("alert")).to_contain_text("on record")
    press(owner, "Archive this restaurant")
    press(owner, "Archive anyway, and then tell these guests")
    expect(owner.get_by_role("button", name="Cancel and tell them all")).to_be_visible()
    guest.goto(bistro.booking_page)
    expect(guest.get_by_text("no longer takes bookings")).to_be_visible()
    owner.goto(f"{bistro.url}/host")
    expect(owner.get_by_role("heading", name="Archived")).to_be_visible()
    owner.goto(f"{bistro.stand}/settings/archive")
    press(owner, "Reopen it")
    guest.reload()
    expect(guest.get_by_role("button", name="8:45 PM").first).to_be_visible()
