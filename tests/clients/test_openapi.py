"""Schemathesis sends what the OpenAPI document allows, and what it does not."""

import subprocess
import sys
from pathlib import Path

CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


def test_no_request_gets_a_server_error_or_a_reply_outside_its_schema(server, tmp_path):
    key = server.run("key", "create", "--scope", "admin")
    command = [str(Path(sys.executable).with_name("schemathesis")), "run"]
    command += [f"{server.url}/openapi.json", "--header", f"Authorization: Bearer {key}"]
    # Webhooks would be sent to whatever addresses it makes up.
    command += ["--exclude-operation-id", "create_webhook"]
    command += ["--checks", CHECKS, "--phases", "examples,fuzzing"]
    command += ["--max-examples", "10", "--seed", "1", "--suppress-health-check", "all"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
