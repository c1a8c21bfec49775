"""A restaurant's own look and questions, and what its guests agree to be sent."""

from urllib.parse import parse_qs

import httpx2
from browsing import PHONE, fill, press
from conftest import eventually
from playwright.sync_api import expect
from twilio.request_validator import RequestValidator

ADA = {"First name": "Ada", "Last name": "Lovelace", "Email": "ada@example.com"}
NEWS = "Starter Bistro may email me news and offers. I can stop that at any time."


def venue_file(bistro):
    return bistro.call("get_venue_file", venue=1234)["file"]


def upload(host, label, content, button):
    file = {"name": "picture.png", "mimeType": "image/png", "buffer": content}
    host.get_by_label(label).set_input_files(file)
    with host.expect_navigation():
        press(host, button)


def details(page, link, values=ADA):
    page.goto(link)
    press(page, "7:00 PM")
    fill(page, values)
    return page


def book(page):
    """Sends the details, and goes on to the manage page."""
    press(page, "Book this table")
    page.goto(page.get_by_role("link", name="Change, cancel").evaluate("link => link.href"))


def test_a_logo_and_a_photo_reach_the_page_and_its_preview(bistro, visitor):
    host, page = bistro.staff(visitor()), visitor(PHONE)
    picture = host.screenshot()
    host.goto(f"{bistro.stand}/settings/details")
    host.get_by_role("link", name="Logo and photos").click()
    upload(host, "A new logo", b"This is no picture", "Upload the logo")
    expect(host.get_by_role("alert")).to_contain_text("PNG")
    assert "logo" not in venue_file(bistro)
    upload(host, "A new logo", picture, "Upload the logo")
    upload(host, "Another photo", picture, "Upload the photo")
    file = venue_file(bistro)
    page.goto(bistro.booking_page)
    for kind, path in {"logo": file["logo"], "cover": file["photos"][0]}.items():
        shown = page.locator(f"img.{kind}").evaluate("it => it.naturalWidth && it.src")
        assert shown == bistro.url + path
    tags = page.locator("meta[property^='og:']").all()
    preview = {tag.get_attribute("property"): tag.get_attribute("content") for tag in tags}
    assert preview["og:title"] == "Book a table at Starter Bistro" and preview["og:description"]
    assert preview["og:url"] == bistro.booking_page
    assert preview["og:image"] == bistro.url + file["photos"][0]
    assert httpx2.get(preview["og:image"]).headers["Content-Type"].startswith("image/")
    press(host, "Remove the logo")
    expect(host.get_by_alt_text("The logo")).to_have_count(0)
    assert "logo" not in venue_file(bistro)


def test_the_look_and_questions_reach_guests_and_their_answers_reach_the_host(bistro, visitor):
    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}/settings/details")
    host.get_by_role("link", name="Look and policy").click()
    press(host, "Add a question")
    fill(host, {"Colour": "#1d4e89", "House rules": "No <b>hats</b>"})
    fill(host, {"Link to your privacy": "https://example.com/privacy"})
    fill(host, {"Question": "Occasion?", "Answers to choose": "Birthday, Business"})
    host.get_by_label("Must be answered").check()
    with host.expect_navigation():
        press(host, "Save")
    question = {"text": "Occasion?", "choices": ["Birthday", "Business"], "required": True}
    assert [venue_file(bistro)[name] for name in ["color", "questions"]] == ["#1d4e89", [question]]
    page = details(visitor(PHONE), f"{bistro.booking_page}?date=2026-11-14")
    button = page.get_by_role("button", name="Book this table")
    expect(button).to_have_css("background-color", "rgb(29, 78, 137)")
    expect(page.get_by_text("No <b>hats</b>")).to_be_visible()
    privacy = page.get_by_role("link", name="Privacy notice")
    expect(privacy).to_have_attribute("href", "https://example.com/privacy")
    page.get_by_label("Occasion?").evaluate("it => it.required = false")
    button.click()
    expect(page.get_by_role("alert")).to_contain_text("Please answer")
    page.get_by_label("Occasion?").select_option("Birthday")
    book(page)
    party = bistro.party("Lovelace")
    assert party["answers"] == [{"question": "Occasion?", "answer": "Birthday"}]
    host.goto(f"{bistro.stand}?date=2026-11-14&party={party['confirmation_number']}")
    expect(host.locator(".said", has_text="Occasion?")).to_contain_text("Birthday")


def test_a_tagged_link_shows_in_the_reports_sources(bistro, visitor):
    page = visitor(PHONE)
    page.goto(f"{bistro.booking_page}?utm_source=instagram")
    page.get_by_role("navigation", name="Days").get_by_role("link", name="14").click()
    book(details(page, page.url))
    assert "instagram" in bistro.party("Lovelace")["source"].lower()
    host = bistro.staff(visitor())
    host.goto(f"{bistro.stand}/reports?from=2026-11-14&to=2026-11-14")
    expect(host.get_by_role("row", name="instagram").get_by_role("cell").nth(1)).to_have_text("2")


def test_news_is_unticked_then_kept_with_its_wording_and_withdrawn(bistro, visitor):
    def listed():
        return bistro.call("list_marketing_consents", venue=1234)["guests"]

    link, host = f"{bistro.booking_page}?date=2026-11-14", bistro.staff(visitor())
    book(details(visitor(PHONE), link, ADA | {"Last name": "Shy", "Email": "shy@example.com"}))
    page = details(visitor(PHONE), link)
    expect(page.get_by_label(NEWS)).not_to_be_checked()
    page.get_by_label(NEWS).check()
    book(page)
    stored = [(guest["email"], guest["wording"], guest["at"]) for guest in listed()]
    assert stored == [("ada@example.com", NEWS, bistro.party("Lovelace")["created_at"])]
    host.goto(f"{bistro.stand}/settings/details")
    host.get_by_role("link", name="Mailing list").click()
    expect(host.get_by_role("cell", name="@")).to_have_text(["ada@example.com"])
    bistro.advance(10)
    page.get_by_label(NEWS).uncheck()
    press(page, "Save my choices")
    expect(page.get_by_role("status")).to_contain_text("saved")
    withdrawn = {"is_given": False, "wording": NEWS, "at": "2026-11-12T23:30:00Z"}
    assert (listed(), bistro.party("Lovelace")["consents"]["marketing"]) == ([], withdrawn)
    host.reload()
    expect(host.get_by_role("cell", name="@")).to_have_count(0)


class Guest:
    """Books on the page with a mobile number, and is then written to by the restaurant."""

    def __init__(self, server, page, day, name, phone, ticks):
        self.server, self.name, self.phone, self.email = server, name, phone, f"{name}@example.com"
        typed = ADA | {"Last name": name, "Email": self.email, "Phone": phone}
        details(page, f"{server.url}/r/juniper-room?date={day}", typed)
        expect(page.get_by_label("may text me")).not_to_be_checked()
        page.get_by_label("may text me").set_checked(ticks)
        book(page)

    def booking(self):
        found = self.server.call("list_venue_reservations", venue="juniper-room", query=self.name)
        return found["reservations"][0]

    def texts(self):
        sent = [parse_qs(body.decode()) for *_, body in self.server.receiver.posts]
        return [text["Body"][0] for text in sent if text["To"] == [self.phone]]

    def texts_after_a_message(self):
        """Counts them once all that was due has left the outbox."""
        number = self.booking()["confirmation_number"]
        self.server.call("message_guest", confirmation_number=number, text="See you soon")

        def is_sent():
            mails = self.server.call("list_mail")["deliveries"]
            return all(it["state"] != "pending" for it in mails if it["kind"] != "reminder")

        eventually(is_sent)
        return len(self.texts())

    def reply(self, word, token="token"):
        url, form = f"{self.server.url}/webhooks/twilio", {"From": self.phone, "Body": word}
        headers = {"X-Twilio-Signature": RequestValidator(token).compute_signature(url, form)}
        return httpx2.post(url, data=form, headers=headers)


def test_texts_are_sent_only_while_their_box_is_ticked(server, visitor, day):
    page = visitor(PHONE)
    guest = Guest(server, page, day, "Boxes", "+13125550141", ticks=False)
    assert guest.texts_after_a_message() == 0
    for ticks in [True, False]:
        page.get_by_label("may text me").set_checked(ticks)
        with page.expect_navigation():
            press(page, "Save my choices")
        consent = guest.booking()["consents"]["texts"]
        assert consent["is_given"] == ticks and "replying STOP" in consent["wording"]
        assert guest.texts_after_a_message() == 1


def test_stop_and_start_count_only_if_twilio_signed_them(server, visitor, day):
    guest = Guest(server, visitor(PHONE), day, "Stops", "+13125550142", ticks=True)
    assert "Reply STOP" in eventually(guest.texts)[0]
    assert (guest.reply("STOP", "wrong").status_code, guest.texts_after_a_message()) == (403, 2)
    assert (guest.reply(" Stop. ").is_success, guest.texts_after_a_message()) == (True, 2)
    assert (guest.reply("START").is_success, guest.texts_after_a_message()) == (True, 3)
