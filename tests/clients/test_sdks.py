"""Both SDKs, installed from their built packages."""

import os
import subprocess
import sys

import pytest
from browsing import Bistro
from conftest import ROOT
from test_manual import blocks

DEMO = True
TSC = ROOT / "sdk/typescript/node_modules/.bin/tsc"

# Each prints: the bookings in its name, the pages of the book, a refusal's code, and whether it waited.
UNDER_FAULTS = {
    "python": """
import asyncio, time
from maitre import AsyncMaitre, Maitre, NoAnswer, async_pages, errors, pages

with Maitre("URL", "KEY") as maitre:
    began = time.monotonic()
    slots = maitre.search_availability(venue="1234", date="2026-11-20", party_size=2)["slots"]
    has_waited = time.monotonic() - began >= 1
    maitre.book_reservation(venue="1234", date_time=slots[0]["date_time"], party_size=2, first_name="A", last_name="Zed", email="z@example.com")
    print(len(maitre.list_venue_reservations(venue="1234", query="Zed")["reservations"]))
    count = len(list(pages(maitre.list_venue_reservations, venue="1234", limit=50)))
    try:
        maitre.get_venue(venue="nowhere")
    except errors.NotFound as error:
        print(count, error.code, str(has_waited).lower())

async def count_again() -> int:
    async with AsyncMaitre("URL", "KEY") as maitre:
        return len([page async for page in async_pages(maitre.list_venue_reservations, venue="1234", limit=50)])

assert asyncio.run(count_again()) == count
try:
    Maitre("http://127.0.0.1:1", retries=0).cancel_hold(hold_id="x", idempotency_key="mine")
except NoAnswer as lost:
    print(lost.idempotency_key)
""",
    "ts": """
import { Maitre, MaitreError, NoAnswer, pages } from "maitre-sdk";

const maitre = new Maitre({ url: "URL", key: "KEY" });
const [party, began] = [{ venue: "1234", party_size: 2 }, Date.now()];
const { slots } = await maitre.searchAvailability({ ...party, date: "2026-11-20" });
const hasWaited = Date.now() - began >= 1000;
await maitre.bookReservation({ ...party, date_time: slots[0].date_time, first_name: "A", last_name: "Zed", email: "z@example.com" });
console.log((await maitre.listVenueReservations({ venue: "1234", query: "Zed" })).reservations.length);
let count = 0;
for await (const _ of pages((next) => maitre.listVenueReservations({ venue: "1234", limit: 50, ...next }))) count++;
await maitre.getVenue({ venue: "nowhere" }).catch((error: MaitreError) => console.log(count, error.code, hasWaited));
const nobody = new Maitre({ url: "http://127.0.0.1:1", retries: 0 });
await nobody.cancelHold({ hold_id: "x", idempotency_key: "mine" }).catch((lost: NoAnswer) => console.log(lost.idempotencyKey));
""",
}

# Each books, and prints the time and how many bookings a read that needs a key finds.
FROM_THE_ENVIRONMENT = {
    "python": """
from datetime import UTC, date, datetime, time
from maitre import Maitre

maitre, day, began = Maitre(), date.fromisoformat("DAY"), datetime.now(UTC)
assert maitre.search_availability(venue="juniper-room", date=day, time=time(19), party_size=2)["slots"]
booked = maitre.book_reservation(venue="juniper-room", date_time=datetime.combine(day, time(19)), party_size=2, first_name="A", last_name="Py", email="py@example.com")
print(booked["date_time"], len(maitre.list_venue_reservations(venue="juniper-room", date=day, updated_after=began)["reservations"]))
maitre.close()
""",
    "ts": """
import { Maitre } from "maitre-sdk";

const [maitre, venue] = [new Maitre(), "juniper-room"];
const booked = await maitre.bookReservation({ venue, date_time: "DAYT19:00", party_size: 2, first_name: "A", last_name: "Ts", email: "ts@example.com" });
console.log(booked.date_time, (await maitre.listVenueReservations({ venue, query: "ts@example.com" })).reservations.length);
""",
}


def run(folder, *command, **settings):
    done = subprocess.run(
        command, cwd=folder, env=os.environ | settings, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module", params=["python", "ts"])
def sdk(request, tmp_path_factory):
    """Its language, and what type-checks and runs a program against the installed package."""
    folder = tmp_path_factory.mktemp("sdk")

    def python(source, **settings):
        (folder / "main.py").write_text(source)
        run(
            folder,
            sys.executable,
            "-m",
            "mypy",
            "--strict",
            "main.py",
            PYTHONPATH=str(folder / "site"),
        )
        return run(folder, sys.executable, "main.py", PYTHONPATH=str(folder / "site"), **settings)

    def typescript(source, **settings):
        (folder / "main.mts").write_text(source)
        run(folder, TSC, "--strict", "--target", "es2022", "--module", "nodenext", "main.mts")
        return run(folder, "node", "main.mjs", **settings)

    if request.param == "python":
        pip = [sys.executable, "-m", "pip"]
        run(folder, *pip, "wheel", "--no-deps", ROOT / "sdk/python")
        run(folder, *pip, "install", "--no-deps", "--target", "site", *folder.glob("*.whl"))
        return request.param, python
    run(ROOT / "sdk/typescript", "npm", "pack", "--pack-destination", folder)
    run(folder, "npm", "install", "--prefix", folder, "--no-audit", *folder.glob("*.tgz"))
    return request.param, typescript


def test_the_example_in_the_manual_books_a_table(sdk, server):
    language, start = sdk
    [example] = blocks(ROOT / "docs/reference/sdks.md", language)
    said, number = start(example.replace("http://127.0.0.1:8080", server.url)).split()
    assert (said, server.call("get_reservation", confirmation_number=number)["party_size"]) == (
        "Booked:",
        2,
    )
    assert "already has that table" in start(example.replace("http://127.0.0.1:8080", server.url))


def test_the_address_and_the_key_come_from_the_environment(sdk, server, day):
    language, start = sdk
    source = FROM_THE_ENVIRONMENT[language].replace("DAY", day)
    printed = start(source, MAITRE_URL=server.url, MAITRE_API_KEY=server.key)
    assert printed.split() == [f"{day}T19:00", "1"]


def test_a_lost_reply_books_once_and_retry_after_is_obeyed(sdk, sandbox):
    (language, start), world = sdk, Bistro(sandbox, faults=["rate-limited", "reply-lost"])
    source = UNDER_FAULTS[language].replace("URL", world.url).replace("KEY", world.key)
    assert start(source).split() == ["1", "3", "not_found", "true", "mine"]
    calls = sandbox.get(f"{world.id}/requests").json()["requests"]
    assert [call["operation"] for call in calls][:4] == ["search_availability"] * 2 + [
        "book_reservation"
    ] * 2
