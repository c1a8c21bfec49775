"""A suite's tasks as the Gymnasium environment `maitre/Tasks-v0`. It needs the extra `gym`."""

import json
import string
import weakref
from collections.abc import Mapping
from contextlib import ExitStack
from typing import Any

import gymnasium
from gymnasium.spaces import Text

from . import errors
from ._error import NoAnswer
from .worlds import Fault, Grade, Record, Sandbox, Suite, Trial

Action = str | Mapping[str, Any]
Step = tuple[str, float, bool, bool, Record]

# Links in a reply have the world's random address. This takes its place, so that episodes repeat.
WORLD_URL = "http://world.invalid"
ACTIONS = 'An action is {"tool": NAME, "arguments": {...}}, {"ask": TEXT} or {"answer": TEXT}.'
NO_ANSWER = "No reply came. The call may or may not have taken effect."


class TasksEnv(gymnasium.Env[str, Action]):
    """Each episode is one task in a fresh world. Observations and actions are JSON, as text.

    A call is sent once and as it is: retries and idempotency keys are the agent's to get right.
    With no `url` and no MAITRE_WORLD_URL, it starts a sandbox of its own, which `close` stops.
    """

    def __init__(
        self,
        suite: Suite = "diner-bench",
        *,
        split: str | None = None,
        kind: str | None = None,
        level: int | None = None,
        scenario: Fault | None = None,
        max_steps: int = 30,
        url: str | None = None,
        admin_key: str | None = None,
    ) -> None:
        self.observation_space = Text(1 << 22, charset=string.printable)
        self.action_space = Text(1 << 16, charset=string.printable)
        self._suite, self._scenario, self._max_steps = suite, scenario, max_steps
        self._trial: Trial | None = None
        self._steps = 0
        with ExitStack() as stack:
            self._sandbox = stack.enter_context(Sandbox.connect_or_start(url, admin_key))
            self.tasks = self._sandbox.tasks(suite, split=split, kind=kind, level=level)
            if not self.tasks:
                raise ValueError("The suite has no task of that split, kind and level.")
            # It also runs at exit, so that an environment that is never closed leaves no server.
            self._close_sandbox = weakref.finalize(self, stack.pop_all().close)

    def reset(
        self, *, seed: int | None = None, options: Record | None = None
    ) -> tuple[str, Record]:
        """Gives the task, and its `tools` in the info. `options` may set `task`, `scenario` and `run`."""
        super().reset(seed=seed)
        self._delete_world()
        drawn: Record = {
            "task": self.tasks[self.np_random.integers(len(self.tasks))]["id"],
            "run": int(self.np_random.integers(1, 1 << 31)),
            "scenario": self._scenario,
        }
        chosen = drawn | (options or {})
        self._trial, self._steps = self._sandbox.begin_trial(self._suite, **chosen), 0
        info = {"task": chosen["task"], "run": chosen["run"], "tools": self._trial.tools()}
        return json.dumps(self._trial.briefing["task"]), info

    def step(self, action: Action) -> Step:
        """The reward is 1 for an answer that passes. It is 0 for all else, and for running out of steps."""
        if (trial := self._trial) is None:
            raise gymnasium.error.ResetNeeded("There is no episode. Call reset.")
        self._steps += 1
        match _read(action, trial.world.base_url):
            case {"tool": str(name), "arguments": dict(arguments), **rest} if not rest:
                output = _call(trial, name, arguments)
            case {"tool": str(name), **rest} if not rest:
                output = _call(trial, name, {})
            case {"ask": str(), **rest} if not rest and not trial.briefing["user_url"]:
                output = _error("not_found", "This task has nobody to ask.")
            case {"ask": str(text), **rest} if not rest:
                output = _call(trial, "ask_user", {"text": text})
            case {"answer": str(text), **rest} if not rest:
                try:
                    grade = trial.answer(text)
                except (errors.InvalidRequest, errors.TooLarge) as refusal:
                    output = _error(refusal.code, refusal.body["message"])
                else:
                    return "{}", float(grade["passed"]), True, False, self._end(grade)
            case _:
                output = _error("invalid_request", ACTIONS)
        observation = json.dumps(output).replace(trial.world.base_url, WORLD_URL)
        if self._steps < self._max_steps:
            return observation, 0.0, False, False, {}
        unfinished = {"passed": False, "explanation": f"No answer in {self._steps} steps."}
        return observation, 0.0, False, True, self._end(trial.answer("")) | unfinished

    def close(self) -> None:
        try:
            self._delete_world()
        finally:
            self._close_sandbox()

    def _end(self, grade: Grade) -> Record:
        self._delete_world()
        return dict(grade)

    def _delete_world(self) -> None:
        trial, self._trial = self._trial, None
        if trial:
            trial.world.delete()


def _read(action: Action, base_url: str) -> Any:
    """The action as plain JSON values, or None if it is not JSON."""
    try:
        text = action if isinstance(action, str) else json.dumps(dict(action))
        read = json.loads(text.replace(WORLD_URL, base_url))
        # Python reads NaN and half of a surrogate pair, which no server would.
        json.dumps(read, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, TypeError, RecursionError):
        return None
    return read


def _call(trial: Trial, name: str, arguments: Record) -> Record:
    try:
        return trial.call_tool(name, arguments).output
    except NoAnswer:
        return _error("no_answer", NO_ANSWER)


def _error(code: str, message: str) -> Record:
    return {"error": {"code": code, "message": message}}


gymnasium.register("maitre/Tasks-v0", entry_point="maitre.gym:TasksEnv")
