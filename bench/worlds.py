"""Measures how quickly starter worlds are made and reset over HTTP, and the memory of 1,000."""

import argparse
import os
import re
from pathlib import Path

from serving import PROGRAM, Client, percentiles, running

WORLDS = 1000
GUEST = {"first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}
SLOT = {"venue": 1234, "party_size": 2}
USE = {
    "list_venue_reservations": {"venue": 1234},
    "search_availability": SLOT | {"date": "2026-11-14"},
    "book_reservation": SLOT | GUEST | {"date_time": "2026-11-14T19:00"},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    os.environ["MAITRE_WORLD_ADMIN_KEY"] = "bench"
    with running(parser.parse_args().program, "world", "serve") as (address, pid):
        admin, agent = Client(address, "bench"), Client(address, "")
        worlds = [admin.post("/admin/worlds", {"seed": "opentable-starter"}) for _ in range(WORLDS)]
        for world in worlds:
            agent.key = world["api_key"]
            for action, params in USE.items():
                agent.post(f"/w/{world['world_id']}/api/actions/{action}", params)
        kilobytes = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
        for world in worlds:
            admin.post(f"/admin/worlds/{world['world_id']}/reset", {})
    print(f"create {percentiles(admin.took[:WORLDS])}  the first {admin.took[0]:.0f} ms")
    print(f"reset  {percentiles(admin.took[WORLDS:])}")
    for n, action in enumerate(USE):
        print(f"{action:24} {percentiles(agent.took[n :: len(USE)])}")
    print(f"{WORLDS} worlds, each read, searched and booked in: {int(kilobytes) // 1024} MB")


if __name__ == "__main__":
    main()
