"""The built-in suites, and the example agents."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from conftest import PROGRAM, ROOT

SUITES = {"host-suite": 16, "diner-suite": 14}
REFERENCE = [sys.executable, ROOT / "tests" / "clients" / "suite_agent.py"]


def run(folder, tasks, agent, *options):
    report = folder / f"{str(tasks).split('/')[-1]}.json"
    command = [PROGRAM, "world", "run", tasks, "--json-file", report, *options, "--", *agent]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    return ran, json.loads(report.read_text())


def test_the_reference_agent_passes_every_task_under_every_fault(tmp_path):
    with ThreadPoolExecutor() as pool:
        for ran, report in pool.map(lambda suite: run(tmp_path, suite, REFERENCE), SUITES):
            assert {scenario["status"] for scenario in report["scenarios"]} == {"passed"}, (
                ran.stdout
            )


@pytest.mark.parametrize("suite", SUITES)
@pytest.mark.parametrize("agent", [["true"], [*REFERENCE, "--wrong"]], ids=["idle", "wrong"])
def test_an_idle_agent_and_a_wrong_one_fail_every_task(tmp_path, suite, agent):
    ran, report = run(tmp_path, suite, agent, "--scenario", "none")
    statuses = [trial["status"] for trial in report["trials"]]
    assert (ran.returncode, statuses) == (1, ["failed"] * SUITES[suite]), ran.stdout + ran.stderr


@pytest.mark.parametrize(("program", "file"), [(sys.executable, "agent.py"), ("node", "agent.mjs")])
def test_the_example_agents_pass_the_example_tasks(tmp_path, program, file):
    agent, junit = [program, ROOT / "examples" / "agents" / file], tmp_path / "junit.xml"
    ran, _ = run(tmp_path, ROOT / "examples" / "tasks.yaml", agent, "--junit", junit)
    assert ran.returncode == 0, ran.stdout
    assert len(ElementTree.parse(junit).findall("testsuite/testcase")) == 8
