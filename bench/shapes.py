"""Times each operation on a lopsided book: one huge venue, one huge guest, long waitlists, many
tenants, and a long audit log and outbox. Then times another venue's bookings during long jobs."""

import argparse
import datetime
import sqlite3
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from large import build, copy_rows
from outbox import Receiver, listen
from serving import PROGRAM, Client, output, running
from tour import Tour, execute, sign_in

HUGE, WAITING, OTHER, VENUES = 1, 2, 3, 100
FIRST = 1_000_000
REGULAR = f"gp_{FIRST + 1}"
REPEATS = 5


def grow(database: str, guests: int) -> None:
    """The huge venue gets three visits for each guest, over eight years. The first guest has
    every thirtieth visit, and asks for the same thing each time."""
    visits = 3 * guests
    guest = f"CASE WHEN n % 30 = 0 THEN 1 ELSE 2 + n % {guests - 1} END"
    number, day = f"{FIRST} + n", f"date('now', (n * 2900 / {visits} - 2910) || ' days')"

    def person(n: str) -> dict[str, str]:
        email, phone = f"'p' || {n} || '@example.com'", f"'+1212' || (2000000 + {n})"
        words = f"' guest p' || {n} || 'x p' || {n} || ' example com 1212' || (2000000 + {n})"
        named = {"last_name": f"'P' || {n} || 'x'", "words": words, "phone": phone}
        return named | {"gpid": f"{FIRST} + {n}", "email": email, "email_key": email}

    request = 'REPLACE(t.extras, \'"special_request":null\', \'"special_request":"No nuts"\')'
    visit = person(f"({guest})") | {
        "number": number,
        "day": day,
        "date_time": f"{day} || 'T19:00'",
        "state": "'completed'",
        "tables": "'[]'",
        "external_reference": "'ref-' || n",
        "extras": f"CASE WHEN n % 30 = 0 THEN {request} ELSE t.extras END",
        "updated_at": "n",
    }
    about = {"id": "NULL", "subject": f"{FIRST} + 1 + n % {visits}"}
    sent = about | {"recipient": person(f"({guest})")["email"], "state": "'sent'"}
    sent |= {"is_indexed": "1", "subject": number}
    with sqlite3.connect(database) as file:
        file.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000")
        for table, row, count, changes in [
            ("guests", "gpid = 1", guests, person("n") | {"name_key": "'guestp' || n || 'x'"}),
            ("reservations", "number = 100001", visits, visit),
            ("audit", "subject = '100001'", 2 * visits, about),
            ("outbox", "subject = '100001' AND kind = 'booked'", guests, sent),
        ]:
            copy_rows(file, table, f"{row} LIMIT 1", count, changes)
    file.close()


def add_tenants(client: Client, count: int, url: str) -> str:
    """Gives the key of a manager of one venue. No webhook hears of the first three venues, except
    those of book keys, which make no booking."""
    for n in range(count):
        rid = OTHER + 1 + n % (VENUES - OTHER)
        scope = {"scope": "host", "venues": [rid]} if n % 2 else {"scope": "book"}
        admin, client.key = client.key, execute(client, "create_key", scope)["key"]
        execute(client, "create_webhook", {"url": url})
        client.key = admin
        if n % 25 == 0:
            role = {"email": f"s{n}@example.com", "scope": "host", "venues": [rid]}
            execute(client, "invite_staff", role)
    return str(execute(client, "create_key", {"scope": "manager", "venues": [OTHER]})["key"])


def add_waitlists(client: Client, full_days: list[str]) -> None:
    for day in full_days:
        for n in range(190):
            party = {"venue": WAITING, "date_time": f"{day}T19:00", "party_size": 4}
            guest = {"first_name": "Wait", "last_name": f"N{n}", "email": f"w{n}@example.com"}
            execute(client, "join_waitlist", party | guest)


def look_up(tour: Tour, guests: int) -> None:
    call, last = tour.call, guests - 1
    for name, query in [
        ("email", f"p{last}@example.com"),
        ("phone", f"+1212{2_000_000 + last}"),
        ("name", f"P{last}x"),
    ]:
        call(f"search_guests, by {name}", venue=HUGE, query=query)
        call(f"search_guests, by {name} anywhere", query=query)
    call("search_guests, first page", venue=HUGE)
    call("get_guest, regular", gpid=REGULAR)
    call("get_reservation, regular's", confirmation_number=FIRST + 30)
    filters: dict[str, dict[str, Any]] = {
        "by reference": {"external_reference": f"ref-{guests}"},
        "by guest": {"gpid": f"gp_{FIRST + last}"},
        "regular's": {"gpid": REGULAR},
        "by name": {"query": f"P{last}x"},
        "since an update": {"updated_after": "1970-01-01T00:00:00Z"},
    }
    for name, more in filters.items():
        call(f"list_venue_reservations, {name}", venue=HUGE, **more)
    call("list_audit, by subject anywhere", subject=str(FIRST + 7))
    call("list_mail, failed", state="failed")
    call("list_mail, regular's", to="p1@example.com")
    call("export_guest, by email", email=f"p{last}@example.com")
    call("export_guest, by phone", phone=f"+1212{2_000_000 + last}")
    for name in ["get_service", "list_enquiries"]:
        call(f"{name}, long waitlist", venue=WAITING, date=tour.full_day)


def beside_bookings(name: str, other: Client, job: Callable[[], object]) -> None:
    """Runs a job while another venue books and cancels."""
    running_job, first = threading.Thread(target=job), len(other.took)
    day, began = datetime.datetime.now(datetime.UTC).date(), time.perf_counter()
    slot = {"venue": OTHER, "date_time": f"{day + datetime.timedelta(30)}T19:00", "party_size": 2}
    running_job.start()
    while running_job.is_alive() or len(other.took) == first:
        guest = {"first_name": "A", "last_name": "B", "email": f"{len(other.took)}@example.com"}
        number = execute(other, "book_reservation", slot | guest)["confirmation_number"]
        execute(other, "cancel_reservation", {"confirmation_number": number})
        time.sleep(0.005)
    took, longest = time.perf_counter() - began, max(other.took[first:])
    print(f"{name:52} {took * 1000:9.0f} {longest:9.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--guests", type=int, default=100_000)
    parser.add_argument("--tenants", type=int, default=4000)
    options, today = parser.parse_args(), datetime.datetime.now(datetime.UTC).date()
    days = [str(today + datetime.timedelta(2 + n)) for n in range(4)]
    with tempfile.TemporaryDirectory() as folder:
        database = f"{folder}/maitre.db"
        key = build(database, VENUES, days)
        grow(database, options.guests)
        url, flags = f"http://127.0.0.1:{listen(Receiver)}/", ["--allow-private", "127.0.0.1"]
        flags += ["--rate-limit", "off", "--database", database]
        with running(PROGRAM, "serve", *flags) as (at, _):
            client = Client(at, key)
            cookie, tour = sign_in(client), Tour(client, execute, days)
            manager = Tour(Client(at, add_tenants(client, options.tenants, url)), execute, days)
            add_waitlists(client, days[:2])
            tour.visit(HUGE)
            for n in range(REPEATS):
                look_up(tour, options.guests)
                tour.browse(HUGE, cookie)
                tour.open(f"/host/v/venue-{HUGE}/guests/{REGULAR}", cookie)
                tour.call("erase_guest", email=f"p{10 + n}@example.com")
                manager.call("list_keys, one tenant's")
                manager.call("list_staff, one tenant's")
            print(f"{'':52} {'p50':>9} {'max':>9}  (ms)")
            medians = {name: statistics.median(t) for name, t in (tour.took | manager.took).items()}
            for name in sorted(medians, key=lambda name: -medians[name]):
                print(
                    f"{name:52} {medians[name]:9.2f} {max((tour.took | manager.took)[name]):9.2f}"
                )

            print(f"\n{'':52} {'took':>9} {'longest booking elsewhere':>9}  (ms)")
            other = Client(at, key)
            for name in ["export_guest", "erase_guest"]:
                beside_bookings(f"{name}, regular", other, partial(tour.call, name, gpid=REGULAR))
            purge = ["purge", "--retention-days", "2600", "--database", database]
            beside_bookings("maitre purge, a tenth", other, partial(output, PROGRAM, *purge))


if __name__ == "__main__":
    main()
