"""One visit to a venue that runs each operation once, through one door."""

import json
import re
import subprocess
import time
import urllib.parse
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from serving import PROGRAM, Client

Door = Callable[[Client, str, dict[str, Any]], Any]


def execute(client: Client, action: str, params: dict[str, Any]) -> Any:
    reply = client.post("/api/execute", {"action": action, "params": params})
    return reply["result"]["data"]["value"]


def mcp(client: Client, action: str, params: dict[str, Any]) -> Any:
    call = {"name": "execute", "arguments": {"action": action, "params": params}}
    reply = client.post("/mcp", {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
    if reply["result"]["isError"]:
        raise SystemExit(f"{action} was refused: {reply}")
    return reply["result"]["structuredContent"]


def command_line(client: Client, action: str, params: dict[str, Any]) -> Any:
    url = f"http://{client.connection.host}:{client.connection.port}"
    settings, began = {"MAITRE_URL": url, "MAITRE_API_KEY": client.key}, time.perf_counter()
    command = [str(PROGRAM), "call", action, "--params", json.dumps(params)]
    done = subprocess.run(command, env=settings, check=True, stdout=subprocess.PIPE)
    client.took.append((time.perf_counter() - began) * 1000)
    return json.loads(done.stdout)


class Tour:
    def __init__(self, client: Client, door: Door, days: list[str]) -> None:
        self.client, self.door, self.full_day, self.free_day = client, door, days[0], days[-1]
        self.took: dict[str, list[float]] = defaultdict(list)

    def call(self, name: str, **params: Any) -> Any:
        """What follows a comma in `name` only tells one case from another."""
        output = self.door(self.client, name.split(",")[0], params)
        self.took[name].append(self.client.took[-1])
        return output

    def visit(self, rid: int) -> None:
        self.search(rid)
        guest = {"first_name": "Ada", "last_name": "Tourist", "email": f"t{rid}@example.com"}
        party = {"venue": rid, "party_size": 2} | guest
        self.book(rid, party)
        self.enquire(rid, party | {"date_time": f"{self.free_day}T21:30"})
        self.host(rid)
        self.administer(rid)
        self.converse(rid)

    def search(self, rid: int) -> None:
        call, night = self.call, {"date": self.full_day, "party_size": 4}
        call("search_availability, cold full night", venue=rid, **night)
        call("search_availability, again", venue=rid, **night)
        call("get_availability", venue=rid, party_size=2, start_date_time=f"{self.free_day}T19:00")
        call("get_available_dates", venue=rid, start_date=self.full_day, num_days=30, party_size=2)
        call("search_venues, by name", query=f"Venue {rid}")
        call("search_venues, by a misspelt name", query=f"Veneu {rid}")
        call("search_venues, with times", place="Boston", cuisine="Thai", **night)
        call("search_venues, by coordinates", latitude=42.36, longitude=-71.06, **night)
        call("search_venues, three over days", venues=[rid, 1, 2], to_date=self.free_day, **night)
        call("search_venues, next free", venues=[rid], next_free=True, party_size=4)
        call("search_venues, finding nothing", place="Boston", cuisine="Icelandic", **night)
        for name in ["get_venue", "get_upgrades", "get_upgrade_categories", "list_actions"]:
            call(name, venue=rid)

    def book(self, rid: int, party: dict[str, Any]) -> None:
        call, slot = self.call, {"venue": rid, "date_time": f"{self.free_day}T19:00"}
        call("cancel_hold", hold_id=call("create_hold", **slot, party_size=2)["hold_id"])
        made = call("book_reservation", **party | slot)
        own = {"confirmation_number": made["confirmation_number"]}
        call("modify_reservation", **own, party_size=3)
        for name in ["message_venue", "message_guest"]:
            call(name, **own, text="Hello")
        for name in ["get_reservation", "get_calendar_file", "list_messages"]:
            call(name, **own)
        call("confirm_reservation", **own)
        call("cancel_reservation", **own)
        call("list_audit, by subject", venue=rid, subject=str(made["confirmation_number"]))
        call("list_mail, by recipient", to=party["email"])

    def enquire(self, rid: int, party: dict[str, Any]) -> None:
        for answer in ["withdraw_request", "decline_request", "accept_request"]:
            own = {"enquiry_id": self.call("request_reservation", **party)["enquiry_id"]}
            self.call("get_enquiry", **own)
            self.call(answer, **own)
        waiting = self.call("join_waitlist", **party | {"date_time": f"{self.full_day}T19:00"})
        self.call("leave_waitlist", enquiry_id=waiting["enquiry_id"])
        wide = {"venue": None, "venues": [rid, 1], "date_time": f"{self.full_day}T19:00"}
        waiting = self.call("join_waitlist, at two venues", **party | wide)
        self.call("leave_waitlist, at two venues", enquiry_id=waiting["enquiry_id"])

    def host(self, rid: int) -> None:
        call = self.call
        for name in ["get_service", "list_venue_reservations", "get_kitchen_sheet", "list_blocks"]:
            call(name, venue=rid, date=self.full_day)
        for name in [
            "get_report",
            "get_group_report",
            "list_enquiries",
            "list_members",
            "list_audit",
        ]:
            call(name, venue=rid)
        call("seat_walk_in", venue=rid, party_size=2)
        call("quote_wait", venue=rid, party_size=2, last_name="Hopper")
        period = {"date_time": f"{self.free_day}T12:00", "duration_minutes": 60}
        block = call("block_tables", venue=rid, tables=["T1"], **period)
        call("unblock_tables", venue=rid, block_id=block["block_id"])
        call("stop_online_bookings", venue=rid, date=self.free_day)
        call("resume_online_bookings", venue=rid, date=self.free_day)
        call("search_guests, by email anywhere", query=f"t{rid}@example.com")
        first, second, *_ = call("search_guests", venue=rid, query="Guest")["guests"]
        call("get_guest", gpid=first["gpid"])
        call("update_guest", gpid=first["gpid"], tags=["regular"])
        call("merge_guests", gpid=first["gpid"], duplicate=second["gpid"])

    def administer(self, rid: int) -> None:
        stored = self.call("get_venue_file", venue=rid)
        file = stored["file"] | {"description": "Changed"}
        self.call("update_venue", file=file, expected_revision=stored["revision"])
        key = self.call("create_key", scope="host", venues=[rid])
        for name in ["rotate_key", "revoke_key"]:
            self.call(name, id=key["id"])
        for name in ["list_keys", "list_staff", "list_webhooks", "start_connection"]:
            self.call(name)

    def converse(self, rid: int) -> None:
        diner = {
            "first_name": "A",
            "last_name": f"N{rid}",
            "phone_number": f"+1212555{rid % 10_000:04}",
        }
        wishes = {"location": {"query": "Boston"}, "request": f"Two on {self.free_day} at 6pm"}
        talk = self.call("create_reservation", diner=diner, **wishes)
        own = {"reservation_id": talk["id"]}
        self.call("list_reservation_options", **own)
        for content in ["the second one", "yes"]:
            message = {"content": content, "expected_revision": talk["revision"]}
            talk = self.call(f"send_reservation_message, {content}", **own, **message)
        self.call("poll_reservation", **own)
        self.call("cancel_conversation", **own, expected_revision=talk["revision"])

    def browse(self, rid: int, cookie: str) -> None:
        night, stand = f"date={self.full_day}", f"/host/v/venue-{rid}"
        paths = [f"/?place=Boston&{night}", f"/r/venue-{rid}?{night}", f"{stand}?{night}"]
        for path in [*paths, f"{stand}/guests?query=guest", f"{stand}/reports", "/host"]:
            self.open(path, cookie)

    def open(self, path: str, cookie: str) -> None:
        self.client.send("GET", path, b"", {"Cookie": cookie})
        self.took[re.sub(r"venue-\d+|\?.*", "", path)].append(self.client.took[-1])


def sign_in(client: Client) -> str:
    """Gives the cookie of an owner's session."""
    invited = client.post("/api/actions/invite_staff", {"email": "o@example.com", "scope": "admin"})
    form = urllib.parse.urlencode({"name": "Sam", "password": "long enough"}).encode()
    reply, _ = client.send("POST", urllib.parse.urlsplit(invited["link"]).path, form, {})
    return reply.headers["Set-Cookie"].split(";")[0]
