"""The host stand, in a browser."""

import re
import subprocess

import httpx2
from browsing import PASSWORD, PHONE, TABLET, fill, press
from conftest import PROGRAM
from hosting import row, toast
from playwright.sync_api import expect

# From one field that a host must fill in to the next.
MOST_TABS = 3


def drag(page, thing, to):
    thing.scroll_into_view_if_needed()
    box = thing.bounding_box()
    start = (box["x"] + 20, box["y"] + box["height"] / 2)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + to[0], start[1] + to[1], steps=5)
    page.mouse.up()


def test_a_booking_from_a_phone_appears_and_is_moved_seated_and_finished(bistro, visitor):
    host, guest = bistro.staff(visitor(TABLET), scope="host"), visitor(PHONE)
    host.evaluate("window.neverReloaded = true")
    guest.goto(bistro.booking_page)
    press(guest, "9:00 PM")
    fill(guest, {"First name": "<img src=x>", "Last name": "Lovelace", "Email": "ada@example.com"})
    press(guest, "Book this table")
    expect(row(host, "<img src=x> Lovelace")).to_contain_text("Booking page")

    host.get_by_role("link", name="Timeline").click()
    expect(host.locator(".timeline")).to_be_visible()
    bar, table = host.locator(".lane a", has_text="Lovelace"), bistro.party("Lovelace")["tables"][0]
    drag(host, bar, (-60, 45))
    expect(toast(host)).to_contain_text(f"8:30 PM on T{int(table[1:]) + 1}")
    bar.focus()
    for key in ["ArrowRight", "ArrowRight", "ArrowLeft", "Enter"]:
        host.keyboard.press(key)
    expect(toast(host)).to_contain_text("8:45 PM")

    bistro.advance(145)
    host.get_by_role("link", name="List", exact=True).click()
    for name in [party["last_name"] for party in seated(bistro)]:
        press(row(host, name), "Finish")
        expect(toast(host)).to_contain_text(name)
    for button, state in [("Seat", "Seated"), ("Finish", "Finished")]:
        press(row(host, "Lovelace"), button)
        expect(toast(host)).to_contain_text(re.compile(f"Lovelace.*{state}", re.DOTALL))
    assert bistro.party("Lovelace")["state"] == "completed"
    assert host.evaluate("window.neverReloaded")


def seated(bistro):
    return bistro.call("list_venue_reservations", venue=1234, state="seated")["reservations"]


def test_a_no_show_is_one_tap_and_can_be_undone(bistro, visitor):
    host = bistro.staff(visitor(PHONE))
    expect(row(host, "Latecomer").get_by_role("button")).to_have_text(["Seat"])
    expect(row(host, "Tardy")).to_contain_text("20 min late")
    press(row(host, "Tardy"), "No-show")
    expect(toast(host)).to_contain_text("No-show")
    press(host, "Undo")
    expect(row(host, "Tardy")).to_contain_text("20 min late")


def test_a_no_show_is_offered_only_once_the_book_would_accept_it(bistro, visitor):
    file = bistro.call("get_venue_file", venue=1234)["file"]
    file["no_show"]["grace_minutes"] = 30
    bistro.call("update_venue", file=file)
    host = bistro.staff(visitor(PHONE))
    expect(row(host, "Tardy")).to_contain_text("20 min late")
    expect(row(host, "Tardy").get_by_role("button")).to_have_text(["Seat"])
    bistro.advance(10)
    press(row(host, "Tardy"), "No-show")
    expect(toast(host)).to_contain_text("No-show")


def tab_to(page, label):
    field = page.locator(".panel").get_by_label(re.compile(rf"^\s*{label}")).first
    for _ in range(MOST_TABS):
        if not field.evaluate("field => field === document.activeElement"):
            page.keyboard.press("Tab")
    expect(field).to_be_focused()


def test_phone_bookings_walk_ins_and_waits_take_a_few_keystrokes(bistro, visitor):
    host = bistro.staff(visitor())
    for key, typed in {
        "n": {"Guests": "3", "Time": "2100", "Last name": "Hopper"},
        "w": {"Guests": "2", "Name": "Dunne"},
        "q": {"Guests": "4", "Name": "Varga", "Quoted wait": "25"},
    }.items():
        host.keyboard.press(key)
        expect(host.get_by_label("Guests", exact=True)).to_be_focused()
        if key == "n":
            expect(host.get_by_role("group", name="Free times")).to_be_visible()
        for label, text in typed.items():
            tab_to(host, label)
            host.keyboard.type(text)
        host.keyboard.press("Enter")
        expect(host.locator(".panel")).to_have_count(0)
    bistro.advance(10)
    expect(host.locator("#inbox")).to_contain_text("Waited 10 of 25 min")
    press(host.locator("#inbox"), "Seat")
    expect(toast(host)).to_contain_text("Varga")
    made = [
        [bistro.party(name)[field] for field in ["party_size", "state", "source"]]
        for name in ["Hopper", "Dunne", "Varga"]
    ]
    assert made == [
        [3, "confirmed", "Host stand"],
        [2, "seated", "Walk-in"],
        [4, "seated", "Walk-in"],
    ]


def test_two_hosts_who_edit_one_booking_get_a_conflict_and_lose_nothing(bistro, visitor):
    first, second = (bistro.staff(visitor(), name) for name in ["Sam", "Kim"])
    for host, change in [
        (first, {"Guests": "3", "Staff notes": "A birthday"}),
        (second, {"Staff notes": "By the window"}),
    ]:
        row(host, "Taylor Test").get_by_role("link").click()
        fill(host.locator(".panel"), change)
    press(first, "Save changes")
    expect(row(second, "Taylor Test").locator(".size")).to_have_text("3")
    press(second, "Save changes")
    expect(second.get_by_role("alert")).to_contain_text("Somebody else")
    assert bistro.party("Taylor Test")["notes"] == "A birthday"
    press(second, "Save changes")
    expect(toast(second)).to_contain_text("Test")
    assert [bistro.party("Taylor Test")[field] for field in ["party_size", "notes"]] == [
        3,
        "By the window",
    ]


def test_a_lost_connection_is_plain_to_see_and_passes(bistro, visitor):
    host = bistro.staff(visitor())
    host.context.set_offline(True)
    expect(host.get_by_role("alert")).to_contain_text("No connection")
    bistro.call(
        "cancel_reservation", confirmation_number=bistro.party("Placeholder")["confirmation_number"]
    )
    host.context.set_offline(False)
    expect(row(host, "Placeholder")).to_contain_text("Cancelled")
    expect(host.get_by_role("alert")).to_have_count(0)


def test_settings_keep_what_they_do_not_change_and_strand_nobody_unasked(bistro, visitor):
    host, before = bistro.staff(visitor()), bistro.call("get_venue_file", venue=1234)["file"]
    for section in ["details", "floor", "shifts", "special-days", "policies", "upgrades"]:
        host.goto(f"{bistro.stand}/settings/{section}")
        press(host, "Save")
        expect(host.get_by_role("status")).to_have_text("Saved.")
    assert bistro.call("get_venue_file", venue=1234)["file"] == before

    host.goto(f"{bistro.stand}/settings/floor")
    drag(host, host.locator("[data-row='0']"), (300, 0))
    press(host, "Add a table")
    fill(host.get_by_role("group", name="Table 23"), {"Name": "Snug", "Fewest": "9"})
    press(host, "Save")
    expect(host.get_by_role("alert")).to_contain_text("Table Snug, Fewest")
    fill(host.get_by_role("group", name="Table 23"), {"Fewest": "2"})
    press(host, "Save")
    tables = bistro.call("get_venue_file", venue=1234)["file"]["tables"]
    assert (tables[22]["id"], tables[0]["x"] > 30) == ("Snug", True)

    host.goto(f"{bistro.stand}/settings/special-days")
    press(host, "Add a closure")
    fill(host, {"First day": "2026-11-17"})
    press(host, "Save")
    expect(host.get_by_role("alert")).to_contain_text("strand")
    press(host, "Save anyway, and keep these bookings")
    assert bistro.call("get_venue", venue=1234)["closures"][0]["from"] == "2026-11-17"


def test_a_guests_record_is_found_noted_and_merged(bistro, visitor):
    twin = {"first_name": "T", "last_name": "Test", "phone": "+12125550199"}
    bistro.call("book_reservation", venue=1234, date_time="2026-11-17T19:00", party_size=2, **twin)
    host = bistro.staff(visitor())
    host.get_by_role("link", name="Guests").click()
    fill(host, {"Name, email": "test"})
    press(host, "Search")
    host.get_by_role("link", name="Taylor Test").click()
    fill(host, {"Allergies": "kiwi, soy"})
    press(host, "Save")
    host.get_by_text("+12125550199").click()
    press(host, "Merge into this guest")
    expect(host.get_by_role("link", name=re.compile(r"Nov \d+, 2026"))).to_have_count(2)
    host.goto(bistro.stand)
    expect(row(host, "Taylor Test")).to_contain_text("Allergy: kiwi, soy")


def test_a_form_needs_its_token_and_a_host_has_no_settings(bistro, visitor):
    host = bistro.staff(visitor(), scope="host")
    cookies = host.context.cookies()
    assert {(cookie["httpOnly"], cookie["sameSite"]) for cookie in cookies} == {(True, "Lax")}
    token = host.locator("[name=token]").first.input_value()
    forged = httpx2.Client(cookies={cookie["name"]: cookie["value"] for cookie in cookies})
    walk_in = {"do": "walk-in", "party_size": "2"}
    for form, site, status in [
        ({}, "same-origin", 403),
        ({"token": token}, "cross-site", 403),
        ({"token": token}, "same-origin", 200),
    ]:
        assert (
            forged.post(
                bistro.stand, data=walk_in | form, headers={"Sec-Fetch-Site": site}
            ).status_code
            == status
        )
    assert [party["source"] for party in seated(bistro)].count("Walk-in") == 1
    assert forged.get(f"{bistro.stand}/settings/keys").status_code == 403
    press(host, "Sign out")
    assert "sign-in" in forged.get(bistro.stand).headers["location"]


def test_staff_let_an_agent_work_the_book_through_oauth(bistro, visitor, server):
    back = f"{server.receiver.url}/back"
    client = httpx2.post(
        f"{bistro.url}/oauth/register", json={"client_name": "Sous", "redirect_uris": [back]}
    ).json()
    challenge = httpx2.post(f"{bistro.url}/mcp/host").headers["www-authenticate"]
    metadata = re.search(r'resource_metadata="(.*?)"', challenge).group(1)
    resource = httpx2.get(metadata).json()["resource"]
    # The example in RFC 7636.
    verifier, hashed = (
        "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk",
        "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM",
    )
    asked = {"response_type": "code", "client_id": client["client_id"], "resource": resource}
    bistro.staff(visitor(), scope="host")
    page = visitor()
    page.goto(
        str(
            httpx2.URL(
                f"{bistro.url}/oauth/authorize",
                params=asked | {"code_challenge": hashed, "code_challenge_method": "S256"},
            )
        )
    )
    assert (
        httpx2.get(
            page.url.replace("host/sign-in?next=host%2Fauthorize%2F", "connect/")
        ).status_code
        == 404
    )
    fill(page, {"Email": "sam@example.com", "Password": PASSWORD})
    press(page, "Sign in")
    press(page, "Approve")
    page.wait_for_url(f"{back}*")
    grant = {
        "grant_type": "authorization_code",
        "code": httpx2.URL(page.url).params["code"],
        "code_verifier": verifier,
    }
    token = httpx2.post(
        f"{bistro.url}/oauth/token", data=grant | {"client_id": client["client_id"]}
    ).json()["access_token"]
    agent = httpx2.Client(
        headers={
            "Authorization": f"Bearer {token}",
            "Accept": "application/json, text/event-stream",
        }
    )
    call = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": "get_service", "arguments": {"venue": "1234"}},
    }
    assert (
        agent.post(resource, json=call).json()["result"]["structuredContent"]["date"]
        == "2026-11-12"
    )
    assert agent.get(f"{bistro.url}/v2/guests").status_code == 401
    bistro.call("revoke_key", id=bistro.call("list_staff")["staff"][0]["id"])
    assert agent.post(resource, json=call).status_code == 401


def test_a_new_owner_goes_from_the_set_up_link_to_a_first_booking(visitor, tmp_path, day):
    command = [PROGRAM, "serve", "--listen", "127.0.0.1:0"]
    with subprocess.Popen(
        command, cwd=tmp_path, env={}, stderr=subprocess.PIPE, text=True
    ) as program:
        try:
            link = next(line.strip() for line in program.stderr if "/host/join/" in line)
            page = visitor(TABLET, timezone_id="Europe/Paris", locale="fr-FR")
            page.goto(link)
            fill(page, {"Votre nom": "Zoé", "E-mail": "zoe@example.com", "Mot de passe": "short"})
            press(page, "Continuer")
            expect(page.get_by_role("alert")).to_contain_text("de 10 à 200 caractères")
            fill(page, {"Mot de passe": PASSWORD})
            press(page, "Continuer")
            fill(page, {"Nom du restaurant": "Chez Zoé"})
            expect(page.get_by_label("Fuseau horaire")).to_have_value("Europe/Paris")
            press(page, "Ouvrir ma page de réservation")
            page.get_by_role("link", name="L'ouvrir").click()
            page.goto(f"{page.url}?date={day}")
            press(page, "19:30")
            fill(page, {"Prénom": "Ada", "Nom": "Lovelace", "Téléphone": "06 39 98 12 34"})
            press(page, "Réserver cette table")
            page.goto(link.replace(link[link.index("join/") :], f"v/chez-zoe?date={day}"))
            expect(row(page, "Ada Lovelace")).to_contain_text("19:30")
            assert page.goto(link).status == 404
        finally:
            program.terminate()


def test_a_manager_sees_a_declined_fee_and_refunds_part_of_a_deposit(bistro, visitor):
    file = bistro.call("get_venue_file", venue=1234)["file"]
    rules = {"deposit": {"per_person": 10}, "no_show": {"fee_per_person": 25}}
    bistro.call("update_venue", file=file | rules)
    order = {
        "venue": 1234,
        "date_time": "2026-11-12T20:45",
        "party_size": 2,
        "first_name": "Ana",
        "last_name": "Núñez",
        "email": "ana@example.com",
    }
    link = httpx2.post(f"{bistro.url}/api/actions/book_reservation", json=order).json()["error"][
        "payment_url"
    ]
    httpx2.post(link, data={"card": "declined_later"})
    number = bistro.party("Nunez")["confirmation_number"]
    bistro.call("modify_reservation", confirmation_number=number, state="no_show", override=True)
    bistro.advance(3 * 60)
    host = bistro.staff(visitor())
    host.get_by_label("Find a party").fill("nunez")
    expect(host.locator("li.party")).to_have_count(1)
    host.goto(f"{bistro.stand}?party={number}")
    expect(host.get_by_text("Fee of $30.00: failed")).to_have_count(2)  # In the inbox too.
    host.get_by_text("Give a refund").click()
    fill(host, {"Sum": "12.50"})
    press(host, "Refund")
    expect(host.get_by_text("Refund of $12.50")).to_be_visible()
