"""Measures a rush on one night, its effect on another venue, and changes under a long waitlist."""

import time
from concurrent.futures import ThreadPoolExecutor

from busy_night import (
    FIRST_DAY,
    Caller,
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

RUSH_SECONDS = 2
WAITLIST_TABLES, WAITING = 80, 40
EDITS, CANCELLATIONS = 20, 5


def rush(server: Server, night: IrregularVenue, guests: int) -> None:
    """The guests arrive at an even pace. Those who are refused join the waitlist."""
    night.block_tables(FIRST_DAY)
    requests = [night.request(FIRST_DAY) | guest() for _ in range(guests)]
    bookers, joiners = ([server.caller() for _ in requests] for _ in range(2))

    def come(n: int, began: float) -> None:
        time.sleep(max(0, began + n * RUSH_SECONDS / guests - time.perf_counter()))
        if "error" in bookers[n].act("book_reservation", requests[n]):
            joiners[n].act("join_waitlist", requests[n])

    with (
        quiet_venue_in_use(server),
        timed(server, f"A rush of {guests} guests"),
        ThreadPoolExecutor(guests) as threads,
    ):
        list(threads.map(come, range(guests), [time.perf_counter()] * guests))
    report("Their bookings", summary(bookers))
    report("Joining the waitlist", summary(joiners))


def fill_waitlist(caller: Caller, night: IrregularVenue) -> list[Json]:
    """Books the night until enough parties wait, and gives its reservations."""
    night.block_tables(FIRST_DAY)
    booked, waiting = [], 0
    while waiting < WAITING:
        request = night.request(FIRST_DAY) | guest()
        answer = caller.act("book_reservation", request)
        if "error" in answer:
            waiting += caller.act("join_waitlist", request).get("state") == "waiting"
        else:
            booked.append({"confirmation_number": answer["confirmation_number"]})
    return booked


def change_bookings(server: Server, night: IrregularVenue) -> None:
    booked = fill_waitlist(server.caller(), night)
    with timed(server, f"Editing a note, with {WAITING} waiting", EDITS):
        for reservation in booked[:EDITS]:
            night.host.post("/api/actions/modify_reservation", reservation | {"notes": "A regular"})
    with timed(server, f"Cancelling, with {WAITING} waiting", CANCELLATIONS):
        for reservation in booked[:CANCELLATIONS]:
            night.host.post("/api/actions/cancel_reservation", reservation)


def main() -> None:
    parser = arguments(__doc__, tables=60)
    parser.add_argument("--guests", type=int, default=400)
    options = parser.parse_args()
    with serving(options) as start, start() as server:
        rush(server, IrregularVenue(server, 2, options.tables, options.seed), options.guests)
        change_bookings(server, IrregularVenue(server, 3, WAITLIST_TABLES, options.seed))


if __name__ == "__main__":
    main()
