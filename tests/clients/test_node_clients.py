"""The official TypeScript MCP client, and the MCP conformance suite."""

import json
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
CONFORMANCE = str(HERE / "node_modules" / ".bin" / "conformance")

# Each scenario that applies, with those of its checks that do not. docs/reference/agents.md says why.
SCENARIOS = {
    "server-initialize": [],
    "ping": [],
    "tools-list": [],
    "dns-rebinding-protection": [],
    "http-header-validation": [],
    "server-stateless": [
        "sep-2575-server-rejects-undeclared-capability",
        "sep-2575-missing-capability-http-400",
        "sep-2575-http-server-no-independent-requests-on-stream",
        "sep-2575-server-no-log-without-loglevel",
    ],
    "caching": [
        "sep-2549-prompts-list-caching-hints",
        "sep-2549-resources-list-caching-hints",
        "sep-2549-resources-templates-list-caching-hints",
    ],
    "authorization-server-metadata-endpoint": [],
}


def test_the_typescript_client_books_in_three_calls(server, day):
    command = ["node", "book.mjs", f"{server.url}/mcp", day]
    booked = json.loads(
        subprocess.run(command, cwd=HERE, check=True, stdout=subprocess.PIPE).stdout
    )
    stored = server.call("get_reservation", confirmation_number=booked["confirmation_number"])
    assert (stored["state"], stored["last_name"]) == ("confirmed", "Lovelace")


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_conformance(server, tmp_path, scenario):
    side, path = ("authorization", "") if "authorization" in scenario else ("server", "/mcp")
    command = [
        CONFORMANCE,
        side,
        "--url",
        server.url + path,
        "--scenario",
        scenario,
        "-o",
        tmp_path,
    ]
    subprocess.run(command, capture_output=True, check=False)
    checks = json.loads(next(tmp_path.rglob("checks.json")).read_text())
    assert [check["id"] for check in checks if check["status"] == "FAILURE"] == SCENARIOS[scenario]
    assert any(check["status"] == "SUCCESS" for check in checks)
