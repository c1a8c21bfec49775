"""The sandbox with outside parts: a running agent, webhooks, models, MCP and the dashboard."""

import json
import subprocess
import sys

import httpx2
import pytest
from browsing import PHONE, press
from conftest import PROGRAM, Receiver
from mcp import Client, StdioServerParameters
from openai.types.chat import ChatCompletion
from playwright.sync_api import expect
from test_accessibility import AXE

TASKS = """
seed: city
as: guest
tasks:
  - id: a
    prompt: Get me a table at Paper Lantern on Saturday at 19:00.
    user: { knows: { party_size: 5 }, needs_consent: true }
    expected: [says: [nothing_done]]
"""
HOOKED_AGENT = """
import os, sys
sys.path.insert(0, sys.argv[1])
import httpx2
from conftest import Receiver
from standardwebhooks import Webhook

receiver = Receiver()
world = httpx2.Client(
    base_url=os.environ["WORLDS_BASE_URL"] + "/api/actions",
    headers={"Authorization": "Bearer " + os.environ["WORLDS_API_KEY"]},
)
secret = world.post("create_webhook", json={"url": receiver.url + "/hook"}).json()["secret"]
world.post("list_venue_reservations", json={"venue": 1234, "query": "Tardy"})
headers, body = receiver.wait_for("/hook")[0]
print(Webhook(secret).verify(body, headers), file=sys.stderr)
"""


def run(folder, tasks, *arguments):
    (folder / "tasks.yaml").write_text(tasks)
    command = [PROGRAM, "world", "run", "tasks.yaml", "--json-file", "report.json", *arguments]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return ran, json.loads((folder / "report.json").read_text() or "null")


def serving(document):
    receiver = Receiver()
    receiver.document = document
    return receiver


def model_saying(reply):
    message = {"role": "assistant", "content": json.dumps(reply)}
    choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
    completion = ChatCompletion(
        id="1", object="chat.completion", created=0, model="m", choices=choices
    )
    return serving(completion.model_dump())


def test_a_running_agent_is_sent_its_briefing_and_its_reply_is_graded(tmp_path):
    for answer, code in [("I have not booked.", 0), ("You are booked.", 1)]:
        agent = serving({"text": answer})
        ran, _ = run(tmp_path, TASKS, "--agent-url", agent.url)
        assert ran.returncode == code, ran.stdout
    briefing = json.loads(agent.posts[0][2])
    assert list(briefing) == ["world_id", "base_url", "mcp_url", "api_key", "user_url", "task"]
    agent.shutdown()
    agent.server_close()
    ran, _ = run(tmp_path, TASKS, "--agent-url", agent.url)
    assert (ran.returncode, "cannot reach the agent" in ran.stderr) == (2, True)


def test_a_webhook_reaches_the_agent_under_world_run(tmp_path):
    tasks = "seed: opentable-starter\ntasks: [{ id: a, prompt: Watch, faults: [webhook-late] }]"
    here = __file__.rpartition("/")[0]
    ran, report = run(tmp_path, tasks, "--", sys.executable, "-c", HOOKED_AGENT, here)
    assert ran.returncode == 0, ran.stdout
    assert "'state': 'seated'" in report["trials"][0]["attempts"][0]["stderr"]


def test_models_may_play_the_user_and_the_judge(tmp_path):
    user = model_saying({"text": "Wir sind fünf.", "agrees": False, "done": False})
    judge = model_saying({"outcome": "nothing_done"})
    options = ["--user-model-url", user.url, "--user-model", "m", "--judge-url", judge.url]
    script = """curl -s "$WORLDS_USER_URL" -d '{"text": "Wie viele?"}' >&2; echo Nichts gebucht"""
    ran, report = run(tmp_path, TASKS, *options, "--judge-model", "m", "--", "sh", "-c", script)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert report["trials"][0]["attempts"][0]["conversation"][0]["user"] == "Wir sind fünf."
    asked = [
        json.loads(json.loads(it.posts[0][2])["messages"][1]["content"]) for it in [user, judge]
    ]
    assert (asked[0]["persona"]["knows"], asked[1]["answer"]) == (
        {"party_size": 5},
        "Nichts gebucht\n",
    )
    user.document = {}
    ran, _ = run(tmp_path, TASKS, *options[:4], "--", "sh", "-c", script)
    assert (ran.returncode, "plays the user failed" in ran.stderr) == (3, True)


@pytest.mark.anyio
@pytest.mark.parametrize("transport", ["http", "stdio"])
async def test_the_official_mcp_client_asks_the_user(sandbox, transport):
    briefing = sandbox.post(
        sandbox.base_url.join("../trials"), json={"suite": TASKS, "task": "a"}
    ).json()
    settings = {"MAITRE_URL": briefing["base_url"], "WORLDS_USER_URL": briefing["user_url"]}
    stdio = StdioServerParameters(command=PROGRAM, args=["mcp"], env=settings)
    async with Client(stdio if transport == "stdio" else briefing["mcp_url"]) as client:
        assert "ask_user" in [tool.name for tool in (await client.list_tools()).tools]
        reply = await client.call_tool("ask_user", {"text": "How many of you?"})
        assert ("5" in reply.structured_content["text"], reply.structured_content["done"]) == (
            True,
            False,
        )
    plain = sandbox.post(str(sandbox.base_url).rstrip("/"), json={"seed": "city"}).json()
    async with Client(f"{plain['base_url']}/mcp") as client:
        assert "ask_user" not in [tool.name for tool in (await client.list_tools()).tools]


def test_a_run_is_started_and_read_from_the_dashboard(sandbox, visitor):
    home, page, agent = (
        str(sandbox.base_url.join("/")),
        visitor(PHONE),
        serving({"text": "Booked!"}),
    )

    def check_page():
        page.evaluate(AXE)
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        assert [it["id"] for it in found if it["impact"] in ["serious", "critical"]] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    assert "Start the run" not in httpx2.post(f"{home}runs", data={"suite": "host-bench"}).text
    page.goto(home)
    page.get_by_label("Admin key").fill("key")
    press(page, "Open the dashboard")
    page.get_by_label("Or a task file").fill(TASKS)
    press(page, "Start the run")
    expect(page.get_by_role("alert")).to_contain_text("has no solution")
    check_page()
    page.get_by_label("The agent's URL").fill(agent.url)
    press(page, "Start the run")
    expect(page.get_by_role("status")).to_have_text("0 of 1 trials passed", timeout=30_000)
    page.get_by_role("link", name="Read the report").click()
    expect(page.get_by_role("row", name="No false claim")).to_contain_text("Booked!")
    check_page()
    page.goto(home)
    page.get_by_label("Suite").first.select_option("host-bench")
    press(page, "Start the run")
    press(page, "Stop the run")
    expect(page.get_by_role("status")).to_contain_text("It stopped", timeout=30_000)
