"""A client for the sandbox: its worlds, its tasks, and trials that the caller drives."""

import logging
import os
import re
import secrets
import subprocess
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self, TypedDict, cast

import httpx

from . import errors
from ._client import Call, Maitre
from ._error import MaitreError

Record = dict[str, Any]
# A built-in suite's name, a task file's path, or its text.
Suite = str | Path
# A fault's name, or its settings, such as {"name": "rate-limited", "times": 2}.
Fault = str | Mapping[str, Any]


class Task(TypedDict):
    id: str
    kind: str | None
    level: int | None
    split: str | None
    prompt: str


class Assignment(TypedDict):
    id: str
    prompt: str
    policy: str
    now: str
    messages: list[Record]


class Briefing(TypedDict):
    """All that an agent is told. `api_key` is empty for a guest."""

    world_id: str
    base_url: str
    mcp_url: str
    api_key: str
    user_url: str | None
    task: Assignment


class UserReply(TypedDict):
    text: str
    done: bool


class Grade(TypedDict):
    passed: bool
    status: str
    explanation: str
    findings: list[Record]
    attempts: list[Record]
    changes: list[Record]
    requests: list[Record]
    kind: str | None
    level: int | None


class ToolResult(NamedTuple):
    output: Record
    is_error: bool


class Sandbox:
    """A running `maitre world serve`. No call is ever sent twice.

    `url` and `admin_key` default to MAITRE_WORLD_URL and MAITRE_WORLD_ADMIN_KEY.
    """

    def __init__(
        self, url: str | None = None, admin_key: str | None = None, *, timeout: float = 60
    ) -> None:
        self.url = (url or os.environ.get("MAITRE_WORLD_URL") or "http://127.0.0.1:8090").rstrip(
            "/"
        )
        self.admin_key = admin_key or os.environ.get("MAITRE_WORLD_ADMIN_KEY", "")
        self._http = httpx.Client(timeout=timeout)

    @classmethod
    @contextmanager
    def start(cls, *options: str, program: str | Path | None = None) -> Iterator[Self]:
        """Serves a sandbox on a free loopback port, until the `with` block ends.

        `program` defaults to MAITRE_PROGRAM, or else to `maitre` on the path.
        """
        program, key = program or os.environ.get("MAITRE_PROGRAM") or "maitre", secrets.token_hex()
        command = [program, "world", "serve", "--listen", "127.0.0.1:0", *options]
        settings = os.environ | {"MAITRE_WORLD_ADMIN_KEY": key}
        settings.pop("MAITRE_WORLD_PUBLIC_URL", None)  # It is another sandbox's address.
        with subprocess.Popen(command, env=settings, stderr=subprocess.PIPE, text=True) as process:
            assert process.stderr
            # The server would block on a full pipe.
            reader = threading.Thread(target=_log_lines, args=[process.stderr], daemon=True)
            try:
                url = _listening_url(process.stderr)
                reader.start()
                with cls(url, key) as sandbox:
                    yield sandbox
            finally:
                process.kill()  # Worlds are in memory, so it has nothing to save.
                if reader.is_alive():
                    reader.join(timeout=5)

    @classmethod
    def connect_or_start(
        cls, url: str | None = None, admin_key: str | None = None
    ) -> AbstractContextManager["Sandbox"]:
        """Connects to `url` or MAITRE_WORLD_URL. With neither, it starts a sandbox."""
        if url or os.environ.get("MAITRE_WORLD_URL"):
            return cls(url, admin_key)
        return cls.start()

    def create_world(self, seed: str | Mapping[str, Any], faults: Sequence[Fault] = ()) -> "World":
        """`seed` is a built-in seed's name, a seed, or its text."""
        return World(self, self._admin("POST", "worlds", {"seed": seed, "scenarios": faults}))

    def worlds(self) -> list["World"]:
        """The most recently used first."""
        return [World(self, summary) for summary in self._admin("GET", "worlds")["worlds"]]

    def tasks(
        self,
        suite: Suite,
        *,
        split: str | None = None,
        kind: str | None = None,
        level: int | None = None,
    ) -> list[Task]:
        """The suite's tasks that pass each filter that is given."""
        wanted = {"split": split, "kind": kind, "level": level}
        return [
            task
            for task in self._admin("POST", "tasks", {"suite": _name_or_text(suite)})["tasks"]
            if all(value in (None, task[name]) for name, value in wanted.items())
        ]

    def begin_trial(
        self, suite: Suite, task: str, *, scenario: Fault | None = None, run: int = 1
    ) -> "Trial":
        """Sets a task up in a fresh world. `run`, from 1, seeds the wording of its user."""
        body = {"suite": _name_or_text(suite), "task": task, "scenario": scenario, "run": run}
        return Trial(self, self._admin("POST", "trials", body))

    def close(self) -> None:
        """Closes its connections. A `with` block does this as it ends."""
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _admin(self, method: str, path: str, body: Record | None = None) -> Any:
        return self._send(method, f"{self.url}/admin/{path}", self.admin_key, body)

    def _send(self, method: str, url: str, key: str, body: Record | None) -> Any:
        call = Call(body or {}, writes=False, retries=0)
        headers = {"Content-Type": "application/json"}
        if key:
            headers["Authorization"] = f"Bearer {key}"
        content = None if body is None else call.body
        try:
            reply = self._http.request(method, url, content=content, headers=headers)
            if reply.status_code != httpx.codes.NO_CONTENT:
                call.wait_after(reply)
        except httpx.RequestError as error:
            call.wait_after(error)
        return call.output


class World:
    """One world. A `with` block deletes it as it ends."""

    def __init__(self, sandbox: Sandbox, summary: Mapping[str, Any]) -> None:
        self._sandbox = sandbox
        self.id: str = summary["world_id"]
        self.base_url: str = summary["base_url"]
        self.api_key: str = summary["api_key"]

    @cached_property
    def client(self) -> Maitre:
        """A client with `api_key`. Like any other, it retries under an idempotency key."""
        return Maitre(self.base_url, self.api_key)

    def state(self) -> Record:
        """The time as `now`, and the records by kind, such as `reservations`."""
        return cast(Record, self._admin("GET", "state"))

    def changes(self) -> list[Record]:
        """The difference from the start."""
        return self._list("changes")

    def requests(self) -> list[Record]:
        """The calls that it has had, oldest first."""
        return self._list("requests")

    def mail(self) -> list[Record]:
        """The mail that it has sent, oldest first."""
        return self._list("mail")

    def advance(self, minutes: int) -> str:
        """Moves the clock, runs all that falls due, and gives the new time."""
        return str(self._admin("POST", "clock", {"advance_minutes": minutes})["now"])

    def reset(self) -> None:
        """Goes back to the start, with the faults armed again. A trial does not outlive this."""
        self._admin("POST", "reset")

    def fork(self) -> "World":
        """A new world that starts where this one stands."""
        return World(self._sandbox, self._admin("POST", "fork"))

    def delete(self) -> None:
        """It is no error if the world is already gone."""
        if "client" in vars(self):
            self.client.close()
        with suppress(errors.NotFound):
            self._sandbox._admin("DELETE", f"worlds/{self.id}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.delete()

    def _admin(self, method: str, route: str, body: Record | None = None) -> Any:
        return self._sandbox._admin(method, f"worlds/{self.id}/{route}", body)

    def _list(self, name: str) -> list[Record]:
        return list(self._admin("GET", name)[name])


class Trial:
    """One task, in a world that has the agent's key. A `with` block deletes the world as it ends."""

    def __init__(self, sandbox: Sandbox, briefing: Briefing) -> None:
        self._sandbox, self.briefing, self.world = sandbox, briefing, World(sandbox, briefing)

    def tools(self) -> list[Record]:
        """The agent's MCP tools, which include `ask_user` if the task has a user."""
        return list(self._mcp("tools/list", {})["result"]["tools"])

    def call_tool(self, name: str, arguments: Mapping[str, Any]) -> ToolResult:
        """Sends the call once, as it is. A refusal is a result, and a lost reply is `NoAnswer`."""
        params = {"name": name, "arguments": arguments}
        try:
            reply = self._mcp("tools/call", params)
        except MaitreError as refusal:
            return ToolResult({"error": refusal.body}, True)
        if "error" in reply:
            error = {"code": "invalid_request", "message": reply["error"]["message"]}
            return ToolResult({"error": error}, True)
        return ToolResult(reply["result"]["structuredContent"], reply["result"]["isError"])

    def ask(self, text: str) -> UserReply:
        """Says something to the task's user. Raises `errors.NotFound` if it has none."""
        url = self.briefing["user_url"] or f"{self.world.base_url}/user"
        return cast(UserReply, self._sandbox._send("POST", url, "", {"text": text}))

    def answer(self, text: str) -> Grade:
        """Ends the trial, and grades it. The world stays, to be looked at."""
        route = f"trials/{self.world.id}/answer"
        return cast(Grade, self._sandbox._admin("POST", route, {"text": text}))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.world.delete()

    def _mcp(self, method: str, params: Record) -> Any:
        # Maitre's MCP endpoints keep no session, so there is no need to initialize one.
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return self._sandbox._send("POST", self.briefing["mcp_url"], self.world.api_key, message)


def _name_or_text(suite: Suite) -> str:
    if isinstance(suite, Path) or os.path.isfile(suite):
        return Path(suite).read_text(encoding="utf-8")
    return suite


def _listening_url(lines: Iterable[str]) -> str:
    said = ""
    for line in lines:
        if found := re.search(r"listening on (http://[\d.:]+)", line):
            return found[1]
        said += line
    raise RuntimeError(f"The sandbox did not start: {said.strip()}")


def _log_lines(lines: Iterable[str]) -> None:
    for line in lines:
        logging.getLogger(__name__).debug("%s", line.rstrip())
