#!/usr/bin/env python3
"""Write nights on irregular floors for the `nights` benchmark, with answers proved by CP-SAT.

Usage: irregular.py FIRST_SEED NIGHTS TABLES > irregular.jsonl     (needs: pip install ortools)

Each night has a floor of its own, with three areas, accessible tables, overlapping
combinations, blocked tables and requests at any minute. A request whose answer is not
proved in time is left out. Floors too large to prove get no answers, and serve for timing.
"""

import json
import random
import sys
from pathlib import Path

from ortools.sat.python import cp_model

sys.path.append(str(Path(__file__).resolve().parents[3] / "bench"))
from floors import TURN_MINUTES, Json, make_blocks, make_floor, make_request

MOST_PROVED_TABLES = 60


def span(request: Json) -> tuple[int, int]:
    hour, minute = map(int, request["time"].split(":"))
    turn = next(m for size, m in TURN_MINUTES.items() if request["party_size"] <= size)
    return hour * 60 + minute, hour * 60 + minute + request.get("minutes", turn)


def seats_for(request: Json, seats: list[Json], blocks: list[Json]) -> list[list[str]]:
    start, end = span(request)
    blocked = {b["table"] for b in blocks if b["start"] < end and start < b["end"]}
    return [
        s["tables"]
        for s in seats
        if s["min"] <= request["party_size"] <= s["max"]
        and not request.get("traits", 0) & ~s.get("traits", 0)
        and not blocked & set(s["tables"])
    ]


def can_seat(requests: list[Json], seats: list[Json], blocks: list[Json]) -> bool | None:
    """True or False where proved, None where the solver ran out of time."""
    model = cp_model.CpModel()
    claims: dict[tuple[str, int], list[object]] = {}
    starts = sorted({span(r)[0] for r in requests})
    for request in requests:
        start, end = span(request)
        choices = []
        for tables in seats_for(request, seats, blocks):
            choices.append(model.NewBoolVar(""))
            for cell in ((t, m) for t in tables for m in starts if start <= m < end):
                claims.setdefault(cell, []).append(choices[-1])
        model.AddExactlyOne(choices)
    for rivals in claims.values():
        model.AddAtMostOne(rivals)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    solver.parameters.max_time_in_seconds = 10
    status = solver.Solve(model)
    return None if status == cp_model.UNKNOWN else status != cp_model.INFEASIBLE


def with_answers(requests: list[Json], seats: list[Json], blocks: list[Json]) -> list[Json]:
    answered: list[Json] = []
    for request in requests:
        booked = [r for r in answered if r["fits"]]
        if (fits := can_seat([*booked, request], seats, blocks)) is not None:
            answered.append({**request, "fits": fits})
    return answered


def make_night(seed: int, count: int) -> Json:
    rng = random.Random(f"{count}-{seed}")
    tables, combinations = make_floor(rng, count)
    seats = [{**t, "tables": [t["id"]]} for t in tables] + combinations
    seats.sort(key=lambda s: (s["max"], len(s["tables"])))
    blocks = make_blocks(rng, tables)
    requests = [make_request(rng) for _ in range(count * 3)]
    if count <= MOST_PROVED_TABLES:
        requests = with_answers(requests, seats, blocks)
    return {
        "floor": "irregular",
        "tables": tables,
        "combinations": combinations,
        "blocks": blocks,
        "turn_minutes": TURN_MINUTES,
        "requests": requests,
    }


if __name__ == "__main__":
    first, nights, table_count = map(int, sys.argv[1:4])
    for night_seed in range(first, first + nights):
        print(json.dumps(make_night(night_seed, table_count), separators=(",", ":")), flush=True)
