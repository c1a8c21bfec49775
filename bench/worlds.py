"""Measures how quickly starter worlds are made and reset over HTTP, and the memory of one."""

import argparse
import os
import re
from pathlib import Path

from serving import PROGRAM, Client, percentiles, running

WORLDS = 1000
SEED = {"seed": "opentable-starter"}
GUEST = {"first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}
SLOT = {"venue": 1234, "party_size": 2}
USE = {
    "list_venue_reservations": {"venue": 1234},
    "search_availability": SLOT | {"date": "2026-11-14"},
    "book_reservation": SLOT | GUEST | {"date_time": "2026-11-14T19:00"},
}


def kilobytes(pid: int) -> int:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0])


def use(agent: Client, world: dict[str, str]) -> None:
    agent.key = world["api_key"]
    for action, params in USE.items():
        agent.post(f"/w/{world['world_id']}/api/actions/{action}", params)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    os.environ["MAITRE_WORLD_ADMIN_KEY"] = "bench"
    with running(parser.parse_args().program, "world", "serve") as (address, pid):
        admin, agent = Client(address, "bench"), Client(address, "")
        # What all worlds share is built for the first, and is not counted in their memory.
        use(agent, admin.post("/admin/worlds", SEED))
        first, at_first = admin.took.pop(), kilobytes(pid)
        worlds = [admin.post("/admin/worlds", SEED) for _ in range(WORLDS)]
        untouched = kilobytes(pid)
        for world in worlds:
            use(agent, world)
        used = kilobytes(pid)
        for world in worlds:
            admin.post(f"/admin/worlds/{world['world_id']}/reset", {})
    print(f"create {percentiles(admin.took[:WORLDS])}  the first {first:.0f} ms")
    print(f"reset  {percentiles(admin.took[WORLDS:])}")
    for n, action in enumerate(USE):
        print(f"{action:24} {percentiles(agent.took[len(USE) + n :: len(USE)])}")
    print(f"a world, untouched: {(untouched - at_first) // WORLDS} KB")
    print(f"a world, read, searched and booked in: {(used - at_first) // WORLDS} KB")
    print(f"the process, with {WORLDS} such worlds: {used // 1024} MB")


if __name__ == "__main__":
    main()
