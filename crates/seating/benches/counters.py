#!/usr/bin/env python3
"""Write nights at counters for the `nights` benchmark, without answers.

Usage: counters.py FIRST_SEED NIGHTS STOOLS... > counters.jsonl

Writes NIGHTS nights for each length of row. They go through every pairing of a layout (one row,
two rows, or a row beside tables), arrivals (staggered two nights in three, else two fixed
seatings) and fixed stays (none, or some), so NIGHTS is best a multiple of 18.
"""

import itertools
import json
import random
import sys
from typing import Any

Json = dict[str, Any]

KINDS = list(itertools.product(["one", "two", "mixed"], [True, True, False], [False, True]))
PARTY_SIZE_ODDS = {1: 14, 2: 46, 3: 14, 4: 14, 5: 4, 6: 4, 7: 1, 8: 2, 10: 1}
TABLE_SIZES = [(1, 2), (1, 2), (1, 2), (1, 2), (2, 4), (2, 4), (2, 4), (4, 6)]
OPENS = 17 * 60
MOST_RUNS = 1000


def add_row(night: Json, name: str, stools: int, largest: int) -> list[str]:
    ids = [f"{name}{nth}" for nth in range(stools)]
    night["tables"] += [{"id": stool, "min": 1, "max": 1} for stool in ids]
    for size in range(2, largest + 1):
        runs = (ids[first : first + size] for first in range(stools - size + 1))
        night["combinations"] += [{"tables": run, "min": size, "max": size} for run in runs]
    return ids


def add_tables(night: Json) -> None:
    for nth, (low, high) in enumerate(TABLE_SIZES):
        night["tables"].append({"id": f"t{nth}", "min": low, "max": high})
    night["combinations"].append({"tables": ["t0", "t1"], "min": 3, "max": 4})
    night["combinations"].append({"tables": ["t4", "t5"], "min": 5, "max": 8})


def make_stay(rng: random.Random, size: int, staggered: bool) -> tuple[int, int]:
    """A start and a length in minutes. Larger parties tend to stay longer."""
    if not staggered:
        return OPENS + rng.choice([30, 180]), 120
    return OPENS + 15 * rng.randrange(19), min(150, 60 + 15 * (size // 2 + rng.randrange(4)))


def add_fixed_stays(rng: random.Random, night: Json, row: list[str], staggered: bool) -> None:
    for _ in range(rng.randint(1, 1 + len(row) // 6)):
        size = rng.choice([1, 2, 2, 3])
        first = rng.randrange(len(row) - size + 1)
        start, minutes = make_stay(rng, size, staggered)
        for stool in row[first : first + size]:
            night["blocks"].append({"table": stool, "start": start, "end": start + minutes})


def make_night(seed: int, stools: int) -> Json:
    rng = random.Random(f"{stools}-{seed}")
    layout, staggered, has_fixed_stays = KINDS[seed % len(KINDS)]
    night: Json = {"floor": f"{stools} stools, {layout}", "turn_minutes": {}}
    night |= {"tables": [], "combinations": [], "blocks": [], "requests": []}
    lengths = [stools, stools * 3 // 4] if layout == "two" else [stools]
    largest = rng.choice([4, 6, 8, stools])
    if sum(length * (length + 1) // 2 for length in lengths) > MOST_RUNS:
        largest = min(largest, 16)
    for name, length in zip("ab", lengths):
        row = add_row(night, name, length, largest)
        if has_fixed_stays:
            add_fixed_stays(rng, night, row, staggered)
    if layout == "mixed":
        add_tables(night)
    largest = max(seat["max"] for seat in night["combinations"])
    odds = {size: odds for size, odds in PARTY_SIZE_ODDS.items() if size <= largest}
    # About twice as many covers ask as can fit.
    places = sum(table["max"] for table in night["tables"])
    for _ in range(round(places * (2.6 if staggered else 1.4))):
        [size] = rng.choices(list(odds), list(odds.values()))
        start, minutes = make_stay(rng, size, staggered)
        time = f"{start // 60}:{start % 60:02}"
        night["requests"].append({"party_size": size, "time": time, "minutes": minutes})
    return night


if __name__ == "__main__":
    first_seed, nights, *row_lengths = map(int, sys.argv[1:])
    for row_length in row_lengths:
        for night_seed in range(first_seed, first_seed + nights):
            print(json.dumps(make_night(night_seed, row_length), separators=(",", ":")))
