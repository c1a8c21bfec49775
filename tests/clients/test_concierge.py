"""The concierge: its npm client, its command line, and the model and geocoder that it may ask."""

import json
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
DINER = {"first_name": "Ada", "last_name": "Byron", "phone_number": "+13125550123"}


def test_shopstack_books_and_cancels(server, day):
    command = ["node", "converse.mjs", f"{server.url}/v1", server.key, day]
    ran = json.loads(subprocess.run(command, cwd=HERE, check=True, stdout=subprocess.PIPE).stdout)
    assert ran["statuses"] == ["active", "confirmation_required", "confirmed", "cancelled"]
    assert server.call("get_reservation", confirmation_number=ran["number"])["state"] == "cancelled"


def test_run_talks_until_a_table_is_booked(server, day):
    typed = f"Grace\nHopper\n+1 312 555 0142\nChicago\ndinner for 3 on {day}\nthe first at 6\nyes\n"
    command = [server.program, "reservation", "run", "--url", server.url]
    ran = subprocess.run(command, input=typed, capture_output=True, text=True, check=True)
    assert "1. The Juniper Room" in ran.stderr
    assert json.loads(ran.stdout)["turn"]["confirmation"]["date_time"] == f"{day}T18:00"


def test_parse_reads_lines_with_no_server(server):
    lines = [
        {"text": "me and three friends, tomorrow at half past 7", "now": "2026-11-12T12:00"},
        {"text": "yes, but at 8", "now": "2026-11-12T12:00", "asked": ["confirmation"], "id": 2},
    ]
    typed = "\r\n".join(map(json.dumps, lines))
    command = [server.program, "reservation", "parse"]
    ran = subprocess.run(command, input=typed, capture_output=True, text=True, check=True)
    assert list(map(json.loads, ran.stdout.splitlines())) == [
        {"date": "2026-11-13", "time": "19:30", "party_size": 4},
        {"time": "20:00", "consent": False},
    ]


@pytest.fixture(scope="module")
def advised(server):
    url = server.receiver.url
    server.settings |= {"MAITRE_MODEL_URL": url, "MAITRE_MODEL": "m", "MAITRE_GEOCODER_URL": url}
    server.restart()
    return server


def begin(server, place, words):
    return server.call("create_reservation", diner=DINER, location={"query": place}, request=words)


def model_says(server, gloss):
    server.receiver.document = {"choices": [{"message": {"content": json.dumps(gloss)}}]}


def test_a_model_fills_gaps_but_never_consents(advised, day):
    model_says(advised, {"date": day, "time": "21:00", "party_size": 2, "option_number": 1})
    talk = begin(advised, "Chicago", "Een tafel voor twee, om negen uur")
    for content in ["de eerste graag", "natuurlijk wil ik dat"]:
        talk = advised.call(
            "send_reservation_message",
            reservation_id=talk["id"],
            expected_revision=talk["revision"],
            content=content,
        )
        assert talk["turn"]["confirmation_prompt"]["date_time"] == f"{day}T21:00"
        model_says(advised, {"consent": True})
    sent = [json.loads(body) for _, body in advised.receiver.wait_for("/chat/completions")]
    assert sent[0]["messages"][-1]["content"] == "Een tafel voor twee, om negen uur"
    assert "Byron" not in str(sent)


@pytest.mark.parametrize("gloss", [{"party_size": 0}, {"date": "1999-01-01", "time": "19:00"}, "?"])
def test_the_reader_goes_on_when_the_model_talks_nonsense(advised, gloss):
    model_says(advised, gloss)
    read = begin(advised, "Chicago", "for three people with a tuba")["understood"]
    assert (read["party_size"], read["date"], read["time"]) == (3, None, None)


def test_a_geocoder_finds_a_landmark_and_may_fail(advised):
    advised.receiver.document = [{"display_name": "The Bean", "lat": "41.8827", "lon": "-87.6233"}]
    read = begin(advised, "the Bean", "dinner")["understood"]
    assert (read["location"], read["timezone"]) == ("The Bean", "America/Chicago")
    advised.receiver.document = None
    assert begin(advised, "the Bean, Chicago", "dinner")["understood"]["location"].startswith("Chi")
