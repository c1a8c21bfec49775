"""Guests' forms survive a double tap on a slow line, Back and reload, and none is a dead end."""

import base64
import hashlib
import re

import httpx2
import pytest
from browsing import PASSWORD, PHONE, fill, press
from conftest import eventually, plain_text
from nodes import DAY
from playwright.sync_api import expect
from processor import APPROVED

ADA = {"First name": "Ada", "Last name": "Lovelace", "Email": "ada@example.com"}
ORDER = {"venue": 1234, "date_time": "2026-11-21T19:00", "party_size": 2}
ORDER |= {"first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}
DEPOSIT = {"deposit": {"per_person": 10}}
ONE_SEATING = {
    "tables": [{"id": "T1", "max": 4}],
    "shifts": [{"first_seating": "19:00", "last_seating": "19:00"}],
}
VERIFIER = "v" * 43

# Its event loop cannot be started once the browser's is running.
pytestmark = pytest.mark.usefixtures("stripe")


def tap_twice(page, name):
    """The first tap reaches the server, but the browser drops its answer, cookies and all."""
    dropped = []

    def send_twice(route):
        sent = route.request
        if sent.method == "POST" and not dropped:
            dropped.append(
                httpx2.post(sent.url, content=sent.post_data_buffer, headers=sent.all_headers())
            )
        route.continue_()

    page.route("**/*", send_twice)
    with page.expect_navigation():
        press(page, name)
    page.unroute("**/*")
    assert [answer.status_code < 400 for answer in dropped] == [True]
    expect(page.get_by_role("alert")).to_have_count(0)


def survives(page, name, outcome, again=True):
    """Taps twice and reloads. Then goes Back and sends the form again, or else goes Forward."""
    tap_twice(page, name)
    sees(page, outcome)
    page.reload()
    sees(page, outcome)
    page.go_back()
    if again:
        with page.expect_navigation():
            press(page, name)
    else:
        page.go_forward()
    sees(page, outcome)


def sees(page, text):
    expect(page.locator("body")).to_contain_text(text)
    expect(page.get_by_role("alert")).to_have_count(0)


def corner(bistro, **rules):
    """Opens a second restaurant, whose book is empty."""
    file = {"rid": 7, "key": "corner", "name": "The Corner", "timezone": "America/New_York"}
    file |= {"address": {"country": "US"}} | ONE_SEATING | rules
    bistro.call("apply_venues", venues=[file])
    return f"{bistro.url}/r/corner?date=2026-11-21&party_size=2"


def parties(bistro, venue=7):
    return bistro.call("list_venue_reservations", venue=venue, query="Lovelace")["reservations"]


def enquiries(bistro, venue=7):
    found = bistro.call("list_enquiries", venue=venue)["enquiries"]
    return [(enquiry["kind"], enquiry["party_size"]) for enquiry in found]


def free_times(bistro):
    return len(
        bistro.call("search_availability", venue=7, date="2026-11-21", party_size=2)["slots"]
    )


def charges(bistro):
    return [it["amount"]["amount_minor"] for it in bistro.call("list_charges", venue=7)["charges"]]


def manage_link(bistro, **more):
    made = bistro.call("book_reservation", **ORDER | more)
    return f"{bistro.url}/manage/{made['confirmation_number']}/{made['manage_token']}"


def details(page, link):
    page.goto(link)
    press(page, "7:00 PM")
    fill(page, ADA)


@pytest.fixture
def page(visitor):
    return visitor(PHONE)


def test_a_time_and_the_details_make_one_booking(bistro, page):
    page.goto(corner(bistro))
    survives(page, "7:00 PM", "Your table is held for")
    fill(page, ADA)
    survives(page, "Book this table", "Your table is booked")
    assert [party["state"] for party in parties(bistro)] == ["confirmed"]


def test_the_only_free_time_is_still_offered_after_back(bistro, page):
    page.goto(corner(bistro))
    for _ in range(5):
        press(page, "7:00 PM")
        expect(page.get_by_role("timer")).to_be_visible()
        assert free_times(bistro) == 0
        page.go_back()
        expect(page.get_by_role("button", name="7:00 PM")).to_be_visible()
        page.reload()
    press(page, "7:00 PM")
    press(page, "Choose another time")
    sees(page, "7:00 PM")
    assert free_times(bistro) == 1


def test_a_party_of_14_is_found_a_venue_and_sends_one_request(bistro, page):
    page.goto(f"{bistro.url}/?date=2026-11-21&party_size=14")
    sees(page, "Starter Bistro")
    page.get_by_role("link", name="Ask the restaurant").click()
    page.get_by_label("The time that").select_option(label="7:00 PM")
    survives(page, "Send a request", "14 guests", again=False)
    fill(page, ADA)
    survives(page, "Send the request", "Your request is sent")
    assert enquiries(bistro, 1234) == [("request", 14)]


def test_a_party_joins_the_waitlist_once_and_leaves_it(bistro, page):
    link = corner(bistro)
    manage_link(bistro, venue=7, last_name="Other", email="other@example.com")
    page.goto(link)
    page.get_by_label("The time that").select_option(label="7:00 PM")
    tap_twice(page, "Join the waitlist")
    fill(page, ADA)
    survives(page, "Join the waitlist", "You are on the waitlist")
    assert enquiries(bistro) == [("waitlist", 2)]
    page.goto(page.get_by_role("link", name="See how it stands").evaluate("link => link.href"))
    tap_twice(page, "We no longer want a table")
    for step in [page.reload, page.go_back]:
        sees(page, "You are no longer waiting")
        step()
    waiting = bistro.call("list_enquiries", venue=7)["enquiries"]
    assert [it for it in waiting if it["state"] != "withdrawn"] == []


def test_an_offer_is_taken_once(bistro, page):
    corner(bistro)
    waiting = bistro.call("join_waitlist", **ORDER | {"venue": 7})
    page.goto(f"{bistro.url}/enquiry/{waiting['enquiry_id']}/{waiting['manage_token']}")
    sees(page, "held for you until")
    tap_twice(page, "Book it")
    for step in [page.reload, page.go_back]:
        sees(page, "Your table is booked")
        step()
    assert len(parties(bistro)) == 1


def test_a_deposit_has_one_link_and_is_paid_once(bistro, page):
    details(page, corner(bistro, **DEPOSIT))
    survives(page, "Book this table", "One more step")
    page.get_by_role("link", name="See the terms").click()
    assert "/pay/1/" in page.url
    tap_twice(page, "Pay $20.00")
    page.reload()
    sees(page, "Your table is booked")
    assert (charges(bistro), len(parties(bistro))) == ([2000], 1)


def test_not_paying_frees_the_table(bistro, page):
    details(page, corner(bistro, **DEPOSIT))
    press(page, "Book this table")
    page.get_by_role("link", name="See the terms").click()
    assert free_times(bistro) == 0
    tap_twice(page, "Do not pay, and give the table back")
    sees(page, "has booked nothing")
    assert (free_times(bistro), charges(bistro), parties(bistro)) == (1, [], [])


def test_a_change_of_size_and_allergies_counts_once(bistro, page):
    page.goto(manage_link(bistro, allergies=["peanuts"]) + "/")
    page.get_by_text("Allergies, diets and needs").click()
    fill(page, {"Guests": "3", "Other allergies": "kiwi"})
    page.get_by_label("Peanuts").uncheck()
    page.get_by_label("Tree nuts").check()
    survives(page, "Change the booking", "Your booking has been changed", again=False)
    (party,) = parties(bistro, 1234)
    stored = [party[field] for field in ["party_size", "allergies", "revision"]]
    assert stored == [3, ["tree_nuts", "kiwi"], 2]


def test_a_change_that_costs_more_is_paid_once(bistro, page):
    details(page, corner(bistro, **DEPOSIT))
    press(page, "Book this table")
    page.get_by_role("link", name="See the terms").click()
    press(page, "Pay $20.00")
    page.get_by_role("link", name="Change, cancel").click()
    fill(page, {"Guests": "3"})
    survives(page, "Change the booking", "Pay $10.00", again=False)
    tap_twice(page, "Pay $10.00")
    assert (sorted(charges(bistro)), parties(bistro)[0]["party_size"]) == ([1000, 2000], 3)


def test_a_message_is_stored_once(bistro, page):
    page.goto(manage_link(bistro))
    fill(page, {"Write to the restaurant": "We will be late"})
    survives(page, "Send", "Your message has been sent", again=False)
    number = bistro.party("Lovelace")["confirmation_number"]
    messages = bistro.call("list_messages", confirmation_number=number)["messages"]
    assert [message["text"] for message in messages] == ["We will be late"]


def test_cancelling_asks_first_and_the_confirmation_then_says_cancelled(bistro, page):
    details(page, corner(bistro))
    press(page, "Book this table")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Change, cancel").click()
    manage = opened.value
    manage.get_by_role("link", name="Cancel the booking").click()
    assert parties(bistro)[0]["state"] == "confirmed"
    survives(manage, "Yes, cancel it for free", "This booking is cancelled", again=False)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("cancelled")
    assert [(it["state"], it["revision"]) for it in parties(bistro)] == [("cancelled", 2)]


def test_a_party_on_the_patio_grows_by_taking_any_table(bistro, page):
    tables = [{"id": "P", "max": 2, "area": "patio"}, {"id": "T", "max": 4, "area": "main"}]
    corner(bistro, tables=tables)
    page.goto(manage_link(bistro, venue=7, area="patio"))
    fill(page, {"Guests": "4"})
    press(page, "Change the booking")
    tap_twice(page, "Any table")
    assert [(it["party_size"], it["tables"]) for it in parties(bistro)] == [(4, ["T"])]


def test_an_alternative_time_can_be_tapped(bistro, page):
    corner(bistro, shifts=[{"first_seating": "17:00", "last_seating": "19:00"}])
    manage_link(bistro, venue=7, date_time="2026-11-22T19:00", last_name="O", email="o@example.com")
    page.goto(manage_link(bistro, venue=7))
    fill(page, {"Date and time": "2026-11-22T19:00"})
    press(page, "Change the booking")
    other = page.locator("button[name=instead]").first
    time = other.get_attribute("value").removeprefix("date_time ")
    tap_twice(page, other.inner_text())
    assert parties(bistro)[0]["date_time"] == time != ORDER["date_time"]


def test_a_party_with_a_menu_for_each_guest_grows(bistro, page):
    menus = [{"id": name, "name": name.title(), "price": 50} for name in ["meat", "greens"]]
    each = {"id": "m", "name": "Menus", "min_quantity_type": "NUMBER_OF_GUESTS", "upgrades": menus}
    corner(bistro, upgrade_categories=[each])
    page.goto(manage_link(bistro, venue=7, upgrades=[{"id": "meat", "quantity": 2}]))
    fill(page, {"Guests": "3"})
    tap_twice(page, "Change the booking")
    fill(page, {"Guests": "4", "Greens": "1"})
    tap_twice(page, "Change the booking")
    (party,) = parties(bistro)
    chosen = {upgrade["upgrade_id"]: upgrade["quantity"] for upgrade in party["upgrades"]}
    assert (party["party_size"], chosen) == (4, {"meat": 3, "greens": 1})


def test_with_no_processor_a_party_that_needs_a_card_is_led_to_a_request(site, page):
    node = site.open_restaurant(locale="en-US", no_show={"card_from_party_size": 4}).serve()
    page.goto(f"http://{node.address}/?date={DAY}&time=19:00&party_size=4")
    press(page, "7:00 PM")
    fill(page, ADA)
    press(page, "Send the request")
    sees(page, "Your request is sent")
    assert [it["kind"] for it in node.call("list_enquiries", venue=7)[1]["enquiries"]] == [
        "request"
    ]


@pytest.mark.parametrize("trouble", ["fails", "lags"])
def test_a_return_from_a_slow_stripe_does_not_ask_to_pay_again(site, stripe, page, trouble):
    node = stripe.serve(site.open_restaurant(locale="en-US", **DEPOSIT), sends_webhooks=False)
    details(page, f"http://{node.address}/r/corner?date={DAY}&party_size=2")
    press(page, "Book this table")
    page.get_by_role("link", name="See the terms").click()
    tap_twice(page, "Pay $20.00")
    (session,) = stripe.sessions.values()
    paid = httpx2.post(page.url, data={"number": APPROVED})
    stripe.sessions = {session["id"]: session | {"status": "open"}} if trouble == "lags" else {}
    page.goto(paid.headers["Location"])
    page.reload()
    sees(page, "Please do not pay again")
    page.get_by_role("link", name="Look again").click()
    expect(page.get_by_role("status")).to_contain_text("Please do not pay again")
    stripe.sessions = {session["id"]: session}
    stripe.tell(node, "checkout.session.completed", session)
    page.reload()
    sees(page, "Your table is booked")
    assert (stripe.money(), len(node.booked())) == ([2000], 1)


def authorize(server, page, toolset):
    """Sends the browser to sign in. Returns what turns the code that comes back into a tool's answer."""
    back, resource = f"{server.receiver.url}/back", f"{server.url}/mcp/{toolset}"
    client = {"client_name": "Agent", "redirect_uris": [back], "token_endpoint_auth_method": "none"}
    client_id = httpx2.post(f"{server.url}/oauth/register", json=client).json()["client_id"]
    both = {"client_id": client_id, "redirect_uri": back, "resource": resource}
    challenge = base64.urlsafe_b64encode(hashlib.sha256(VERIFIER.encode()).digest()).decode()[:43]
    asked = {"response_type": "code", "code_challenge": challenge, "code_challenge_method": "S256"}
    page.goto(str(httpx2.URL(f"{server.url}/oauth/authorize", params=both | asked)))

    def call(tool, **arguments):
        assert page.url.startswith(back)
        grant = {"grant_type": "authorization_code", "code_verifier": VERIFIER}
        grant["code"] = httpx2.URL(page.url).params["code"]
        token = httpx2.post(f"{server.url}/oauth/token", data=both | grant).json()["access_token"]
        headers = {"Authorization": f"Bearer {token}"}
        headers["Accept"] = "application/json, text/event-stream"
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
        message["params"] = {"name": tool, "arguments": arguments}
        return httpx2.post(resource, json=message, headers=headers).text

    return call


def test_a_diner_signs_in_and_the_agent_gets_a_working_code(server, page):
    call = authorize(server, page, "diner")
    fill(page, {"Your email": "taps@example.com"})
    tap_twice(page, "Send me a code")
    page.reload()
    mail = eventually(lambda: server.codes_for("taps@example.com"))[0]
    fill(page, {"The code": re.search(r"\d{6}", plain_text(mail)).group()})
    tap_twice(page, "Continue")
    page.reload()
    tap_twice(page, "Approve")
    assert "taps@example.com" in call("get_profile")
    assert len(server.codes_for("taps@example.com")) == 1


def test_a_host_approves_and_the_agent_gets_a_working_code(server, page, day):
    server.book(f"{day}T19:00", last_name="Seen", email="seen@example.com")
    page.goto(server.call("invite_staff", email="kim@example.com", scope="admin")["link"])
    fill(page, {"Your name": "Kim", "Password": PASSWORD})
    press(page, "Continue")
    call = authorize(server, page, "host")
    tap_twice(page, "Approve")
    assert "seen@example.com" in call("list_venue_reservations", venue="juniper-room", query="Seen")
    assert [key["name"] for key in server.call("list_keys")["keys"]].count("Agent") == 1
