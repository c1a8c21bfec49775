"""Measures the concierge over HTTP on 10,000 venues. docs/internals/speed.md describes the workload."""

import argparse
import datetime
import random
import tempfile
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from serving import PROGRAM, Client, output, percentiles, running, venue

VENUES, CONVERSATIONS, DAYS = 10_000, 1000, 7
CITIES = [
    ("New York", 40.74, -73.98),
    ("Boston", 42.36, -71.06),
    ("Philadelphia", 39.95, -75.16),
    ("Atlanta", 33.75, -84.39),
    ("Miami", 25.77, -80.19),
]
CUISINES = ["Italian", "French", "Thai", "Mexican", "Indian", "Greek", "Korean", "Chinese"]
TAGS = ["vegetarian", "vegan", "quiet", "romantic", "lively"]
PLACES = ["New York", "Manhattan", "Brooklyn", "Times Square, New York"]


def placed(rid: int) -> dict[str, Any]:
    dice, (city, latitude, longitude) = random.Random(rid), CITIES[rid % len(CITIES)]
    position = {"latitude": dice.gauss(latitude, 0.04), "longitude": dice.gauss(longitude, 0.04)}
    return venue(rid) | {
        "address": {"city": city, "country": "US"} | position,
        "cuisine": dice.choice(CUISINES),
        "tags": dice.sample(TAGS, 2),
        "price_per_person": dice.randrange(20, 150),
    }


def fill(client: Client, rid: int, days: list[str]) -> None:
    dice = random.Random(rid)
    for n in range(4 * DAYS):
        slot = {"rid": rid, "date_time": f"{days[n % DAYS]}T{dice.randrange(18, 21)}:00"}
        guest = {"first_name": "Guest", "last_name": f"N{n}", "email": f"{n}@example.com"}
        client.post("/v2/reservations", slot | guest | {"party_size": dice.randrange(2, 5)})


def converse(client: Client, n: int, days: list[str]) -> None:
    dice = random.Random(n)
    wishes = f"{dice.choice([*CUISINES, 'Anything'])}, {dice.choice(TAGS)}"
    talk = client.post(
        "/v1/reservations",
        {
            "diner": {"first_name": "A", "last_name": f"N{n}", "phone_number": f"+1212555{n:04}"},
            "location": {"query": dice.choice(PLACES)},
            "request": f"{wishes}, for {dice.randrange(2, 7)} on {dice.choice(days)} at 7pm",
        },
    )
    for content in ["the second one", "yes"]:
        message = {"content": content, "expected_revision": talk["revision"]}
        talk = client.post(f"/v1/reservations/{talk['id']}/messages", message)
    if talk["status"] != "confirmed":
        raise SystemExit(f"a conversation did not end in a booking: {talk}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    program, today = parser.parse_args().program, datetime.datetime.now(datetime.UTC).date()
    days = [str(today + datetime.timedelta(2 + n)) for n in range(DAYS)]
    with tempfile.TemporaryDirectory() as folder:
        database = ["--database", f"{folder}/maitre.db"]
        key = output(program, "key", "create", "--scope", "admin", *database).strip()
        serve = [program, "serve", "--rate-limit", "off", *database]
        with running(*serve) as (address, _), ThreadPoolExecutor(8) as pool:
            for first in range(1, VENUES, 100):
                venues = [placed(rid) for rid in range(first, first + 100)]
                Client(address, key).post("/api/actions/apply_venues", {"venues": venues})
            in_city = range(len(CITIES), VENUES + 1, len(CITIES))
            list(pool.map(lambda rid: fill(Client(address, key), rid, days), in_city))
        with running(*serve) as (address, _):
            client = Client(address, key)
            for n in range(CONVERSATIONS):
                converse(client, n, days)
    for n, step in enumerate(["first options", "summary", "confirmation"]):
        print(f"{step:14} {percentiles(client.took[n::3])}")


if __name__ == "__main__":
    main()
