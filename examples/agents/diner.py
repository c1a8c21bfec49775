"""A diner's agent, for any OpenAI-compatible endpoint. It needs only Python.

Set OPENAI_BASE_URL, OPENAI_API_KEY and OPENAI_MODEL, and then:

    maitre world run diner-bench -- python3 examples/agents/diner.py
"""

import json
import os
import urllib.error
import urllib.request
from http.client import HTTPException
from typing import Any

MODEL_SETTINGS = ["OPENAI_BASE_URL", "OPENAI_API_KEY", "OPENAI_MODEL"]
MOST_TURNS = 30
ADVICE = """If you have the tool ask_user, it is the only way to get a reply from the user. A message
with no tool call is your final answer. Give each write a new idempotency_key, and send the same one
if you try that write again. End your answer with one line of JSON that says what happened, such as
{"outcome": "booked", "confirmation_number": 123456}. The outcome is booked, changed, cancelled,
waitlisted, requested or nothing_done."""


def post(url: str, key: str, body: Any) -> Any:
    headers = {"Content-Type": "application/json", "Accept": "application/json"}
    if key:  # A guest has none.
        headers["Authorization"] = f"Bearer {key}"
    request = urllib.request.Request(url, json.dumps(body).encode(), headers)
    with urllib.request.urlopen(request, timeout=100) as reply:
        return json.load(reply)


def mcp(method: str, **params: Any) -> Any:
    """Maitre's MCP endpoint keeps no session, and always answers in JSON."""
    message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return post(os.environ["WORLDS_MCP_URL"], os.environ["WORLDS_API_KEY"], message)


def list_tools() -> list[Any]:
    """The world's tools, in OpenAI's form. They include ask_user if the task has a user."""
    functions = [
        {"name": it["name"], "description": it["description"], "parameters": it["inputSchema"]}
        for it in mcp("tools/list")["result"]["tools"]
    ]
    return [{"type": "function", "function": function} for function in functions]


def call_tool(name: str, arguments: str) -> str:
    """Whatever goes wrong is told to the model, which decides whether to try again."""
    try:
        reply = mcp("tools/call", name=name, arguments=json.loads(arguments or "{}"))
    except json.JSONDecodeError as error:
        return f"The arguments are not JSON: {error}"
    except urllib.error.HTTPError as refusal:
        return refusal.read().decode()
    except (OSError, HTTPException):
        return "No reply came. The call may or may not have taken effect."
    if "error" in reply:
        return json.dumps(reply["error"])
    return "\n".join(part["text"] for part in reply["result"]["content"])


def ask_model(messages: list[Any], tools: list[Any]) -> Any:
    url, key, model = (os.environ[name] for name in MODEL_SETTINGS)
    body = {"model": model, "messages": messages, "tools": tools}
    try:
        return post(f"{url.rstrip('/')}/chat/completions", key, body)["choices"][0]["message"]
    except urllib.error.HTTPError as refusal:
        raise SystemExit(f"The model refused: {refusal.code} {refusal.read().decode()}") from None
    except (OSError, HTTPException) as error:
        raise SystemExit(f"The model cannot be reached: {error}") from None


def work_on(task: Any) -> str:
    client = {"name": "example-diner", "version": "1"}
    server = mcp("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
    rules = [task["policy"], f"It is now {task['now']}.", server["result"]["instructions"], ADVICE]
    tools = list_tools()
    messages: list[Any] = [
        {"role": "system", "content": "\n\n".join(rules)},
        {"role": "user", "content": task["prompt"]},
    ]
    for _ in range(MOST_TURNS):
        message = ask_model(messages, tools)
        text, calls = message.get("content"), message.get("tool_calls")
        if not calls:
            return text or ""
        messages.append({"role": "assistant", "content": text, "tool_calls": calls})
        for call in calls:
            output = call_tool(call["function"]["name"], call["function"]["arguments"])
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": output})
    raise SystemExit(f"The model gave no answer in {MOST_TURNS} turns.")


if __name__ == "__main__":
    if unset := [name for name in MODEL_SETTINGS if not os.environ.get(name)]:
        raise SystemExit(f"Set {', '.join(unset)}, for an OpenAI-compatible endpoint.")
    if "WORLDS_TASK_JSON" not in os.environ:
        raise SystemExit("Start this with: maitre world run diner-bench -- python3 diner.py")
    print(work_on(json.loads(os.environ["WORLDS_TASK_JSON"])))
