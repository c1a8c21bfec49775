"""The official Python MCP client. It checks each result against the tool's output schema."""

import uuid

import pytest
from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult

DEMO = True
pytestmark = pytest.mark.anyio


def connect(server, transport, mode, **options):
    stdio = StdioServerParameters(command=server.program, args=["mcp", "--url", server.url])
    return Client(stdio if transport == "stdio" else f"{server.url}/mcp", mode=mode, **options)


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("transport", ["http", "stdio"])
async def test_an_agent_searches_holds_books_moves_and_cancels(server, day, transport, mode):
    async with connect(server, transport, mode) as client:
        found = await call(client, "search_venues", query="juniper", place="Chicago")
        venue = found["venues"][0]["id"]
        assert (await call(client, "get_venue", venue=venue))["max_party_size"] == 8
        party = {"venue": venue, "party_size": 2}
        slots = (await call(client, "search_availability", date=day, time="19:00", **party))[
            "slots"
        ]
        first, later = slots[0]["date_time"], slots[-1]["date_time"]
        hold = await call(client, "create_hold", date_time=first, **party)
        guest = {"first_name": "Ada", "last_name": "Lovelace", "phone": "312 555 0123"}
        request = {"hold_id": hold["hold_id"], "idempotency_key": str(uuid.uuid4()), **guest}
        booked = await call(client, "book_reservation", **request)
        assert await call(client, "book_reservation", **request) == booked
        mine = {name: booked[name] for name in ("confirmation_number", "manage_token")}
        moved = await call(client, "modify_reservation", date_time=later, **mine)
        assert (booked["date_time"], moved["date_time"]) == (first, later)

    server.restart()

    async with connect(server, transport, mode) as client:
        assert await call(client, "get_reservation", **mine) == moved
        refusal = await client.call_tool(
            "modify_reservation", {"date_time": f"{day}T16:00", **mine}
        )
        assert refusal.is_error
        assert refusal.structured_content["error"]["alternatives"][0] == f"{day}T17:30"
        assert (await call(client, "cancel_reservation", **mine))["state"] == "cancelled"


async def test_execute_reaches_the_actions_that_have_no_tool(server, day):
    async with connect(server, "http", "auto") as client:
        names = [action["name"] for action in (await call(client, "list_actions"))["actions"]]
        assert "get_available_dates" in names
        params = {"venue": "juniper-room", "start_date": day, "num_days": 1}
        dates = await call(client, "execute", action="get_available_dates", params=params)
        assert dates["dates"] == [day]


@pytest.mark.parametrize("way", [("http", "auto"), ("stdio", "auto"), ("stdio", "legacy")])
async def test_the_person_is_asked_before_a_charge_or_a_cancellation(server, day, way):
    questions, answers = [], ["accept", "decline", "accept"]

    async def ask(context, params):
        questions.append(params.message)
        return ElicitResult(action=answers.pop(0), content={"confirm": True})

    async with connect(server, *way, elicitation_callback=ask) as client:
        slot = {"venue": "juniper-room", "date_time": f"{day}T21:30", "party_size": 2}
        hold_id = (await call(client, "create_hold", **slot))["hold_id"]
        guest = {"first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}
        wine = [{"upgrade_id": "sparkling", "quantity": 2}]
        booked = await call(client, "book_reservation", hold_id=hold_id, upgrades=wine, **guest)
        mine = {name: booked[name] for name in ("confirmation_number", "manage_token")}
        refusal = await client.call_tool(
            "execute", {"action": "cancel_reservation", "params": mine}
        )
        assert refusal.structured_content["error"]["code"] == "declined"
        assert (await call(client, "get_reservation", **mine))["state"] == "confirmed"
        assert (await call(client, "cancel_reservation", **mine))["state"] == "cancelled"
    assert "96.00 USD" in questions[0]
    assert questions[1] == questions[2] and "at 21:30? It is free." in questions[1]


async def test_the_person_is_asked_before_a_late_change_and_is_told_all_that_it_costs(server, day):
    questions = []

    async def ask(context, params):
        questions.append(params.message)
        return ElicitResult(action="decline")

    booked = server.book(f"{day}T18:00", email="late@example.com")
    mine = {name: booked[name] for name in ("confirmation_number", "manage_token")}
    wine = [{"upgrade_id": "sparkling", "quantity": 2}]
    async with connect(server, "http", "auto", elicitation_callback=ask) as client:
        change = {"accept_fee": 4000, "upgrades": wine, **mine}
        assert (await client.call_tool("modify_reservation", change)).is_error
    assert "96.00 USD" in questions[0] and "at least 40.00 USD" in questions[0]
