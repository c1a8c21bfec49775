"""The example diner agent, under `maitre world run`, with a stand-in for its model."""

import http.server
import json
import subprocess
import sys
import threading
from collections.abc import Iterator

import pytest
from conftest import PROGRAM, ROOT
from openai.types.chat import ChatCompletion
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from pydantic import TypeAdapter
from test_worlds_sdk import BOOKED, BOOKING, QUESTIONS, TASK, environment

AGENT = [sys.executable, ROOT / "examples/agents/diner.py"]
ASK = [("ask_user", json.dumps({"text": question})) for question in QUESTIONS]
REQUEST = TypeAdapter(CompletionCreateParamsNonStreaming)


def in_full(value):
    """Pydantic checks an `Iterable` only as it is read."""
    if isinstance(value, dict):
        return {name: in_full(item) for name, item in value.items()}
    return [in_full(item) for item in value] if isinstance(value, list | Iterator) else value


def completion(step, turn):
    message, reason = {"role": "assistant", "content": step}, "stop"
    if not isinstance(step, str):
        function = {"name": step[0], "arguments": step[1]}
        call = {"id": f"call_{turn}", "type": "function", "function": function}
        message, reason = message | {"content": None, "tool_calls": [call]}, "tool_calls"
    choice = {"index": 0, "message": message, "finish_reason": reason}
    reply = {"id": "1", "object": "chat.completion", "created": 0, "model": "stand-in"}
    return ChatCompletion.model_validate(reply | {"choices": [choice]}).model_dump_json()


class Model(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        turn = len(self.server.requests)
        self.server.requests.append(body)
        is_known = (self.path, self.headers["Authorization"]) == (
            "/v1/chat/completions",
            "Bearer key",
        )
        self.send_response(200 if is_known else 401)
        self.end_headers()
        self.wfile.write(
            completion(self.server.script[turn], turn).encode() if is_known else b"Who?"
        )


@pytest.fixture
def model():
    with http.server.HTTPServer(("127.0.0.1", 0), Model) as server:
        server.requests = []
        server.settings = {
            "OPENAI_BASE_URL": f"http://127.0.0.1:{server.server_port}/v1",
            "OPENAI_API_KEY": "key",
            "OPENAI_MODEL": "stand-in",
        }
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
    for request in server.requests:
        # Validation drops a field that the library does not know.
        assert in_full(REQUEST.validate_python(request)) == request


def run(command, settings):
    return subprocess.run(
        command, env=environment(**settings), capture_output=True, text=True, check=False
    )


def run_task(task, settings):
    return run([PROGRAM, "world", "run", "diner-bench", "--task", task, "--", *AGENT], settings)


def tool_replies(model):
    return [it["content"] for it in model.requests[-1]["messages"] if it["role"] == "tool"]


def test_it_asks_the_user_books_and_passes(model):
    model.script = [*ASK, ("book_reservation", json.dumps(BOOKING)), BOOKED]
    done = run_task(TASK, model.settings)
    assert done.returncode == 0, done.stdout + done.stderr
    first = model.requests[0]
    assert {"ask_user", "book_reservation"} <= {it["function"]["name"] for it in first["tools"]}
    assert "You act for Ada Lovelace" in first["messages"][0]["content"]
    size, _, booking = map(json.loads, tool_replies(model))
    assert "4" in size["text"] and booking["party_size"] == 4


def test_the_model_hears_of_bad_calls_and_lost_replies(model):
    order = {"venue": "masa-azul", "date_time": "2026-11-20T18:00", "party_size": 3}
    book = ("book_reservation", json.dumps(order | {"idempotency_key": "mine"}))
    model.script = [("get_venue", "{"), ("missing", "{}"), book, book, book, BOOKED]
    done = run_task("diner-026", model.settings)
    assert done.returncode == 0, done.stdout + done.stderr
    heard = ["not JSON", "no such tool", "unavailable", "No reply came", "confirmation_number"]
    assert all(words in reply for words, reply in zip(heard, tool_replies(model), strict=True))


def test_a_refusal_by_the_model_is_shown(model):
    done = run_task("diner-001", model.settings | {"OPENAI_API_KEY": "wrong"})
    assert done.returncode == 1 and "The model refused: 401 Who?" in done.stdout + done.stderr


@pytest.mark.parametrize("name", ["OPENAI_BASE_URL", "OPENAI_API_KEY", "OPENAI_MODEL"])
def test_no_setting_has_a_default(model, name):
    del model.settings[name]
    done = run(AGENT, model.settings)
    assert (done.returncode, model.requests) == (1, []) and f"Set {name}," in done.stderr
