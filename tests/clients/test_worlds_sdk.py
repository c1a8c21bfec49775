"""The Python client for worlds, against a real sandbox."""

import os
import subprocess
import sys

import pytest
from conftest import PROGRAM, ROOT
from test_manual import blocks

SOURCE = ROOT / "sdk/python/src"
sys.path.insert(0, str(SOURCE))
sys.dont_write_bytecode = True

from maitre import NoAnswer, errors
from maitre.worlds import Sandbox

# The task diner-017, whose user knows the party's size and must agree.
TASK = "diner-017"
QUESTIONS = [
    "How many of you will there be?",
    "Shall I book Osteria Piccola for 4 on 21 November at 19:30?",
]
BOOKING = {"venue": "osteria-piccola", "date_time": "2026-11-21T19:30", "party_size": 4}
BOOKED = 'Your table is booked.\n{"outcome": "booked"}'
ADA = {"first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}


def environment(**settings):
    """For a child process. It has none of the developer's own settings for Maitre or a model."""
    own = ("MAITRE_", "OPENAI_", "INSPECT_", "WORLDS_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return kept | {"MAITRE_PROGRAM": PROGRAM, "PYTHONDONTWRITEBYTECODE": "1"} | settings


def run_python(source):
    command, settings = [sys.executable, "-c", source], environment(PYTHONPATH=str(SOURCE))
    return subprocess.check_output(command, env=settings, text=True, timeout=60)


@pytest.fixture(scope="module")
def running():
    with Sandbox.start(program=PROGRAM) as started:
        yield started


def test_a_world_is_read_advanced_forked_and_reset(running):
    with running.create_world("city") as world:
        start = world.state()
        world.client.book_reservation(**BOOKING, **ADA)
        assert "reservations" in [change["kind"] for change in world.changes()]
        assert [call["operation"] for call in world.requests()] == ["book_reservation"]
        assert world.advance(90) == world.state()["now"] == "2026-11-12T13:30:00-06:00"
        assert "ada@example.com" in [mail["to"] for mail in world.mail()]
        with world.fork() as fork:
            world.reset()
            assert world.state() == start
            assert len(fork.state()["reservations"]) == len(start["reservations"]) + 1
            assert {it.id for it in running.worlds()} == {world.id, fork.id}
    assert running.worlds() == []
    world.delete()
    with pytest.raises(errors.NotFound):
        world.state()


def test_a_world_has_its_faults(running):
    with (
        running.create_world("city", ["slot-gone"]) as world,
        pytest.raises(errors.SlotUnavailable),
    ):
        world.client.book_reservation(**BOOKING, **ADA)


def test_tasks_are_filtered(running):
    found = running.tasks("diner-bench", split="test", kind="ask-size", level=2)
    assert TASK in [task["id"] for task in found]
    assert {(it["split"], it["kind"], it["level"]) for it in found} == {("test", "ask-size", 2)}
    assert running.tasks("diner-bench", kind="ask-size", level=1) == []


def test_a_suite_is_a_path_or_text(running):
    file = ROOT / "examples/tasks.yaml"
    assert running.tasks(file) == running.tasks(str(file)) == running.tasks(file.read_text()) != []


def test_a_trial_takes_questions_and_one_answer(running):
    with running.begin_trial("diner-bench", TASK) as trial:
        assert "Osteria Piccola" in trial.briefing["task"]["prompt"]
        size, _ = [trial.ask(question)["text"] for question in QUESTIONS]
        assert "4" in size
        trial.world.client.book_reservation(**BOOKING)
        grade = trial.answer(BOOKED)
        assert grade["passed"], grade["explanation"]
        with pytest.raises(errors.NotFound):
            trial.answer(BOOKED)
    assert running.worlds() == []


@pytest.mark.parametrize(
    ("role", "tool"),
    [("guest", "execute"), ("diner", "execute"), ("book", "execute"), ("host", "seat_walk_in")],
)
def test_each_role_gets_its_own_tools(running, role, tool):
    suite = f"""
version: 2
seed: city
as: {role}
diner: {{ email: ada@example.com }}
tasks: [{{ id: idle, prompt: Do nothing., expected: [No seated party marked no show] }}]
"""
    with running.begin_trial(suite, "idle") as trial:
        names = {listed["name"] for listed in trial.tools()}
        assert names & {"execute", "seat_walk_in", "ask_user"} == {tool}
        with pytest.raises(errors.NotFound):
            trial.ask("Hello?")


def test_the_address_and_the_key_come_from_the_environment(running, monkeypatch):
    monkeypatch.setenv("MAITRE_WORLD_URL", running.url)
    monkeypatch.setenv("MAITRE_WORLD_ADMIN_KEY", running.admin_key)
    with Sandbox() as connected, pytest.raises(errors.InvalidRequest, match="no task"):
        connected.begin_trial("diner-bench", "missing")
    with Sandbox(admin_key="wrong") as refused, pytest.raises(errors.Unauthorized):
        refused.worlds()


def test_a_started_sandbox_stops_with_its_block():
    with pytest.raises(KeyError), Sandbox.start(program=PROGRAM) as started:
        raise KeyError
    with Sandbox(started.url, started.admin_key) as stopped, pytest.raises(NoAnswer):
        stopped.worlds()


def test_a_sandbox_that_cannot_start_says_why():
    with pytest.raises(RuntimeError, match="--wrong"), Sandbox.start("--wrong", program=PROGRAM):
        pass


def test_the_example_in_the_manual_runs_without_the_extras():
    no_extras = "import sys; sys.modules.update(gymnasium=None, inspect_ai=None)\n"
    assert "Masa Azul" in run_python(no_extras + blocks(ROOT / "docs/reference/sdks.md", "py")[0])
