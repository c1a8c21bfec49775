"""Irregular floors, with three areas and overlapping combinations, and the parties that come."""

import random
from typing import Any

Json = dict[str, Any]

TURN_MINUTES = {2: 85, 4: 100, 6: 125, 12: 150}
PARTY_WEIGHTS = {1: 3, 2: 42, 3: 13, 4: 22, 5: 7, 6: 7, 7: 2, 8: 2, 10: 1, 12: 1}
TABLE_WEIGHTS = {(1, 2): 8, (2, 3): 1, (2, 4): 7, (3, 5): 1, (4, 6): 3, (5, 8): 1}
AREAS = 3
ACCESSIBLE = 1 << AREAS
OPENS, PEAK, LAST_SEATING = 17 * 60, 19 * 60, 21 * 60 + 30


def pick(rng: random.Random, weights: dict[Any, int]) -> Any:
    return rng.choices(list(weights), list(weights.values()))[0]


def make_floor(rng: random.Random, count: int) -> tuple[list[Json], list[Json]]:
    tables, combinations = [], []
    for n in range(count):
        low, high = pick(rng, TABLE_WEIGHTS)
        traits = 1 << (n * AREAS // count) | ACCESSIBLE * (rng.random() < 0.3)
        tables.append({"id": f"T{n + 1}", "min": low, "max": high, "traits": traits})
    for first in rng.sample(range(count - 2), count // 6):
        a, b, c = tables[first : first + 3]
        for row in [[a, b], [b, c], [a, b, c]][: rng.choice([1, 3])]:
            sizes = [t["max"] for t in row]
            seat = {"tables": [t["id"] for t in row], "min": max(sizes) + 1, "max": sum(sizes)}
            seat["traits"] = row[0]["traits"] & row[-1]["traits"]
            if seat not in combinations:
                combinations.append(seat)
    return tables, combinations


def make_blocks(rng: random.Random, tables: list[Json]) -> list[Json]:
    blocks = []
    for table in rng.sample(tables, len(tables) // 5):
        start = rng.randint(OPENS - 60, LAST_SEATING)
        blocks.append({"table": table["id"], "start": start, "end": start + rng.randint(60, 120)})
    return blocks


def make_request(rng: random.Random) -> Json:
    hour, minute = divmod(int(rng.triangular(OPENS, LAST_SEATING, PEAK)), 60)
    traits = (1 << rng.randrange(AREAS)) * (rng.random() < 0.2)
    traits |= ACCESSIBLE * (rng.random() < 0.06)
    return {"party_size": pick(rng, PARTY_WEIGHTS), "time": f"{hour}:{minute:02}", "traits": traits}
