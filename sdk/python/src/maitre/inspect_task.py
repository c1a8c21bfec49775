"""A suite's tasks as the Inspect AI task `maitre/tasks`. It needs the extra `inspect`."""

import atexit
import json
from contextlib import ExitStack
from functools import cache, partial
from typing import Any

from anyio.to_thread import run_sync
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageAssistant, ChatMessageSystem, GenerateConfig
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, generate, solver
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams

from . import errors
from ._error import NoAnswer
from .worlds import Fault, Record, Sandbox, Trial

# The keys of a sample's store.
BRIEFING, GRADE = "maitre:briefing", "maitre:grade"
NO_ANSWER = "No reply came. The call may or may not have taken effect."


@task
def tasks(
    suite: str = "diner-bench",
    split: str | None = None,
    kind: str | None = None,
    level: int | None = None,
    scenario: Fault | None = None,
) -> Task:
    """Runs in the sandbox at MAITRE_WORLD_URL, or else in one that lasts as long as the process."""
    found = _sandbox().tasks(suite, split=split, kind=kind, level=level)
    if not found:
        raise ValueError("The suite has no task of that split, kind and level.")
    return Task(
        dataset=[Sample(it["prompt"], id=it["id"], metadata=dict(it)) for it in found],
        setup=begin_trial(suite, scenario),
        solver=generate(),
        scorer=grader(),
        cleanup=_delete_world,
        message_limit=100,
        # Inspect would cut a reply at 16 KiB, which is less than a page of a host's book.
        config=GenerateConfig(max_tool_output=1 << 22),
    )


@solver
def begin_trial(suite: str, scenario: Fault | None = None) -> Solver:
    """Gives the sample a fresh world, with its policy and tools. The epoch seeds the user's wording."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        begin = partial(_sandbox().begin_trial, scenario=scenario, run=state.epoch)
        trial = await run_sync(begin, suite, str(state.sample_id))
        state.store.set(BRIEFING, trial.briefing)
        given = trial.briefing["task"]
        system = f"{given['policy']}\n\nIt is now {given['now']}.".strip()
        state.messages.insert(0, ChatMessageSystem(content=system))
        if given["messages"]:
            messages = json.dumps(given["messages"], ensure_ascii=False)
            state.user_prompt.text += f"\n\nThe guests' latest messages: {messages}"
        state.tools = [_tool(trial, listed) for listed in await run_sync(trial.tools)]
        return state

    return solve


@scorer(metrics=[accuracy(), stderr()])
def grader() -> Scorer:
    """Maitre's grade for the model's last message, and for all that it did in its world."""

    async def score(state: TaskState, target: Target) -> Score | None:
        # A trial takes one answer, so scoring a sample that is still running would end it.
        if not state.completed:
            return None
        # The grade is kept for `inspect score`, by when the world is gone.
        if GRADE not in state.store:
            state.store.set(GRADE, await run_sync(_grade, state))
        grade = state.store.get(GRADE)
        return Score(
            value=CORRECT if grade["passed"] else INCORRECT,
            answer=state.output.completion,
            explanation=grade["explanation"],
            metadata={"status": grade["status"], "findings": grade["findings"]},
        )

    return score


def _grade(state: TaskState) -> Record:
    trial, last = Trial(_sandbox(), state.store.get(BRIEFING)), state.messages[-1]
    why = "The model was stopped before it answered."
    if isinstance(last, ChatMessageAssistant) and not last.tool_calls:
        try:
            return dict(trial.answer(state.output.completion))
        except (errors.InvalidRequest, errors.TooLarge) as refusal:
            why = f"The answer was refused: {refusal.body['message']}"
    return {**trial.answer(""), "passed": False, "status": "failed", "explanation": why}


def _tool(trial: Trial, listed: Record) -> Tool:
    """Inspect's own MCP client is not used, because a lost reply must reach the model."""

    # Inspect passes arguments through unchanged only to a parameter named `kwargs`.
    async def execute(**kwargs: Any) -> str:
        try:
            result = await run_sync(trial.call_tool, listed["name"], kwargs)
        except NoAnswer as lost:
            raise ToolError(NO_ANSWER) from lost
        except ValueError as error:  # Such as a NaN.
            raise ToolError(f"The arguments are not JSON: {error}") from error
        text = json.dumps(result.output, ensure_ascii=False)
        if result.is_error:
            raise ToolError(text)
        return text

    parameters = ToolParams.model_validate(listed["inputSchema"])
    for name, parameter in parameters.properties.items():
        parameter.description = parameter.description or name  # Inspect requires one.
    return ToolDef(execute, listed["name"], listed["description"], parameters).as_tool()


async def _delete_world(state: TaskState) -> None:
    if BRIEFING in state.store:
        await run_sync(Trial(_sandbox(), state.store.get(BRIEFING)).world.delete)


@cache
def _sandbox() -> Sandbox:
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(Sandbox.connect_or_start())
