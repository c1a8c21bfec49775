#!/usr/bin/env python3
"""Ask other solvers whether the refusals that the `nights` benchmark wrote out were right.

Usage: check_refusals.py < refusals.jsonl     (needs: pip install ortools)

Each line is a night whose last request was refused after all the others were booked. Prints the
floor and "right", "wrong" or "undecided" for each.
"""

import json
import sys
from collections import Counter
from typing import Any

from irregular import can_seat, seats_for, span
from ortools.linear_solver import pywraplp

Json = dict[str, Any]
OUTCOMES = {False: "right", True: "wrong", None: "undecided"}


def has_too_few_places(night: Json, seats: list[Json]) -> bool:
    """Whether SCIP proves that there is no room even if parties need not sit side by side.

    That is so for most refusals, and takes CP-SAT far longer to show on the whole problem.
    """
    pool = {t["id"]: "stools" if t["max"] == 1 else t["id"] for t in night["tables"]}
    starts = sorted({span(request)[0] for request in night["requests"]})
    solver = pywraplp.Solver.CreateSolver("SCIP")
    solver.SetTimeLimit(3000)
    limits: dict[tuple[str, int], pywraplp.Constraint] = {}
    for minute in starts:
        blocked = {b["table"] for b in night["blocks"] if b["start"] <= minute < b["end"]}
        free = Counter(name for table, name in pool.items() if table not in blocked)
        limits |= {(name, minute): solver.Constraint(0, free[name]) for name in set(pool.values())}
    for request in night["requests"]:
        start, end = span(request)
        seated_once = solver.Constraint(1, 1)
        options = seats_for(request, seats, night["blocks"])
        for place in sorted({tuple(pool[table] for table in tables) for tables in options}):
            chosen = solver.BoolVar("")
            seated_once.SetCoefficient(chosen, 1)
            for name, count in Counter(place).items():
                for minute in (m for m in starts if start <= m < end):
                    limits[name, minute].SetCoefficient(chosen, count)
    return bool(solver.Solve() == solver.INFEASIBLE)


def fits(night: Json) -> bool | None:
    seats = [{**t, "tables": [t["id"]]} for t in night["tables"]] + night["combinations"]
    if has_too_few_places(night, seats):
        return False
    return can_seat(night["requests"], seats, night["blocks"])


if __name__ == "__main__":
    for refused in map(json.loads, sys.stdin):
        print(f"{refused['floor']}: {OUTCOMES[fits(refused)]}", flush=True)
