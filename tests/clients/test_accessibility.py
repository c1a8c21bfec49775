"""Every page, under axe-core."""

from pathlib import Path

import httpx2
import pytest
from browsing import DESKTOP, PHONE, Bistro, fill, press

AXE = (Path(__file__).resolve().parent / "node_modules" / "axe-core" / "axe.min.js").read_text()
SETTINGS = """details floor areas shifts special-days policies upgrades share staff keys webhooks
    audit archive"""


def tour(bistro, server, page):
    """Goes to each page in turn, and yields its name."""
    for path in ["docs", "docs/money"]:
        page.goto(f"{server.url}/{path}")
        yield path
    for name, path in {
        "front": "",
        "found": "?date=2026-11-14",
        "account": "account",
        "missing": "r/nowhere",
        "status": "status",
    }.items():
        page.goto(f"{bistro.url}/{path}")
        yield name
    page.goto(f"{bistro.booking_page}?date=2026-11-16")
    yield "closed"
    page.goto(bistro.booking_page)
    yield "times"
    press(page, "20:45")
    page.get_by_text("Allergies, diets and needs").click()
    page.get_by_label("Peanuts").check()
    fill(page, {"First name": "Ada", "Last name": "Lovelace", "Anything": "It is our anniversary"})
    press(page, "Book this table")
    yield "details-wrong"
    fill(page, {"Email": "ada@example.com"})
    press(page, "Book this table")
    yield "booked"
    page.goto(f"{bistro.url}/" + page.get_by_role("link", name="Change").get_attribute("href"))
    yield "manage"
    guest = {"first_name": "Ilona", "last_name": "Varga", "email": "ilona@example.com"}
    asked = bistro.call(
        "request_reservation", venue=1234, date_time="2026-11-14T19:00", party_size=9, **guest
    )
    page.goto(f"{bistro.url}/enquiry/{asked['enquiry_id']}/{asked['manage_token']}")
    yield "enquiry"
    file = bistro.call("get_venue_file", venue=1234)["file"] | {"deposit": {"per_person": 10}}
    bistro.call("update_venue", file=file)
    order = guest | {"venue": 1234, "date_time": "2026-11-20T19:00", "party_size": 2}
    refusal = httpx2.post(f"{bistro.url}/api/actions/book_reservation", json=order).json()
    page.goto(refusal["error"]["payment_url"])
    yield "pay"
    for name in ["sign-in", "forgot"]:
        page.goto(f"{bistro.url}/host/{name}")
        yield name
    bistro.call("quote_wait", venue=1234, party_size=4, last_name="Dunne", minutes=20)
    page.goto(bistro.call("invite_staff", email="kim@example.com", scope="admin")["link"])
    yield "join"
    fill(page, {"Your name": "Kim", "Password": "a long enough password"})
    press(page, "Continue")
    paths = {"list": "", "timeline": "?view=timeline", "floor": "?view=floor", "sheet": "/sheet"}
    paths |= {"party": f"?party={bistro.party('Taylor Test')['confirmation_number']}"}
    paths |= {
        f"new-{kind}": f"?new={kind}" for kind in ["booking", "walk-in", "wait", "block", "closure"]
    }
    paths |= {"guests": "/guests", "guest": "/guests/gp_1", "reports": "/reports"}
    paths |= {f"settings-{section}": f"/settings/{section}" for section in SETTINGS.split()}
    paths |= {"set-up": "/../../new", "venues": "/../../?all"}
    for name, path in paths.items():
        assert page.goto(bistro.stand + path).ok, name
        yield name


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", DESKTOP)])
def test_no_page_has_a_serious_violation_or_is_wider_than_its_screen(
    sandbox, server, visitor, scheme, size
):
    page, faults = visitor(size, color_scheme=scheme), []
    for name in tour(Bistro(sandbox), server, page):
        page.wait_for_load_state()
        page.evaluate(AXE)
        for found in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]:
            if found["impact"] in ["serious", "critical"]:
                faults.append((name, found["id"], found["nodes"][0]["html"]))
        if page.evaluate("document.documentElement.scrollWidth") > size["width"]:
            faults.append((name, "too wide"))
    assert faults == []
