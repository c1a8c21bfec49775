"""What the host stand shows of a guest, of their messages, and of bookings that it cannot serve."""

from browsing import fill, press
from hosting import choose_from_more
from playwright.sync_api import expect
from test_host_conflicts import change_file
from test_host_stand import row

ADA = {"first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}


def book(bistro, day, **more):
    slot = {"venue": 1234, "date_time": f"2026-11-{day}T19:00", "party_size": 2}
    return bistro.call("book_reservation", **{**slot, **ADA, **more})


def test_what_earlier_bookings_said_is_shown_as_such(bistro, visitor):
    book(bistro, 19, allergies=["shellfish", "sesame"], dietary=["vegan"])
    book(bistro, 20, allergies=["Sesame"])
    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}?date=2026-11-20")
    row(host, "Lovelace").get_by_role("link").click()
    for place in [row(host, "Lovelace"), host.locator(".panel")]:
        expect(place.locator(".chip")).to_have_text(
            ["Allergy: sesame", "Allergy on earlier bookings: shellfish", "Earlier bookings: vegan"]
        )
    expect(host.get_by_label("Allergies")).to_have_value("Sesame")
    choose_from_more(host, "Shift sheet")
    expect(host.get_by_role("row", name="Lovelace")).to_contain_text("Earlier bookings: shellfish")


def test_a_merged_guests_addresses_are_on_their_page(bistro, visitor):
    gpid = book(bistro, 19, allergies=["shellfish"])["gpid"]
    book(bistro, 20, email="ada@work.example")
    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}/guests/{gpid}")
    host.get_by_text("ada@work.example").click()
    press(host, "Merge into this guest")
    expect(host.get_by_label("Other emails")).to_have_value("ada@work.example")
    expect(host.get_by_role("row", name="Nov 19")).to_contain_text("shellfish")
    fill(host, {"Other emails": "", "Other phones": "212 555 0123, 212 555 0124"})
    press(host, "Save")
    expect(host.get_by_label("Other phones")).to_have_value("+12125550123, +12125550124")
    assert bistro.call("get_guest", gpid=gpid)["other_emails"] == []


def test_a_message_stays_after_its_party_is_seated_until_it_is_dismissed(bistro, visitor):
    number = bistro.party("Latecomer")["confirmation_number"]
    for text in ["My wife is coeliac", "Parking now"]:
        bistro.call("message_venue", confirmation_number=number, text=text)
    host = bistro.staff(visitor())
    press(row(host, "Latecomer"), "Seat")
    item = host.locator("#inbox .item", has_text="Latecomer")
    expect(item).to_contain_text("Seated")
    expect(item).to_contain_text("My wife is coeliac")
    press(item, "Dismiss")
    expect(item).to_have_count(0)


def test_after_a_forced_closure_one_step_cancels_and_tells_them_all(bistro, visitor):
    book(bistro, 20)
    book(bistro, 20, first_name="Bob", last_name="Stone", email="", phone="2125550123")
    book(bistro, 20, first_name="Cy", last_name="Owner")
    host = bistro.staff(visitor())
    change_file(bistro, lambda file: file.update(closures=[{"from": "2026-11-20"}]), force=True)
    host.get_by_role("link", name="3 bookings that we cannot serve").click()
    panel = host.locator(".panel")
    expect(panel.locator(".item", has_text="Stone")).to_contain_text("Ring +12125550123")
    fill(panel, {"A message for each guest": "A pipe has burst."})
    press(panel.locator(".item", has_text="Owner"), "Keep it")
    expect(panel.locator(".item")).to_have_count(2)
    press(panel, "Cancel and tell them all")
    expect(panel).to_contain_text("None is left.")
    states = [bistro.party(name)["state"] for name in ["Lovelace", "Stone", "Cy Owner"]]
    assert states == ["cancelled", "cancelled", "confirmed"]
    number = bistro.party("Lovelace")["confirmation_number"]
    said = bistro.call("list_messages", confirmation_number=number)["messages"]
    assert [message["text"] for message in said] == ["A pipe has burst."]


def test_emptying_a_field_clears_its_list(bistro, visitor):
    made = book(bistro, 20, allergies=["sesame"])
    own = {"gpid": made["gpid"]}
    bistro.call("update_guest", allergies=["kiwi"], tags=["critic"], **own)
    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}/guests/{made['gpid']}")
    fill(host, {"Allergies": "", "Tags": " "})
    press(host, "Save")
    guest = bistro.call("get_guest", **own)
    assert (guest["allergies"], guest["tags"]) == ([], [])
    host.goto(f"{bistro.stand}?date=2026-11-20")
    row(host, "Lovelace").get_by_role("link").click()
    fill(host.locator(".panel"), {"Allergies": ""})
    press(host, "Save changes")
    expect(row(host, "Lovelace").locator(".chip.danger")).to_have_count(0)
    number = made["confirmation_number"]
    assert bistro.call("get_reservation", confirmation_number=number)["allergies"] == []


def test_a_namesake_comes_first_among_many_and_any_guest_can_be_found_to_merge(bistro, visitor):
    names = [
        (first, "Brown")
        for first in ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "John", "John"]
    ]
    for n, (first, last) in enumerate([("Jack", "Braun"), *names]):
        contact = {"first_name": first, "last_name": last, "email": f"guest{n}@example.com"}
        gpid = book(bistro, 17 + n, override=True, **contact)["gpid"]
    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}/guests/{gpid}")
    expect(host.locator(".duplicate").first).to_contain_text("John Brown")
    fill(host, {"Find a guest to merge": "braun"})
    press(host, "Search")
    host.get_by_text("Jack Braun").click()
    press(host, "Merge into this guest")
    expect(host.get_by_label("Other emails")).to_have_value("guest0@example.com")


def test_guests_are_filtered_by_tapping_a_tag(bistro, visitor):
    for day, name, tags in [(19, "Ash", "Wine & cheese"), (20, "Elm", "wine & cheese, critic")]:
        made = book(bistro, day, last_name=name, email=f"{name}@example.com")
        bistro.call("update_guest", gpid=made["gpid"], tags=tags)
    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}/guests")
    names = host.locator("tbody td:first-child")
    host.get_by_role("navigation", name="Tags").get_by_role("link", name="wine & cheese").click()
    expect(names).to_have_text(["Ada Ash", "Ada Elm"])
    host.get_by_role("table").get_by_role("link", name="critic").click()
    expect(names).to_have_text(["Ada Elm"])
