"""A few minutes at the host stand, in Firefox and in WebKit."""

import httpx2
import pytest
from browsing import PASSWORD
from hosting import TODAY
from webdrivers import Window, firefox, webkit


@pytest.fixture(params=[firefox, webkit])
def window(request, tmp_path):
    with request.param(tmp_path) as send:
        yield Window(send)


def test_a_host_signs_in_books_seats_undoes_and_drags(corner, window):
    invited = corner.call("invite_staff", email="sam@example.com", scope="host", venues=[1234])
    joined = httpx2.post(invited["link"], data={"name": "Sam", "password": PASSWORD})
    assert joined.is_redirect
    window.goto(corner.stand)
    window.fill("[name=email]", "sam@example.com")
    window.fill("[name=password]", PASSWORD)
    window.click("main form button")

    window.click("#new-booking")
    window.wait_for_text(".times", "9:00")
    for name, value in {"party_size": "3", "time": "2100", "last_name": "Hopper"}.items():
        window.fill(f".panel [name={name}]", value)
    window.click(".panel .send button")
    window.wait_for_text("#toast", "Hopper")
    assert corner.facts("Hopper", "party_size", "date_time") == [3, f"{TODAY}T21:00"]

    lotus = corner.party("Lotus")["confirmation_number"]
    for button, notice, state in [
        (f"#row-step-{lotus}", "Seated", "seated"),
        ("#toast button", "Undone.", "confirmed"),
    ]:
        window.click(button)
        window.wait_for_text("#toast", notice)
        assert corner.party("Lotus")["state"] == state

    corner.change("Lotus", notes="A birthday")
    window.wait_for_text(f"#row-{lotus}", "A birthday")

    window.click("#view-floor")
    window.wait_for_text(".room", "Elder")
    for source, to, name in [
        (f"#party-{lotus}", "T7", "Lotus"),
        ("[data-table=T4]", "T8", "Elder"),
    ]:
        window.drag(source, f"[data-table={to}]")
        window.wait_for_text(f"[data-table={to}]", name)
        assert corner.facts(name, "state", "tables") == ["seated", [to]]
