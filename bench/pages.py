"""Measures the host stand on a night of 300 parties, and the weight of the booking page."""

import argparse
import datetime
import re
import tempfile
import time
import urllib.parse
import urllib.request

from serving import PROGRAM, Client, output, percentiles, running, venue

PARTIES, REPEATS = 300, 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    program = parser.parse_args().program
    day = datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(2)
    browser = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    with tempfile.TemporaryDirectory() as folder:
        database = ["--database", f"{folder}/maitre.db"]
        key = output(program, "key", "create", "--scope", "admin", *database).strip()
        with running(program, "serve", *database) as (address, _):
            client, tables = Client(address, key), [{"id": f"T{n}", "max": 4} for n in range(100)]
            client.post("/api/actions/apply_venues", {"venues": [venue(1) | {"tables": tables}]})
            for n in range(PARTIES):
                slot = {
                    "rid": 1,
                    "date_time": f"{day}T{17 + n % 3 * 2}:00",
                    "party_size": 2 + n % 3,
                }
                guest = {"first_name": "Guest", "last_name": f"N{n}", "email": f"{n}@example.com"}
                client.post(
                    "/v2/reservations",
                    slot | guest | {"allergies": ["peanuts"], "special_request": "A birthday"},
                )
            link = client.post(
                "/api/actions/invite_staff", {"email": "sam@example.com", "scope": "host"}
            )["link"]
            browser.open(
                link, urllib.parse.urlencode({"name": "Sam", "password": "long enough"}).encode()
            )
            for view in ["list", "timeline", "floor"]:
                took = []
                for _ in range(REPEATS):
                    began = time.perf_counter()
                    page = browser.open(
                        f"http://{address}/host/v/venue-1?date={day}&view={view}"
                    ).read()
                    took.append((time.perf_counter() - began) * 1000)
                print(f"{view:8} {percentiles(took)}  {len(page) // 1000} KB")
            page = browser.open(
                f"http://{address}/r/venue-1?date={day + datetime.timedelta(1)}"
            ).read()
            assets = [
                browser.open(f"http://{address}/{path}").read()
                for path in re.findall(r'assets/[^"]+', page.decode())
            ]
            print(f"The booking page, with its assets: {sum(map(len, [page, *assets])) // 1000} KB")


if __name__ == "__main__":
    main()
