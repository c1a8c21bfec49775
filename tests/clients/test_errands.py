"""Everyday errands over /mcp, by the official Python client, with no header and only what the tools say."""

import datetime
from pathlib import Path

import httpx2
import pytest
from mcp import Client

DEMO = True
pytestmark = pytest.mark.anyio

TODAY = datetime.datetime.now(datetime.UTC).date()
FRIDAY = TODAY + datetime.timedelta(days=14 + (4 - TODAY.weekday()) % 7)
SATURDAY, SUNDAY = (FRIDAY + datetime.timedelta(days=n) for n in (1, 2))
GRACE = {"first_name": "Grace", "last_name": "Hopper", "email": "grace@example.com"}
FULL = {
    "key": "one-table",
    "name": "One Table",
    "timezone": "America/Denver",
    "tables": [{"id": "T1", "max": 4}],
    "shifts": [{"first_seating": "19:00", "last_seating": "19:00"}],
}


class Agent:
    """Counts its calls, and the bytes that a model would read."""

    def __init__(self, client):
        self.client, self.calls, self.bytes = client, 0, 0

    async def call(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        self.calls += 1
        self.bytes += len(result.content[0].text.encode())
        return result.structured_content

    async def run(self, action, **params):
        return await self.call("execute", action=action, params=params)

    async def book(self, venue, date_time, party_size):
        booked = await self.call(
            "book_reservation",
            venue=venue["id"],
            date_time=date_time,
            party_size=party_size,
            **GRACE,
        )
        assert booked["state"] == "confirmed"
        return booked


def own(booking):
    return {name: booking[name] for name in ("confirmation_number", "manage_token")}


async def italian_in_manhattan_on_friday(agent):
    wanted = {"date": str(FRIDAY), "time": "19:00", "party_size": 2}
    found = await agent.call("search_venues", cuisine="Italian", place="Manhattan", **wanted)
    venue = found["venues"][0]
    booked = await agent.book(venue, venue["times"][0], 2)
    assert booked["venue_name"] == venue["name"] and "Example Street" in booked["venue_address"]
    assert httpx2.get(booked["manage_url"]).status_code == 200
    return booked


async def parking_at_a_misspelt_name(agent):
    [venue] = (await agent.call("search_venues", query="Osteria Laterna"))["venues"]
    assert "garage" in (await agent.call("get_venue", venue=venue["id"]))["facts"]["parking"]


async def any_of_three_this_weekend(agent):
    three = ["Green Almanac", "Cinder and Salt", "taverna meltemi"]
    weekend = {"date": str(SATURDAY), "to_date": str(SUNDAY), "time": "20:00", "party_size": 4}
    venues = (await agent.call("search_venues", venues=three, **weekend))["venues"]
    assert {time[:10] for venue in venues for time in venue["times"]} == {
        str(SATURDAY),
        str(SUNDAY),
    }
    return await agent.book(venues[-1], venues[-1]["times"][-1], 4)


async def the_next_free_table(agent):
    found = await agent.call("search_venues", query="Kuroshio", next_free=True, party_size=2)
    assert len({time[:10] for time in found["venues"][0]["times"]}) == 1


async def a_full_night(agent, server):
    server.call("apply_venues", venues=[FULL])
    taken = server.book(f"{SATURDAY}T19:00", venue="one-table", email="ada@example.com")
    found = await agent.call("search_venues", query="One Table", date=str(SATURDAY), party_size=2)
    assert found["reason"] == "full" and "join_waitlist" in found["hint"]
    slot = {
        "venue": found["unavailable"][0]["id"],
        "date_time": f"{SATURDAY}T19:00",
        "party_size": 2,
    }
    waiting = await agent.run("join_waitlist", auto_accept=True, **slot, **GRACE)
    assert waiting["state"] == "waiting"
    server.call("cancel_reservation", confirmation_number=taken["confirmation_number"])


async def running_late(agent, server, booking):
    await agent.run("message_venue", text="We are 15 minutes late", **own(booking))
    said = server.call("list_messages", confirmation_number=booking["confirmation_number"])
    assert said["messages"][0]["text"] == "We are 15 minutes late"


async def one_more_guest(agent, booking):
    assert (await agent.call("modify_reservation", party_size=3, **own(booking)))["party_size"] == 3


async def what_have_i_booked_and_cancel_sunday(agent, server):
    started = await agent.run("start_connection", agent_name="Errands")
    server.sign_in(started["connect_url"], GRACE["email"])
    token = (await agent.run("poll_connection", connection_id=started["connection_id"]))["token"]
    listed = await agent.run("list_reservations", upcoming=True, connection_token=token)
    days = [booking["date_time"][:10] for booking in listed["reservations"]]
    assert days == [str(FRIDAY), str(SATURDAY), str(SUNDAY)]
    sunday = listed["reservations"][-1]["confirmation_number"]
    cancelled = await agent.call(
        "cancel_reservation", confirmation_number=sunday, connection_token=token
    )
    assert cancelled["state"] == "cancelled"
    return token


async def test_eight_errands_take_at_most_24_calls_and_20_kb(server):
    async with Client(f"{server.url}/mcp") as client:
        agent = Agent(client)
        friday = await italian_in_manhattan_on_friday(agent)
        await parking_at_a_misspelt_name(agent)
        await any_of_three_this_weekend(agent)
        await the_next_free_table(agent)
        await a_full_night(agent, server)
        await running_late(agent, server, friday)
        await one_more_guest(agent, friday)
        token = await what_have_i_booked_and_cancel_sunday(agent, server)
    print(f"{agent.calls} calls, {agent.bytes} bytes")
    assert agent.calls <= 24 and agent.bytes <= 20_000
    stored = b"".join(path.read_bytes() for path in Path(server.database).parent.iterdir())
    assert token.encode() not in stored
