"""Measures a crowd that keeps refreshing one full night, and a search of a month of such nights."""

import datetime
import multiprocessing
import time
import urllib.parse
import urllib.request
from concurrent.futures import ThreadPoolExecutor

from busy_night import (
    FIRST_DAY,
    IrregularVenue,
    Server,
    arguments,
    guest,
    quiet_venue_in_use,
    report,
    serving,
    summary,
    timed,
)
from floors import Json
from serving import percentiles

RID = 2
PAIR = {"venue": RID, "party_size": 2}
TONIGHT = PAIR | {"date": str(FIRST_DAY)}
REQUESTS_A_TABLE = 3
REFRESHES, REFRESH_SECONDS = 5, 1
TABLET_PAUSE_SECONDS = 0.05


def fill_nights(server: Server, night: IrregularVenue, table_count: int, days: int) -> list[Json]:
    """Books the first night with more requests than fit, and the others alike."""
    caller, granted, booked = server.caller(), [], []
    night.block_tables(FIRST_DAY)
    for _ in range(table_count * REQUESTS_A_TABLE):
        request = night.request(FIRST_DAY)
        answer = caller.act("book_reservation", request | guest())
        if "error" not in answer:
            granted.append(request)
            booked.append({"confirmation_number": answer["confirmation_number"]})
    for day in (FIRST_DAY + datetime.timedelta(n) for n in range(1, days)):
        night.block_tables(day)
        for request in granted:
            moved = {"date_time": request["date_time"].replace(str(FIRST_DAY), str(day))}
            night.host.post("/api/actions/book_reservation", request | moved | guest())
    return booked


def sell_out(server: Server) -> None:
    """Books the first night's earliest and latest times too, until no pair fits."""
    caller = server.caller()
    while slots := caller.act("search_availability", TONIGHT)["slots"]:
        for slot in slots:
            request = PAIR | {"date_time": slot["date_time"]}
            while "error" not in caller.act("book_reservation", request | guest()):
                pass


def search_month(server: Server, days: int) -> None:
    caller, month = server.caller(), {"start_date": str(FIRST_DAY), "num_days": days}
    for size, state in [(2, "not in memory"), (2, "again"), (4, "first"), (6, "first")]:
        with timed(server, f"{days} dates for {size}, {state}"):
            caller.act("get_available_dates", PAIR | month | {"party_size": size})


def keep_refreshing(server: Server, guests: int) -> None:
    callers = [server.caller() for _ in range(guests)]

    def refresh(n: int, began: float) -> None:
        for turn in range(REFRESHES):
            time.sleep(max(0, began + (turn + n / guests) * REFRESH_SECONDS - time.perf_counter()))
            callers[n].act("search_availability", TONIGHT)

    with ThreadPoolExecutor(guests) as threads:
        list(threads.map(refresh, range(guests), [time.perf_counter()] * guests))
    report("Their searches", summary(callers))


def crowd(server: Server, guests: int, booked: list[Json]) -> None:
    """Meanwhile the host reloads the service page, edits notes, and cancels once a second."""
    host = server.caller()
    tablet = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    link = host.act("invite_staff", {"email": guest()["email"], "scope": "host"})["link"]
    tablet.open(link, urllib.parse.urlencode({"name": "Sam", "password": "long enough"}).encode())
    host, pages = server.caller(), []
    process = multiprocessing.Process(target=keep_refreshing, args=(server, guests), daemon=True)
    with quiet_venue_in_use(server), timed(server, f"A crowd of {guests} guests"):
        process.start()
        cancelled_at = time.perf_counter()
        while process.is_alive():
            began = time.perf_counter()
            tablet.open(f"http://{server.address}/host/v/venue-{RID}?date={FIRST_DAY}").read()
            pages.append((time.perf_counter() - began) * 1000)
            host.act("modify_reservation", booked[0] | {"notes": f"Note {len(pages)}"})
            if began > cancelled_at + 1:
                host.act("cancel_reservation", booked.pop())
                cancelled_at = began
            time.sleep(TABLET_PAUSE_SECONDS)
    report("The host's page", percentiles(pages))
    report("The host's changes", summary([host]))


def main() -> None:
    parser = arguments(__doc__, tables=150)
    parser.add_argument("--guests", type=int, default=300)
    parser.add_argument("--days", type=int, default=30)
    options = parser.parse_args()
    with serving(options) as start:
        with start() as server:
            night = IrregularVenue(server, RID, options.tables, options.seed)
            booked = fill_nights(server, night, options.tables, options.days)
        with start() as server:
            search_month(server, options.days)
        with start() as server:
            crowd(server, options.guests, booked)
            sell_out(server)
        with start() as server, timed(server, "1 date for 2, sold out"):
            server.caller().act(
                "get_available_dates", PAIR | {"start_date": str(FIRST_DAY), "num_days": 1}
            )


if __name__ == "__main__":
    main()
