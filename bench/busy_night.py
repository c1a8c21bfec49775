"""What the rush and the crowd share: an irregular venue, its guests, and a quiet venue beside it."""

import argparse
import contextlib
import datetime
import itertools
import json
import multiprocessing
import os
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from floors import ACCESSIBLE, AREAS, TURN_MINUTES, Json, make_blocks, make_floor, make_request
from serving import PROGRAM, Client, output, percentiles, running, venue

QUIET_RID = 1
FIRST_DAY = datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(3)
PAUSE_SECONDS = 0.01
guest_numbers = itertools.count()


class Caller(Client):
    """A client that counts the statuses of its answers, and goes on after a refusal."""

    def __init__(self, address: str, key: str) -> None:
        super().__init__(address, key)
        self.statuses: Counter[int] = Counter()

    def check(self, path: str, status: int, answer: bytes) -> None:
        self.statuses[status] += 1

    def act(self, action: str, body: Json) -> Json:
        answer: Json = self.post(f"/api/actions/{action}", body)
        return answer


@dataclass
class Server:
    address: str
    key: str
    pid: int

    def caller(self) -> Caller:
        return Caller(self.address, self.key)

    def cpu_ms(self) -> float:
        """The processor time that the server has used so far."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) * 1000 / os.sysconf("SC_CLK_TCK")


def arguments(description: str | None, tables: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--program", default=PROGRAM)
    parser.add_argument("--database", help="an empty database (default: a temporary file)")
    parser.add_argument("--tables", type=int, default=tables)
    parser.add_argument("--seed", type=int, default=5000)
    return parser


@contextlib.contextmanager
def serving(
    options: argparse.Namespace,
) -> Iterator[Callable[[], contextlib.AbstractContextManager[Server]]]:
    """Makes a book with the quiet venue in it, and gives a way to start a server on it."""
    with tempfile.TemporaryDirectory() as folder:
        database = ["--database", options.database or f"{folder}/maitre.db"]
        file = Path(folder) / "quiet.json"
        file.write_text(json.dumps(venue(QUIET_RID)))
        output(options.program, "venue", "apply", file, *database)
        key = output(options.program, "key", "create", "--scope", "admin", *database).strip()

        @contextlib.contextmanager
        def start() -> Iterator[Server]:
            serve = [options.program, "serve", "--rate-limit", "off", *database]
            with running(*serve) as (address, pid):
                yield Server(address, key, pid)

        yield start


def guest() -> Json:
    name = f"G{os.getpid()}x{next(guest_numbers)}"
    return {"first_name": "Guest", "last_name": name, "email": f"{name}@example.com"}


def area_of(traits: int) -> str | None:
    return next((f"Area {n}" for n in range(AREAS) if traits >> n & 1), None)


class IrregularVenue:
    """A venue on an irregular floor. Every night has the same tables blocked."""

    def __init__(self, server: Server, rid: int, table_count: int, seed: int) -> None:
        self.rid, self.rng = rid, random.Random(f"{table_count}-{seed}")
        tables, combinations = make_floor(self.rng, table_count)
        self.blocks = make_blocks(self.rng, tables)
        for seat in [*tables, *combinations]:
            traits = seat.pop("traits")
            if "id" in seat:
                seat |= {"area": area_of(traits), "accessible": bool(traits & ACCESSIBLE)}
        file = venue(rid) | {"tables": tables, "combinations": combinations}
        turns = [{"up_to": size, "minutes": minutes} for size, minutes in TURN_MINUTES.items()]
        file["shifts"][0]["turn_times"] = turns
        self.host = Client(server.address, server.key)
        self.host.post("/api/actions/apply_venues", {"venues": [file]})

    def block_tables(self, day: datetime.date) -> None:
        for block in self.blocks:
            hour, minute = divmod(block["start"], 60)
            period = {
                "date_time": f"{day}T{hour}:{minute:02}",
                "duration_minutes": block["end"] - block["start"],
            }
            self.host.post(
                "/api/actions/block_tables",
                {"venue": self.rid, "tables": [block["table"]], **period},
            )

    def request(self, day: datetime.date) -> Json:
        """What the next party asks for, at the seating that its time falls in."""
        request = make_request(self.rng)
        hour, minute = map(int, request["time"].split(":"))
        return {
            "venue": self.rid,
            "date_time": f"{day}T{hour}:{minute // 15 * 15:02}",
            "party_size": request["party_size"],
            "area": area_of(request["traits"]),
            "needs": ["wheelchair"] if request["traits"] & ACCESSIBLE else [],
        }


def use_quiet_venue(server: Server, parent: Connection) -> None:
    """Books and searches in turn, until the parent asks for the figures."""
    booker, searcher = server.caller(), server.caller()
    for n in itertools.count():
        day = FIRST_DAY + datetime.timedelta(n % 300)
        party = {"venue": QUIET_RID, "party_size": 2}
        booker.act("book_reservation", party | {"date_time": f"{day}T19:00"} | guest())
        searcher.act("search_availability", party | {"date": str(day)})
        if n == 0:
            parent.send("started")
        if parent.poll(PAUSE_SECONDS):
            break
    parent.send([summary([booker]), summary([searcher])])


@contextlib.contextmanager
def quiet_venue_in_use(server: Server) -> Iterator[None]:
    """The quiet venue's guests have a process of their own, so that they wait only for Maitre."""
    near_end, far_end = multiprocessing.Pipe()
    process = multiprocessing.Process(target=use_quiet_venue, args=(server, far_end), daemon=True)
    process.start()
    near_end.recv()
    yield
    near_end.send("stop")
    for name, figures in zip(["Bookings", "Searches"], near_end.recv(), strict=True):
        report(f"{name} at another venue", figures)
    process.join()


def summary(callers: list[Caller]) -> str:
    statuses = sum((caller.statuses for caller in callers), Counter[int]())
    took = [each for caller in callers for each in caller.took]
    return f"{percentiles(took)}  statuses {dict(sorted(statuses.items()))}"


def report(name: str, figures: str) -> None:
    print(f"{name:36} {figures}", flush=True)


@contextlib.contextmanager
def timed(server: Server, name: str, repeats: int = 1) -> Iterator[None]:
    """Reports the time and the server's processor time, for one of `repeats`."""
    began, cpu_before = time.perf_counter(), server.cpu_ms()
    yield
    took, cpu = (time.perf_counter() - began) * 1000, server.cpu_ms() - cpu_before
    report(name, f"{took / repeats:.1f} ms, with {cpu / repeats:.1f} ms of CPU")
