"""A member of staff's own page: mail, the stand's language, the home screen and the calendar."""

import contextlib
import shutil
import sqlite3
import struct
import time

import httpx2
import pytest
from browsing import PASSWORD, PHONE, QUIET, TABLET, fill, press
from conftest import eventually, plain_text
from playwright.sync_api import expect


def join(server, page, name, scope):
    email = f"{name.lower()}@example.com"
    page.goto(
        server.call("invite_staff", email=email, scope=scope, venues=["juniper-room"])["link"]
    )
    fill(page, {"Your name": name, "Password": PASSWORD})
    press(page, "Continue")
    page.get_by_role("banner").get_by_role("link", name=name).click()
    return email


def choose(page, heading, ticks, language):
    section = page.get_by_role("region", name=heading)
    for label, is_ticked in ticks.items():
        section.get_by_label(label).set_checked(is_ticked)
    section.get_by_label("Language").select_option(label=language)
    with page.expect_navigation():
        press(section, "Save")
    expect(section.get_by_role("status")).to_have_text("Saved")


def make_digest_due(server, address):
    """A real server's clock cannot be moved, so the venue goes to a zone where it is about noon."""
    file = server.call("get_venue_file", venue="juniper-room")["file"]
    zone = f"Etc/GMT{time.gmtime().tm_hour - 12:+}"
    server.call("update_venue", file=file | {"timezone": zone, "email": address}, force=True)
    server.stop()
    with contextlib.closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE alert_choices SET digest_due_at = 1 WHERE key_id = ''")
    server.start()


def test_chosen_mail_and_the_digest_reach_a_real_mail_server(server, visitor, day):
    host, manager = visitor(TABLET), visitor(TABLET)
    kim = join(server, host, "Kim", "host")
    join(server, manager, "Sam", "manager")
    desk = server.call("get_venue_file", venue="juniper-room")["file"]["email"]
    expect(host.get_by_role("checkbox", checked=True)).to_have_count(0)
    expect(host.get_by_role("region", name="restaurant")).to_have_count(0)
    expect(manager.get_by_role("checkbox", checked=True)).to_have_count(5)
    choose(host, "Your mail", {"New bookings": True, "undelivered": True}, "Español")
    ticks = {"digest": True, "New bookings": False, "undelivered": False}
    choose(manager, "restaurant", ticks, "Deutsch")
    expect(host.get_by_role("checkbox", checked=True)).to_have_count(2)

    guest = {"first_name": "Ada", "last_name": "Byron", "email": "nobody@example.com"}
    booking = guest | {"venue": "juniper-room", "party_size": 2, "date_time": f"{day}T19:00"}
    httpx2.post(f"{server.url}/api/actions/book_reservation", json=booking).raise_for_status()
    _, booked, undelivered = server.mail.wait_for(kim, 3)
    assert booked["Subject"].startswith("Nueva reserva: ")
    assert "Este correo a nobody@example.com no se ha entregado" in plain_text(undelivered)

    make_digest_due(server, desk)
    (digest,) = server.mail.wait_for(desk)
    assert "Seit der letzten Übersicht reserviert (1)" in plain_text(digest)
    assert "Ada Byron" in plain_text(digest)

    make_digest_due(server, "nobody-here@example.com")

    def failures():
        listed = server.call("get_service", venue="juniper-room")["undelivered"]
        return [failure["to"] for failure in listed if failure["kind"] == "digest"]

    assert eventually(failures) == ["nobody-here@example.com"]


def test_a_device_keeps_its_language_and_otherwise_follows_the_browser(bistro, visitor):
    page = bistro.staff(visitor(TABLET), scope="host")
    page.set_extra_http_headers({"Accept-Language": "ja, it;q=0.8"})
    page.goto(f"{bistro.stand}/me")
    expect(page.get_by_role("link", name="Clienti")).to_be_visible()
    device = page.locator("[aria-labelledby=language]")
    device.get_by_role("combobox").select_option(label="Deutsch")
    press(device, "Salva")
    expect(page.get_by_role("link", name="Gäste")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert page.goto(f"{bistro.stand}/settings/keys").status == 403
    expect(page.get_by_text("Das können nur Manager oder Inhaber")).to_be_visible()
    page.goto(f"{bistro.stand}/me")
    device.get_by_role("combobox").select_option(label="Wie im Browser")
    press(device, "Speichern")
    expect(page.get_by_role("link", name="Clienti")).to_be_visible()


@pytest.mark.parametrize("size", [TABLET, {"width": 768, "height": 1024}, PHONE])
def test_the_bar_is_one_low_row_in_every_language(bistro, visitor, size):
    page = bistro.staff(visitor(size), name="Maximiliane-Alexandrina")
    for language in ["en", "fr", "de", "es", "it"]:
        page.set_extra_http_headers({"Accept-Language": language})
        page.goto(f"{bistro.stand}/me")
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert page.locator(".bar").bounding_box()["height"] <= 44
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"], language
        expect(page.locator("[action='host/sign-out'] button:visible")).to_have_count(1)


def test_chromium_would_install_the_stand_from_below_a_path(bistro, browser, tmp_path):
    # Chromium installs nothing from a private window, so this one has a profile.
    chromium = browser.browser_type
    options = {"executable_path": shutil.which("chromium"), "args": QUIET}
    with chromium.launch_persistent_context(tmp_path, **options) as context:
        page = bistro.staff(context.new_page())
        devtools = context.new_cdp_session(page)
        found = devtools.send("Page.getAppManifest")
        assert found["errors"] == []
        assert found["manifest"]["startUrl"] == f"{bistro.url}/host"
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        page.goto(found["manifest"]["startUrl"])
        assert page.url == bistro.stand
        icons = [icon["url"] for icon in found["manifest"]["icons"]]
        icons.append(page.evaluate("document.querySelector('[rel=apple-touch-icon]').href"))
    widths = {struct.unpack(">I", httpx2.get(icon).content[16:20])[0] for icon in icons}
    assert widths == {180, 192, 512}


def test_a_calendar_is_read_at_a_secret_address_that_is_neither_stored_nor_logged(
    server, visitor, day
):
    server.settings["MAITRE_LOG_LEVEL"] = "debug"
    server.restart()
    page = visitor(TABLET)
    join(server, page, "Lee", "host")
    server.book(f"{day}T18:00", last_name="Hopper", email="grace@example.com")
    press(page, "Make a secret address")
    first = page.locator(".secret code").inner_text()
    feed = httpx2.get(first)
    assert feed.headers["content-type"].startswith("text/calendar")
    assert "Hopper" in feed.text
    assert httpx2.get(first.replace("calendar.ics", "guests.csv")).status_code == 404
    with page.expect_navigation():
        press(page, "Replace it")
    second = page.locator(".secret code").inner_text()
    assert [httpx2.get(address).status_code for address in [first, second]] == [404, 200]
    secret = second.split("/")[-2]
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        stored = "".join(database.iterdump())
    assert secret not in stored and secret.encode().hex().upper() not in stored
    press(page, "End it")
    expect(page.get_by_role("button", name="Make a secret address")).to_be_visible()
    assert httpx2.get(second).status_code == 404
    by_password = httpx2.get(
        f"{server.url}/export/juniper-room/calendar.ics", auth=("any", server.key)
    )
    assert "Hopper" in by_password.text
    server.process.terminate()
    log = server.process.communicate()[1].decode()
    server.start()
    assert "invite_staff" in log and secret not in log
