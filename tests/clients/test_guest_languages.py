"""A restaurant in Paris, and guests who read other languages."""

import re
from urllib.parse import parse_qs

import httpx2
import pytest
from browsing import PHONE
from conftest import ROOT, eventually, plain_text
from playwright.sync_api import expect

LANGUAGES = ["en", "fr", "de", "es", "it"]
PARIS = {
    "rid": 75,
    "key": "chez-odile",
    "name": "Chez Odile",
    "timezone": "Europe/Paris",
    "locale": "fr-FR",
    "currency": "EUR",
    "address": {"street": "3 rue Exemple", "city": "Paris", "country": "FR"},
    "price_per_person": 45,
    "cannot_cater_for": ["tree_nuts"],
    "tags": ["gluten_free"],
    "tables": [{"id": f"T{n}", "max": 4} for n in range(12)],
    "shifts": [{"first_seating": "18:00", "last_seating": "22:00"}],
    "cancellation": {"free_until_hours": 24, "from_party_size": 4, "fee_per_person": 12.5},
}


def messages(language):
    """Each key of a language's file, with the first line of its text."""
    file = (ROOT / "crates" / "text" / "locales" / f"{language}.ftl").read_text()
    return dict(re.findall(r"^([\w-]+) = ?(.*)$", file, re.MULTILINE))


def leaks(text):
    """Message keys, Fluent's braces, zones' names, and snake_case such as an action's name."""
    text = re.sub(r"http\S+", "", text)
    keys = {key for key in messages("en") if "-" in key} - {"no-show", "sign-in"}
    return sorted(keys & set(re.findall(r"[\w-]+", text))) + re.findall(
        r"\w+_\w+|[{}]|Europe/", text
    )


def reads(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert leaks(page.title() + " " + page.locator("body").inner_text()) == [], page.url


def give(page, **values):
    for name, value in values.items():
        page.locator(f"[name={name}]:visible").fill(value)


def say(page, language, key):
    page.get_by_role("button", name=messages(language)[key], exact=True).click()


@pytest.fixture(scope="module")
def paris(server):
    server.call("apply_venues", venues=[PARIS])
    return f"{server.url}/r/chez-odile"


@pytest.mark.parametrize(
    ("accepted", "query", "language"),
    [("ja", "", "fr"), ("ja, en;q=0.5, de-AT;q=0.8", "", "de"), ("de", "&lang=it", "it")],
)
def test_the_switch_beats_the_browser_which_beats_the_venue(paris, day, accepted, query, language):
    text = httpx2.get(f"{paris}?date={day}{query}", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{language}">' in text and messages(language)["show-times"] in text
    assert ">19:00<" in text and re.search(r"45(,00)?\s€", text)


def test_the_switch_is_kept_from_page_to_page_and_on_the_booking(server, paris, visitor, day):
    page = visitor(PHONE, locale="ja-JP")
    page.goto(f"{paris}?date={day}")
    reads(page, "fr")
    page.get_by_role("link", name="Deutsch").click()
    page.get_by_role("button", name="18:00").click()
    give(page, first_name="Uta", last_name="Schalter", email="uta@example.com")
    say(page, "de", "book-table")
    expect(page.get_by_role("heading", name="Ihr Tisch ist reserviert")).to_be_visible()
    (party,) = server.call("list_venue_reservations", venue=75, query="Schalter")["reservations"]
    assert party["language"] == "de"


@pytest.mark.parametrize("language", LANGUAGES)
def test_with_no_scripts_pages_mail_and_texts_are_in_the_guests_language(
    server, paris, visitor, day, language
):
    words, email = messages(language), f"{language}@example.com"
    phone = f"+3363998000{LANGUAGES.index(language)}"
    page, replies = visitor(PHONE, locale=language, java_script_enabled=False), []
    page.on("response", replies.append)
    page.goto(f"{paris}?date={day}")
    assert sum(len(reply.body()) for reply in replies) < 100_000
    reads(page, language)
    page.locator(f"button[value='book {day}T19:00']").click()
    page.get_by_text(words["needs-title"]).click()
    page.get_by_label(words["word-tree_nuts"]).check()
    page.locator("[name=allows_texts]").check()
    give(page, first_name="Ada", last_name=f"Gast{language}", email=email, phone="12")
    say(page, language, "book-table")
    expect(page.get_by_role("alert")).to_contain_text(words["wrong-phone"])
    reads(page, language)
    give(page, phone=phone)
    say(page, language, "book-table")
    expect(page.get_by_role("heading", level=1)).to_have_text(words["done-booked"])
    reads(page, language)

    (mail,) = server.mail.wait_for(email)
    plain, html = plain_text(mail), mail.get_body(("html",)).get_content()
    assert words["mail-booked"] in mail["Subject"] and f'lang="{language}"' in html
    page = visitor(PHONE)
    page.set_content(html)
    for text in [plain, page.locator("body").inner_text()]:
        assert words["mail-booked"] in text and words["word-tree_nuts"] in text
        assert leaks(text) == []

    def texts():
        sent = [parse_qs(body.decode()) for *_, body in server.receiver.posts]
        return [text["Body"][0] for text in sent if text["To"] == [phone]]

    (text,) = eventually(texts)
    assert words["mail-booked"] in text and words["reply-stop"] in text and leaks(text) == []

    page = visitor(PHONE, locale="fr" if language == "en" else "en", java_script_enabled=False)
    page.goto(re.search(r"http\S+/manage/\S+", plain).group())
    reads(page, language)
    give(page, party_size="9")
    say(page, language, "change-submit")
    expect(page.get_by_role("alert")).to_be_visible()
    reads(page, language)
    give(page, party_size="3")
    say(page, language, "change-submit")
    assert words["mail-changed"] in server.mail.wait_for(email, 2)[1]["Subject"]
    page.get_by_role("link", name=words["cancel-link"]).click()
    reads(page, language)
    say(page, language, "cancel-yes-free")
    reads(page, language)
    (party,) = server.call("list_venue_reservations", venue=75, query=email)["reservations"]
    stored = [party[field] for field in ["language", "allergies", "party_size", "state"]]
    assert stored == [language, ["tree_nuts"], 3, "cancelled"]
