"""Parties who wait at the door: their quotes and their texts."""

import json
from urllib.parse import parse_qs

from browsing import TABLET, fill
from conftest import eventually
from hosting import TODAY, VENUE, follow, item, panel, sign_in, tap, toast
from playwright.sync_api import expect


def test_a_quote_counts_those_who_already_wait(corner, host):
    corner.change("Briar", state="cancelled")
    period = {"date_time": f"{TODAY}T18:15", "duration_minutes": 6 * 60}
    corner.call("block_tables", venue=1234, tables=["T5", "T6", "T7", "T8"], **period)
    host.goto(corner.stand)
    # Only T4 takes four, and its party has 40 minutes to go.
    for name, minutes in [("Varga", 40), ("Dunne", 130), ("Hopper", 220)]:
        follow(host, "Waitlist")
        fill(panel(host), {"Guests": "4", "Name": name})
        expect(panel(host)).to_contain_text(f"About {minutes} minutes")
        tap(host, "Add")
        expect(item(host, name)).to_contain_text(f"Waited 0 of {minutes} min quoted")
    item(host, "Dunne").get_by_role("link").tap()
    expect(panel(host)).to_contain_text("Waited 0 of 130 min quoted")


def test_a_party_with_no_wait_is_not_quoted_zero_minutes(corner, host):
    corner.advance(10)
    host.goto(f"{corner.stand}?new=wait")
    fill(panel(host), {"Name": "Varga", "Quoted wait": "0"})
    tap(host, "Add")
    expect(toast(host)).to_contain_text("on the list, with no wait")
    expect(item(host, "Varga")).to_contain_text("Waited 0 min")


def test_a_party_is_texted_that_it_is_on_the_list_and_that_its_table_is_ready(
    server, visitor, tmp_path
):
    def text(nth):
        _, _, body = eventually(lambda: server.receiver.posts[nth:])[0]
        sent = parse_qs(body.decode())
        assert sent["To"] == ["+12125550177"]
        return sent["Body"][0]

    file = tmp_path / "venue.json"
    file.write_text(json.dumps(VENUE))
    server.run("venue", "apply", str(file))
    host = visitor(TABLET, has_touch=True)
    sign_in(host, server)
    host.goto(f"{server.url}/host/v/{VENUE['key']}?new=wait")
    party = {"Guests": "2", "Name": "Varga", "Quoted wait": "25", "Phone": "212 555 0177"}
    fill(panel(host), party)
    tap(host, "Add")
    assert "You are on the list" in text(0) and "about 25 minutes" in text(0)
    tap(item(host, "Varga"), "Text: ready")
    expect(toast(host)).to_contain_text("texted that their table is ready")
    expect(item(host, "Varga")).to_contain_text("Texted at")
    assert "Your table is ready" in text(1)
