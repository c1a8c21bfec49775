"""The service page under axe-core, in each language, light and dark, and on a phone."""

import pytest
from browsing import PHONE, TABLET
from hosting import TODAY, Corner, sign_in
from playwright.sync_api import expect
from test_accessibility import faults
from test_guest_languages import LANGUAGES

# The timeline, the pacing and the floor plan scroll sideways on purpose, and are not among these.
TOO_WIDE = """() => [...document.querySelectorAll(
    "html, #tools, #book, aside, .panel, .party, .item, .calendar > a, #menu > div"
)].filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    return part.scrollWidth > part.clientWidth + 1 || left < 0 || right > innerWidth;
}).map((part) => part.id || part.className || part.tagName)"""


@pytest.fixture(scope="module")
def eventful(sandbox):
    """A night with one of everything that has a colour or a word of its own."""
    corner = Corner(sandbox)
    corner.advance(45)
    corner.add_request("Crowd", needs=["wheelchair"], allergies=["soy"])
    corner.add_to_door("Varga")
    corner.call("seat_walk_in", venue=1234, party_size=2, last_name="Dunne", tables=["T6"])
    for name, mark in [("Briar", "arrived"), ("Marsh", "bill_paid")]:
        number = corner.party(name)["confirmation_number"]
        corner.call("mark_party", confirmation_number=number, **{mark: True})
    period = {"date_time": f"{TODAY}T19:00", "duration_minutes": 60}
    corner.call("block_tables", venue=1234, tables=["T8"], **period)
    sections = [{"server": "Ana", "tables": ["T1", "T2"]}, {"server": "Ben", "tables": ["T4"]}]
    corner.call("plan_shift", venue=1234, shift="17:00", note="No oysters", sections=sections)
    corner.call("stop_online_bookings", venue=1234, shift="17:00")
    return corner


def views(corner):
    """Each view, with a different panel beside it."""
    party = corner.party("Topaz")["confirmation_number"]
    return [
        "?view=list",
        "?view=floor",
        f"?view=timeline&party={party}",
        "?view=month&new=booking",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_view_or_panel_has_a_serious_violation(eventful, visitor, language):
    page, found = visitor(TABLET, locale=language, has_touch=True), []
    sign_in(page, eventful, name=language)
    for n, address in enumerate(views(eventful)):
        # Each language is seen in both schemes, and so is each view.
        scheme = ["light", "dark"][(n + LANGUAGES.index(language)) % 2]
        page.emulate_media(color_scheme=scheme)
        page.goto(eventful.stand + address)
        expect(page.locator("html")).to_have_attribute("lang", language)
        if "booking" in address:
            expect(page.locator(".times")).to_be_visible()
        assert "service-" not in page.locator("main").inner_text()
        found += faults(page, f"{address}, {scheme}")
    assert found == []


def test_nothing_is_wider_than_a_phone_in_german(eventful, visitor):
    page = visitor(PHONE, locale="de", has_touch=True)
    sign_in(page, eventful)
    panels = [f"?new={kind}" for kind in ["walk-in", "wait", "block", "closure", "plan"]]
    panels += [f"?enquiry={it['enquiry_id']}" for it in eventful.service()["enquiries"]]
    too_wide = []
    for address in [*views(eventful), "?view=timeline", "?view=month", "?find=jo", *panels]:
        page.goto(eventful.stand + address)
        page.locator("#menu").evaluate("menu => menu.open = true")
        too_wide += [(address, name) for name in page.evaluate(TOO_WIDE)]
    assert too_wide == []
