"""OAuth with the official Python MCP client, and a client with a metadata document."""

import anyio
import httpx2
import pytest
from mcp import Client
from mcp.client.oauth import BrowserAuth

pytestmark = pytest.mark.anyio


async def test_the_client_signs_a_diner_in_and_lists_their_reservations(server, day):
    address = "oauth@example.com"
    own = server.book(f"{day}T19:00", email=address, notify=False)
    server.book(f"{day}T19:00", email="somebody@example.com")

    async with anyio.create_task_group() as tasks:

        async def open_url(url):
            tasks.start_soon(anyio.to_thread.run_sync, server.sign_in, url, address)

        auth = BrowserAuth("A test client", open_url=open_url)
        async with Client(f"{server.url}/mcp/diner", auth=auth) as client:
            listed = (await client.call_tool("list_reservations", {})).structured_content
            numbers = [found["confirmation_number"] for found in listed["reservations"]]
            assert numbers == [own["confirmation_number"]]
            assert not (await client.call_tool("disconnect", {})).is_error


def test_a_metadata_document_names_a_client_and_its_addresses(server):
    client_id, back = f"{server.receiver.url}/client.json", f"{server.receiver.url}/back"
    asked = {"response_type": "code", "client_id": client_id, "redirect_uri": back}
    asked |= {"code_challenge": "x" * 43, "code_challenge_method": "S256"}
    url = httpx2.URL(f"{server.url}/oauth/authorize", params=asked)

    server.receiver.document = {"client_id": "https://example.com/other", "redirect_uris": [back]}
    assert httpx2.get(url).status_code == 400
    server.receiver.document["client_id"] = client_id
    answer = server.sign_in(url, "document@example.com").url
    assert (answer.path, answer.params["iss"]) == ("/back", server.url)
    assert "code" in answer.params


def test_an_agent_with_no_oauth_connects_by_polling(server):
    started = server.call("start_connection", agent_name="A test agent")
    assert "Connected" in server.sign_in(started["connect_url"], "polled@example.com").text
    token = server.call("poll_connection", connection_id=started["connection_id"])["token"]
    headers = {"Authorization": f"Bearer {token}"}
    reply = httpx2.post(
        f"{server.url}/api/execute", json={"action": "get_profile"}, headers=headers
    )
    assert reply.json()["result"]["data"]["value"]["email"] == "polled@example.com"
