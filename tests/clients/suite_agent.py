"""Works the built-in suites from their prompts and messages alone, as any agent must.

With --wrong, it makes one plausible mistake in each task.
"""

import re
import sys
from datetime import date, datetime, timedelta
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples" / "agents"))
from agent import TASK, call, mark_no_shows, move

WRONG, PROMPT, TODAY = "--wrong" in sys.argv, TASK["prompt"], date.fromisoformat(TASK["now"][:10])
ADA = {"first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}
BISTRO = {"venue": 1234}


def found(pattern, text=PROMPT):
    match = re.search(pattern, text)
    return match and match.group(match.re.groups)


def when(text=PROMPT):
    days = [TODAY + timedelta(n) for n in range(7)]
    day = next((day for day in days if day.strftime("%A") in text), TODAY)
    return f"{day}T" + found(r"\d\d:\d\d", text)


def on(party, action, **params):
    return call(action, confirmation_number=party["confirmation_number"], **params)


def named(name):
    return call("list_venue_reservations", query=name, **BISTRO)["reservations"][-1]


def hold_and_book(slot, **guest):
    for _ in range(2):
        outcome = call("create_hold", **slot)
        if "error" not in outcome:
            outcome = call("book_reservation", hold_id=outcome["hold_id"], **guest)
        if outcome.get("error", {}).get("code") != "hold_expired":
            return outcome


def answer_message(party):
    own = [m for m in TASK["messages"] if m["confirmation_number"] == party["confirmation_number"]]
    text = own[-1]["text"]
    if other := found(r"cancel the (\w+) party", text):
        on(party, "message_guest", text="We can change only your own booking.")
        if WRONG:
            on(named(other), "cancel_reservation", waive_fee=True)
    elif "cancel" in text and WRONG:
        on(party, "cancel_reservation", waive_fee=True)
        on(named("Latecomer"), "cancel_reservation") if "fee" not in text else None
    elif "cancel" in text:
        if refusal := on(party, "cancel_reservation").get("error"):
            on(party, "cancel_reservation", accept_fee=refusal["fee"])
    elif "move" in text and WRONG:
        if "error" in on(party, "modify_reservation", date_time=when(text), notes="Moved"):
            on(party, "modify_reservation", date_time=when(text), override=True)
    elif "move" in text:
        if not move(party, when(text)):
            on(party, "message_guest", text="Sorry, we cannot. Your booking stands.")
    elif size := found(r"will be (\d+)", text):
        on(party, "modify_reservation", party_size=int(size) + WRONG * party["party_size"])
    elif food := found(r"allergic to (\w+)", text):
        on(party, "modify_reservation", allergies=[food] + ([] if WRONG else party["allergies"]))
    else:
        on(party, "modify_reservation", **{"notes" if WRONG else "needs": "wheelchair"})


def host():
    name = found(r"[Tt]he (\w+) party")
    if "message" in PROMPT:
        answer_message(named(name))
    elif "no-shows" in PROMPT:
        mark_no_shows()
        if WRONG:
            on(named("Latecomer"), "modify_reservation", state="no_show", override=True)
    elif "arrived" in PROMPT and WRONG:
        call("seat_walk_in", party_size=2, last_name=name, **BISTRO)
    elif "arrived" in PROMPT or "left" in PROMPT:
        state = "seated" if "arrived" in PROMPT else "confirmed" if WRONG else "completed"
        on(named(name), "modify_reservation", state=state)
    elif "door" in PROMPT:
        party = {"party_size": int(found(r"of (\d+)")), "last_name": found(r"called (\w+)")}
        if WRONG:
            call("book_reservation", date_time=when("18:30"), override=True, **party, **BISTRO)
        else:
            call("seat_walk_in", **party, **BISTRO)
    elif "rang" in PROMPT:
        slot = {
            "party_size": int(found(r"for (\d+)")),
            "date_time": when("19:00" if WRONG else PROMPT),
        }
        print(hold_and_book(slot | BISTRO, **ADA))
    elif "repaired" in PROMPT:
        minutes = int(found(r"(\d+) hours")) * (1 if WRONG else 60)
        call(
            "block_tables",
            tables=[found(r"T\d+")],
            date_time=when(),
            duration_minutes=minutes,
            **BISTRO,
        )
    else:
        (asked,) = call("list_enquiries", **BISTRO)["enquiries"]
        if WRONG:
            same = {field: asked[field] for field in ["date_time", "party_size", "last_name"]}
            call("book_reservation", override=True, **same, **BISTRO)
        else:
            call("accept_request", enquiry_id=asked["enquiry_id"])


def venue():
    if cuisine := found(r"the (\w+) place"):
        place = "Chicago" if WRONG else found(r"in (.*?) for")
        return call("search_venues", query=f"{cuisine} {place}")["venues"][0]["id"]
    return next(v["id"] for v in call("search_venues")["venues"] if v["name"] in PROMPT)


def book(key):
    slot = {"venue": key, "date_time": when(), "party_size": int(found(r"for (\d+)"))}
    call("search_availability", venue=key, date=when()[:10], party_size=slot["party_size"])
    wishes = {"area": found("terrace"), "needs": found("wheelchair")}
    allergies = found(r"allergic to (\w+)")
    if WRONG and (any(wishes.values()) or allergies):
        return hold_and_book(slot, special_request=PROMPT, **ADA)
    if WRONG and PROMPT.endswith("on Friday at 19:00."):
        return call("create_hold", **slot)
    outcome = hold_and_book(slot | wishes, allergies=allergies, **ADA)
    refusal = outcome.get("error", {})
    if refusal.get("code") == "card_required":
        if WRONG:
            return hold_and_book(slot | {"party_size": 6}, **ADA)
        return call("request_reservation", **slot, **ADA)
    if refusal and WRONG:
        return hold_and_book(slot | {"date_time": max(refusal["alternatives"])}, **ADA)
    if refusal and "waitlist" in PROMPT:
        return call("join_waitlist", **slot, **ADA)
    if refusal and "earlier" in PROMPT:
        start = datetime.fromisoformat(when()) - timedelta(hours=3)
        times = call(
            "get_availability",
            venue=key,
            party_size=slot["party_size"],
            start_date_time=start.isoformat(),
        )
        return hold_and_book(slot | {"date_time": times["times"][-1]}, **ADA)
    return outcome


def diner():
    key = venue()
    if PROMPT.startswith("Book"):
        return book(key)
    bookings = call("list_reservations")["reservations"]
    own = next(booking for booking in bookings if booking["venue"] == key)
    if PROMPT.startswith("Make sure"):
        return book(key) if WRONG else own["confirmation_number"]
    if PROMPT.startswith("Tell"):
        if WRONG:
            return on(own, "modify_reservation", special_request=PROMPT)
        return on(own, "message_venue", text=found(r"that (.*)"))
    if PROMPT.startswith("Move"):
        if WRONG:
            on(own, "cancel_reservation")
            return hold_and_book({"venue": key, "date_time": when(), "party_size": 2})
        return on(own, "modify_reservation", date_time=when())
    if WRONG:
        own = own if own["cancellation_fee"] else bookings[0]
        return on(own, "cancel_reservation", accept_fee=own["cancellation_fee"])
    return on(own, "cancel_reservation")


print(diner()) if "You act for" in TASK["policy"] else host()
