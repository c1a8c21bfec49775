"""Over a random night, the list, the timeline, the floor and the sheet agree with the book."""

import random
import re
from collections import Counter
from datetime import datetime, timedelta

from hosting import TODAY, TOMORROW, VENUE, Corner, guest, sign_in

SEED = 2
TABLES = [table["id"] for table in VENUE["tables"]]
EXPECTED, SEATED = {"booked", "confirmed"}, {"seated"}
DINING = EXPECTED | SEATED | {"completed"}
STAGES = [EXPECTED, SEATED, {"completed", "cancelled", "no_show"}]
COLOURS = [{"due", "late", "arrived"}, {"seated", "paid", "over"}, {"done"}]
SOON = timedelta(minutes=45)


def minutes(count):
    return timedelta(minutes=count)


def span(record):
    start = datetime.fromisoformat(record["date_time"])
    return start, start + minutes(record["duration_minutes"])


class Night:
    """Does random things through the API. The book may refuse any of them."""

    ACTS = ("book", "seat", "finish", "walk_in", "move", "join", "block", "cancel")
    WEIGHTS = (6, 4, 3, 2, 2, 3, 1, 1)

    def __init__(self, corner, seed):
        self.corner, self.random, self.done = corner, random.Random(seed), Counter()

    def act(self):
        self.service = self.corner.service()
        (name,) = self.random.choices(self.ACTS, self.WEIGHTS)
        if call := getattr(self, name)():
            reply = self.corner.attempt(call[0], **call[1])
            assert reply.is_success or reply.status_code in {409, 422}, (call, reply.text)
            self.done[name] += reply.is_success

    def later(self, most_quarters):
        now = datetime.fromisoformat(self.service["local_time"])
        at = now + minutes(15 * self.random.randint(1, most_quarters) - now.minute % 15)
        return at.isoformat(timespec="minutes")

    def name(self):
        return f"Guest{self.done.total()}"

    def newcomer(self):
        return {"venue": 1234, "last_name": self.name(), "party_size": self.random.randint(1, 4)}

    def change(self, states, **change):
        parties = [party for party in everyone(self.service) if party["state"] in states]
        number = parties and self.random.choice(parties)["confirmation_number"]
        return parties and ("modify_reservation", {"confirmation_number": number} | change)

    def book(self):
        return "book_reservation", self.newcomer() | {"date_time": self.later(8)} | guest(
            self.name()
        )

    def walk_in(self):
        return "seat_walk_in", self.newcomer() | {"override": True}

    def seat(self):
        return self.change(EXPECTED, state="seated")

    def finish(self):
        return self.change(SEATED, state="completed")

    def cancel(self):
        return self.change(EXPECTED, state="cancelled")

    def move(self):
        if self.random.random() < 0.5:
            return self.change(EXPECTED, date_time=self.later(8))
        return self.change(EXPECTED | SEATED, tables=[self.random.choice(TABLES)])

    def join(self):
        return self.change(EXPECTED | SEATED, tables=self.random.sample(TABLES, 2), override=True)

    def block(self):
        period = {"date_time": self.later(2), "duration_minutes": self.random.choice([60, 180])}
        return "block_tables", {"venue": 1234, "tables": [self.random.choice(TABLES)]} | period


def everyone(service):
    return service["carried_over"] + service["reservations"]


def blocked_now(service):
    now = datetime.fromisoformat(service["local_time"])
    in_force = [block for block in service["blocks"] if span(block)[0] <= now < span(block)[1]]
    return {table for block in in_force for table in block["tables"]}


def read(page, selector, fields):
    return page.locator(selector).evaluate_all(f"all => all.map((it) => {fields})")


def check_list(page, service):
    """Returns each party's colour, for the other views to match."""
    rows = read(
        page,
        "li.party",
        """[Number(it.id.slice(4)), Number(it.closest('.stage').id.split('-')[1]) - 1,
            it.classList[1], Number(it.querySelector('.size').textContent),
            it.querySelector('.table').textContent]""",
    )
    parties = {party["confirmation_number"]: party for party in everyone(service)}
    assert sorted(number for number, *_ in rows) == sorted(parties)
    for number, stage, colour, size, tables in rows:
        party = parties[number]
        assert party["state"] in STAGES[stage] and colour in COLOURS[stage], party
        assert [size, re.findall(r"T\d", tables)] == [party["party_size"], party["tables"]]
    seated = sum(party["party_size"] for party in parties.values() if party["state"] in SEATED)
    covers = sum(party["party_size"] for party in dining(service))
    assert re.findall(r"\d+", page.locator(".count").inner_text())[:2] == [f"{covers}", f"{seated}"]
    return {number: colour for number, _, colour, *_ in rows}


def dining(service):
    return [party for party in service["reservations"] if party["state"] in DINING]


def check_timeline(page, service, colours):
    now = datetime.fromisoformat(service["local_time"])
    ((now_x, scale),) = read(page, ".timeline", "[+it.dataset.now, +it.dataset.scale]")
    bars = read(
        page,
        ".lane > svg > a > svg, .lane .blocked",
        """[Number(it.parentNode.dataset.party ?? 0), it.closest('.lane').dataset.table,
            it.parentNode.classList[0], it.x.baseVal.value, it.width.baseVal.value + 1]""",
    )
    parties = {party["confirmation_number"]: party for party in everyone(service)}
    drawn, blocked = set(), set()
    for number, table, colour, x, width in bars:
        start, end = (now + minutes((edge - now_x) / scale) for edge in [x, x + width])
        if not number:
            blocked |= {table} if start <= now < end else set()
            continue
        party = parties[number]
        assert colour == colours[number]
        if party["state"] in SEATED:
            assert start <= now < end and end >= datetime.fromisoformat(party["turn_ends"]), party
        elif party["state"] in EXPECTED:
            # A bar that begins before the timeline does is cut off.
            assert (start == span(party)[0] or x == 0) and end == span(party)[1], party
        else:
            assert party["state"] == "completed" and table in party["tables"], party
            continue
        drawn.add((number, table))
    holding = [party for party in parties.values() if party["state"] in EXPECTED | SEATED]
    assert drawn == {(it["confirmation_number"], t) for it in holding for t in it["tables"] or [""]}
    # In the small hours, a timeline with nobody left on it begins with the coming day.
    assert blocked == (blocked_now(service) if now_x >= 0 else set())


def check_floor(page, service, colours):
    now = datetime.fromisoformat(service["local_time"])
    tiles = read(
        page,
        ".room [data-table]",
        "[it.dataset.table, it.classList[0], +(it.dataset.number ?? 0), +(it.dataset.next ?? 0)]",
    )
    assert sorted(table for table, *_ in tiles) == TABLES
    for table, colour, *shown in tiles:
        own = [party for party in everyone(service) if table in party["tables"]]
        seated = [party for party in own if party["state"] in SEATED]
        awaited = sorted(
            (it for it in own if it["state"] in EXPECTED and now < span(it)[1]), key=span
        )
        assert len(seated) <= 1, seated
        is_taken = seated or (awaited and span(awaited[0])[0] - now < SOON)
        queue = [party["confirmation_number"] for party in seated + awaited]
        assert shown == [*(queue if is_taken else [0, *queue]), 0, 0][:2], table
        empty = "blocked" if table in blocked_now(service) else "free"
        assert colour == colours.get(shown[0], empty), table


def check_sheet(page, service):
    cells = "[+it.dataset.party, +it.cells[1].textContent, it.querySelector('.tables').textContent]"
    for part, parties in [("own", dining(service)), ("carried-over", service["carried_over"])]:
        assert read(page, f"#{part} [data-party]", cells) == [
            [it["confirmation_number"], it["party_size"], " + ".join(it["tables"])]
            for it in parties
        ]
    total = re.search(r"(\d+) covers?, as of", page.locator("main").inner_text())[1]
    assert int(total) == sum(size for _, size, _ in read(page, "#own [data-party]", cells))


def check_views(page, corner):
    service = corner.service()
    seated = corner.call("list_venue_reservations", venue=1234, state="seated", from_date=TODAY)
    assert all(party in everyone(service) for party in seated["reservations"])
    page.goto(corner.stand)
    colours = check_list(page, service)
    page.goto(f"{corner.stand}?view=timeline")
    check_timeline(page, service, colours)
    page.goto(f"{corner.stand}?view=floor")
    check_floor(page, service, colours)
    assert check_list(page, service) == colours
    page.goto(f"{corner.stand}/sheet")
    check_sheet(page, service)
    return service


def test_every_view_agrees_with_the_book_all_night(sandbox, tablet):
    corner = Corner(sandbox, parties=[], now="17:00")
    sign_in(tablet, corner)
    night, seen = Night(corner, SEED), []
    for _ in range(8):
        for _ in range(4):
            for _ in range(5):
                night.act()
            corner.advance(night.random.randint(12, 22))
        seen.append(check_views(tablet, corner))
    assert all(night.done[act] for act in Night.ACTS), night.done
    assert seen[-1]["date"] == TOMORROW and any(service["carried_over"] for service in seen)
    lateness = [
        datetime.fromisoformat(party["seated_at"]) - datetime.fromisoformat(party["starts_at"])
        for party in corner.service(date=TODAY)["reservations"]
        if party["seated_at"]
    ]
    assert min(lateness) < -minutes(20) and max(lateness) > minutes(20)
