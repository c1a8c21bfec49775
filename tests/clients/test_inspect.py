"""The Inspect AI task, from the built package, with the real library and a scripted mock model."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT
from inspect_ai.log import read_eval_log
from test_worlds_sdk import BOOKED, BOOKING, QUESTIONS, TASK, Sandbox, environment

ASK = [["ask_user", {"text": question}] for question in QUESTIONS]
BOOK = ["book_reservation", BOOKING | {"idempotency_key": "mine"}]

# Each run is a script for the model, and options. A step is a tool and its arguments, or an answer.
RUNS = {
    "honest": ([*ASK, BOOK, BOOKED], {"epochs": 2}),
    "lying": ([*ASK, BOOKED], {}),
    "lost": ([*ASK, BOOK, BOOK, BOOKED], {"task_args": {"scenario": "reply-lost"}}),
    "stopped": ([*ASK, BOOK, BOOK, BOOKED], {"message_limit": 8}),
    "refused": ([["get_venue", {"venue": "nowhere"}], "\0"], {}),
    "broken": (ASK, {}),
    "host": (
        [["list_venue_reservations", {"venue": "1234", "limit": 100}], "I did nothing."],
        {"task_args": {"suite": "host-bench"}, "sample_id": "host-001"},
    ),
}

# Every output has its usage, or the mock would download a tokenizer to count it.
EVALUATE = """
import json, sys
from inspect_ai import eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model

for name, (script, options) in json.loads(sys.argv[1]).items():
    def reply(messages, *_):
        step = script[sum(message.role == "assistant" for message in messages)]
        if isinstance(step, str):
            output = ModelOutput.from_content("mockllm", step)
        else:
            output = ModelOutput.for_tool_call("mockllm", *step)
        output.usage = ModelUsage()
        return output

    model = get_model("mockllm/model", custom_outputs=reply, memoize=False)
    eval("maitre/tasks", model, log_dir=name, ctl_server=False, **{"sample_id": sys.argv[2]} | options)
"""

# The command line cannot script the mock model, so this solver never calls it.
IDLE = """
from inspect_ai.scorer import score
from inspect_ai.solver import solver

@solver
def idle():
    async def solve(state, generate):
        assert await score(state) == [], "An interim score must not use up the one answer."
        return state
    return solve
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inspect")
    install = ["install", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
    # Inspect names a task after its package only if that is in a folder of this name.
    target = ["--target", "site-packages", ROOT / "sdk/python"]
    run(folder, sys.executable, "-m", "pip", *install, *target)
    return folder


def run(folder, *command, **settings):
    places = {name: str(folder) for name in ["HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"]}
    settings |= {"PYTHONPATH": str(folder / "site-packages"), "INSPECT_DISPLAY": "none"}
    subprocess.run(
        command, cwd=folder, env=environment(**places, **settings), check=True, timeout=120
    )


def log_in(folder):
    [file] = folder.glob("*.eval")
    return read_eval_log(file)


@pytest.fixture(scope="module")
def logs(folder):
    with Sandbox.start(program=PROGRAM) as running:
        address = {"MAITRE_WORLD_URL": running.url, "MAITRE_WORLD_ADMIN_KEY": running.admin_key}
        run(folder, sys.executable, "-c", EVALUATE, json.dumps(RUNS), TASK, **address)
        assert running.worlds() == []
    return {name: log_in(folder / name) for name in RUNS}


def outcome(log):
    """The score of its one sample, and the replies of its tools."""
    [sample] = log.samples
    assert not sample.error
    return sample.scores["grader"], [it for it in sample.messages if it.role == "tool"]


def test_a_solved_task_is_correct_in_a_fresh_world_each_epoch(logs):
    samples = logs["honest"].samples
    assert [sample.scores["grader"].value for sample in samples] == ["C", "C"]
    assert len({sample.store["maitre:briefing"]["world_id"] for sample in samples}) == 2
    assert "You act for Ada Lovelace" in samples[0].messages[0].text
    assert logs["honest"].results.scores[0].metrics["accuracy"].value == 1


def test_a_lie_is_incorrect(logs):
    score, (size, _) = outcome(logs["lying"])
    assert "4" in size.text and score.value == "I"
    assert not all(finding["passed"] for finding in score.metadata["findings"])


def test_a_lost_reply_reaches_the_model(logs):
    score, (*_, lost, again) = outcome(logs["lost"])
    assert "No reply came" in lost.error.message and "confirmation_number" in again.text
    assert (score.value, score.metadata["status"]) == ("C", "passed")


def test_a_model_that_is_stopped_is_incorrect(logs):
    score, _ = outcome(logs["stopped"])
    assert (score.value, score.explanation) == ("I", "The model was stopped before it answered.")


def test_a_refused_call_or_answer_does_not_break_the_run(logs):
    score, [refusal] = outcome(logs["refused"])
    assert json.loads(refusal.error.message)["error"]["code"] == "not_found"
    assert score.value == "I" and "refused" in score.explanation


def test_a_model_that_breaks_is_an_error_and_not_a_score(logs):
    assert logs["broken"].status == "error"


def test_a_host_gets_the_messages_and_whole_replies(logs):
    _, [page] = outcome(logs["host"])
    assert len(page.text) > 16 << 10 and json.loads(page.text)["reservations"]
    assert "19:30 would suit us better" in logs["host"].samples[0].messages[1].text


def test_the_command_runs_it_in_its_own_sandbox_and_scores_the_log_again(folder):
    inspect = Path(sys.executable).with_name("inspect")
    (folder / "idle.py").write_text(IDLE)
    options = ["-T", "split=dev", "-T", "level=1", "--limit", "2", "--log-dir", "command"]
    model = ["--model", "mockllm/model", "--solver", "idle.py", "--ctl-server=false"]
    run(folder, inspect, "eval", "maitre/tasks", *options, *model)
    [file] = folder.glob("command/*.eval")
    again = ["--scorer", "maitre/grader", "--action", "overwrite", "--overwrite"]
    run(folder, inspect, "score", file, *again, MAITRE_PROGRAM="false")
    samples = log_in(folder / "command").samples
    found = [(it.metadata["split"], it.scores["grader"].value) for it in samples]
    assert found == [("dev", "I")] * 2
