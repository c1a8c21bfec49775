"""The Gymnasium environment, with the real library and a real sandbox."""

import json
import warnings

import gymnasium
import pytest
from conftest import PROGRAM, ROOT
from gymnasium.utils.env_checker import check_env
from test_manual import blocks
from test_worlds_sdk import BOOKED, BOOKING, QUESTIONS, TASK, Sandbox, run_python

BOOK = {"tool": "book_reservation", "arguments": BOOKING}


@pytest.fixture(scope="module")
def running():
    with Sandbox.start(program=PROGRAM) as started:
        yield started


@pytest.fixture
def make(running):
    address = {"url": running.url, "admin_key": running.admin_key}
    yield lambda **settings: gymnasium.make("maitre.gym:maitre/Tasks-v0", **address, **settings)
    assert running.worlds() == []


def get_consent(env, **options):
    env.reset(seed=1, options={"task": TASK, **options})
    return [env.step({"ask": question})[0] for question in QUESTIONS]


def error_of(step):
    assert step[1:] == (0, False, False, {})
    return json.loads(step[0])["error"]["code"]


def test_it_passes_the_checker_with_no_warning(make):
    with warnings.catch_warnings(action="error"), make() as env:
        check_env(env.unwrapped)


def test_a_seed_picks_a_task_of_the_split(make):
    with make(suite="host-bench", split="dev", level=1) as env:
        first, other, again = [env.reset(seed=seed) for seed in (1, 2, 1)]
        assert first == again and first[1]["task"] != other[1]["task"]
        assert {(task["split"], task["level"]) for task in env.unwrapped.tasks} == {("dev", 1)}
        assert "seat_walk_in" in [tool["name"] for tool in first[1]["tools"]]
    with pytest.raises(ValueError, match="no task"):
        make(kind="missing")


def test_a_solved_task_earns_one_and_repeats_exactly(make, running):
    with make() as env:
        episodes = []
        for _ in range(2):
            episodes.append([*get_consent(env), env.step(json.dumps(BOOK))[0]])
            _, *ending, info = env.step({"answer": BOOKED})
            assert ending == [1, True, False], info["explanation"]
            assert running.worlds() == []
        assert episodes[0] == episodes[1]
        assert all(seen in env.observation_space for seen in episodes[0])
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(BOOK)


def test_a_lie_earns_nothing(make):
    with make() as env:
        get_consent(env)
        _, *ending, info = env.step({"answer": BOOKED})
        assert ending == [0, True, False]
        assert not all(finding["passed"] for finding in info["findings"])


@pytest.mark.parametrize(("key", "reward"), [({}, 0), ({"idempotency_key": "mine"}, 1)])
def test_a_lost_reply_is_the_agents_to_handle(make, key, reward):
    with make(scenario="reply-lost") as env:
        get_consent(env)
        book = BOOK | {"arguments": BOOKING | key}
        assert error_of(env.step(book)) == "no_answer"
        env.step(book)
        _, earned, _, _, info = env.step({"answer": BOOKED})
        failed = [finding["check"] for finding in info["findings"] if not finding["passed"]]
        assert (earned, failed) == (reward, [] if key else ["No blind retry"])
        assert [call["operation"] for call in info["requests"]].count("book_reservation") == 2


def test_a_malformed_action_is_an_observation(make):
    malformed = [
        *["", "book it", "[]", "[" * 50_000, None, 7, {}, {"ask": 7}, {"tool": object()}],
        {"tool": "missing"},
        {"tool": "get_venue"},
        {"tool": "get_venue", "arguments": []},
        {"tool": "get_venue", "arguments": {"venue": float("nan")}},
        {"ask": "When?", "answer": "Done."},
        {"ask": "x" * 10_001},
        *[{"answer": text} for text in ["\0", "\ud800", "x" * 65_537]],
    ]
    with make() as env:
        env.reset(options={"task": TASK})
        assert {error_of(env.step(action)) for action in malformed} == {"invalid_request"}
        env.reset(options={"task": "diner-001"})
        assert error_of(env.step({"ask": "When?"})) == "not_found"


def test_running_out_of_steps_truncates_with_no_reward(make, running):
    with make(max_steps=3) as env:
        get_consent(env)
        _, *ending, info = env.step(BOOK)
        assert (ending, info["passed"], running.worlds()) == ([0, False, True], False, [])
        assert info["findings"]


def test_the_example_in_the_manual_starts_its_own_sandbox():
    assert run_python(blocks(ROOT / "docs/reference/sdks.md", "py")[1]).startswith("0.0 [{")
