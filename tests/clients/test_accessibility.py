"""Every page, under axe-core."""

from pathlib import Path

import pytest
from browsing import DESKTOP, PHONE, Bistro, fill, press
from test_guest_languages import LANGUAGES, give, messages, reads, say

AXE = (Path(__file__).resolve().parent / "node_modules" / "axe-core" / "axe.min.js").read_text()
SETTINGS = """details look pictures floor areas shifts special-days policies upgrades share
    mailing-list staff keys webhooks audit archive"""
LOOK = {
    "color": "#ffe066",
    "policy": "No hats at the table.",
    "privacy_url": "https://example.com/privacy",
    "terms_url": "https://example.com/terms",
    "questions": [{"text": "Is it an occasion?", "choices": ["Birthday", "Business"]}],
    "deposit": {"per_person": 10, "from_party_size": 4},
}
ILONA = {"venue": 1234, "first_name": "Ilona", "last_name": "Varga", "email": "ilona@example.com"}


def guests_tour(bistro, page, language):
    """Goes to each of the guests' pages in turn, and yields its name."""
    words, file = messages(language), bistro.call("get_venue_file", venue=1234)["file"]
    bistro.call("update_venue", file=file | LOOK)
    for name, path in {
        "front": "",
        "found": "?date=2026-11-14",
        "not-found": "?date=2026-11-14&party_size=14",
        "account": "account",
        "missing": "r/nowhere",
        "closed": "r/starter-bistro?date=2026-11-16",
        "too-many": "r/starter-bistro?date=2026-11-14&party_size=14",
        "times": "r/starter-bistro?date=2026-11-14",
    }.items():
        page.goto(f"{bistro.url}/{path}")
        yield name
    page.locator("[value='book 2026-11-14T19:00']").first.click()
    page.get_by_text(words["needs-title"]).click()
    page.get_by_label(words["word-tree_nuts"]).check()
    give(page, first_name="Ada", last_name="Lovelace", special_request="It is our anniversary")
    say(page, language, "book-table")
    yield "details-wrong"
    give(page, email="ada@example.com")
    say(page, language, "book-table")
    yield "booked"
    page.goto(page.url.replace("/done", ""))
    yield "manage"
    give(page, date_time="2026-11-14T16:00")
    say(page, language, "change-submit")
    yield "alternatives"
    page.get_by_role("link", name=words["cancel-link"]).click()
    yield "cancel"
    say(page, language, "cancel-yes-free")
    yield "cancelled"
    for name, action, size in [
        ("request", "request_reservation", 9),
        ("offer", "join_waitlist", 4),
    ]:
        asked = bistro.call(action, date_time=f"2026-11-2{size}T19:00", party_size=size, **ILONA)
        page.goto(f"{bistro.url}/enquiry/{asked['enquiry_id']}/{asked['manage_token']}")
        yield name
    say(page, language, "offer-take-card")
    yield "pay"
    page.locator("main button").first.click()
    yield "paid"


def tour(bistro, server, page):
    """Goes to each of the other pages in turn, and yields its name."""
    asked = {"date_time": "2026-11-14T19:00", "party_size": 9}
    bistro.call("request_reservation", **ILONA | asked)
    booked = {"date_time": "2026-11-20T19:00", "party_size": 2, "allows_marketing": True}
    bistro.call("book_reservation", **ILONA | booked)
    for path in ["docs", "docs/reference/money"]:
        page.goto(f"{server.url}/{path}")
        yield path
    page.goto(f"{bistro.url}/status")
    yield "status"
    for name in ["sign-in", "forgot"]:
        page.goto(f"{bistro.url}/host/{name}")
        yield name
    bistro.call("quote_wait", venue=1234, party_size=4, last_name="Dunne", minutes=20)
    page.goto(bistro.call("invite_staff", email="kim@example.com", scope="admin")["link"])
    yield "join"
    fill(page, {"Your name": "Kim", "Password": "a long enough password"})
    press(page, "Continue")
    paths = {"list": "", "timeline": "?view=timeline", "floor": "?view=floor", "sheet": "/sheet"}
    paths |= {"month": "?view=month", "found": "?find=test", "plan": "?new=plan"}
    paths |= {"party": f"?party={bistro.party('Taylor Test')['confirmation_number']}"}
    paths |= {
        f"new-{kind}": f"?new={kind}" for kind in ["booking", "walk-in", "wait", "block", "closure"]
    }
    paths |= {"guests": "/guests", "guest": "/guests/gp_1", "reports": "/reports", "own": "/me"}
    paths |= {f"settings-{section}": f"/settings/{section}" for section in SETTINGS.split()}
    paths |= {"set-up": "/../../new", "venues": "/../../?all"}
    for name, path in paths.items():
        assert page.goto(bistro.stand + path).ok, name
        yield name


def faults(page, name):
    page.wait_for_load_state()
    page.evaluate(AXE)
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    serious = [it for it in found if it["impact"] in ["serious", "critical"]]
    yield from [(name, it["id"], it["nodes"][0]["html"]) for it in serious]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        yield name, "too wide"


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", DESKTOP)])
def test_no_page_has_a_serious_violation_or_is_wider_than_its_screen(
    sandbox, server, visitor, scheme, size
):
    page = visitor(size, color_scheme=scheme)
    names = tour(Bistro(sandbox), server, page)
    assert [fault for name in names for fault in faults(page, name)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_nor_has_a_guests_page_in_any_language_with_a_pale_colour(bistro, visitor, language):
    page, found = visitor(PHONE, locale=language), []
    for name in guests_tour(bistro, page, language):
        for scheme in ["light", "dark"]:
            page.emulate_media(color_scheme=scheme)
            found += faults(page, f"{name}, {scheme}")
        reads(page, language)
    assert found == []
