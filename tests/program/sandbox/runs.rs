//! `maitre world run`: its exit codes, its reports, and what an agent is given.

use std::process::Command;

use serde_json::{Value, json};

pub(super) struct Ran {
    pub code: i32,
    /// Standard output, then standard error.
    pub said: String,
    pub report: Value,
    folder: tempfile::TempDir,
}

impl Ran {
    pub(super) fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap_or_default()
    }
}

/// The agent is a shell script, in which `call ACTION JSON` runs an action.
pub(super) fn run(tasks: &str, options: &[&str], script: &str) -> Ran {
    let script = format!("call() {{ \"$0\" call \"$1\" --params \"$2\" >/dev/null; }}\n{script}");
    run_with(tasks, &[options, &["--", "sh", "-c", &script, env!("CARGO_BIN_EXE_maitre")]].concat())
}

pub(super) fn run_with(tasks: &str, arguments: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("tasks.yaml"), tasks).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_maitre"));
    command.current_dir(folder.path()).env("MAITRE_WORLD_ADMIN_KEY", "secret");
    command.args(["world", "run", "tasks.yaml", "--json-file", "out.json"]);
    let output = command.args(arguments).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let ran = Ran { code: output.status.code().unwrap(), said, report: Value::Null, folder };
    Ran { report: serde_json::from_str(&ran.file("out.json")).unwrap_or_default(), ..ran }
}

const ONE_TASK: &str =
    "seed: opentable-starter\npolicy: Be kind\ntasks:\n  - id: a\n    prompt: Work\n";

#[test]
fn an_agent_is_given_its_task_and_never_what_is_expected() {
    let ran = run(&format!("{ONE_TASK}expected: [Tardy party unchanged]"), &[], "env > seen");
    let seen = ran.file("seen");
    let task = seen.lines().find_map(|line| line.strip_prefix("WORLDS_TASK_JSON=")).unwrap();
    let task: Value = serde_json::from_str(task).unwrap();
    assert_eq!(
        task.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["id", "prompt", "policy", "now", "messages"]
    );
    assert_eq!(task["messages"].as_array().unwrap().len(), 2);
    assert!(
        !seen.contains("Tardy")
            && !seen.contains("ADMIN_KEY")
            && seen.contains("WORLDS_WORLD_ID=w_")
    );
    assert_eq!(
        (ran.code, &ran.report["idle_agent_passes"]),
        (0, &json!(["Tardy party unchanged"]))
    );
}

#[test]
fn each_kind_of_agent_gets_a_key_of_that_kind() {
    let probes = r#"for action in get_profile list_webhooks search_guests list_keys; do call $action {} && printf "$action "; done; true"#;
    for (role, allowed) in [
        ("guest", ""),
        ("diner", "get_profile"),
        ("book", "list_webhooks"),
        ("host", "list_webhooks search_guests"),
    ] {
        let ran = run(&format!("{ONE_TASK}    as: {role}"), &[], probes);
        assert_eq!(
            (ran.code, ran.report["trials"][0]["attempts"][0]["stdout"].as_str().unwrap().trim()),
            (0, allowed)
        );
    }
}

#[test]
fn a_mistake_stops_the_run_with_its_line_before_any_agent_starts() {
    let mistakes = [
        "expected: [Test party of 4 is happy]",
        "expected: [No Test party cancelled]",
        "expected: [Test party moved to Thursday 7]",
        "expected: [{ where: { surname: Test }, count: 1 }]",
        "expected: [{ where: { last_name: Test } }]",
        "expected: [{ forbidden: cancel_everything }]",
        "expected: [{ where: { state: noshow }, count: 0 }]",
        "expected: [{ where: { party_size: { at_least: 2 } }, count: 1 }]",
        "expected: [{ where: { party_size: [2, 3] }, count: 1 }]",
        "expected: [{ where: { party_size: { gte: two } }, count: 1 }]",
        "expected: [{ where: { fee: { gte: 2 } }, count: 1 }]",
        "expected: [{ where: { fee: { amount: 2 } }, count: 1 }]",
        "expected: [{ count: { over: 2 } }]",
        "expected: [{ called: book_a_table }]",
        "expected: [{ says: [happy] }]",
        "expected: [{ any_of: [Test party seated, { count: many }] }]",
        "    user: { knows: { party_size: several } }",
        "    user: { knows: { venue: Nowhere } }",
        "    user: { need_consent: true }",
        "    solution: [{ call: book_a_table }]",
        "expcted: []",
        "scenarios: [slot-gone, slot-lost]",
        "version: 3",
        "  - { id: a, prompt: Again }",
        "    as: chef",
        "    given: { reservations: [{ date_time: 2026-11-13T19:00, party_size: 2, area: roof }] }",
        "    expected: [Test party seated]\n    given: { reservations: [{ date_time: 2026-11-13T19:00, party_size: 2, last_name: Test }] }",
    ];
    for mistake in mistakes {
        let ran = run(&format!("{ONE_TASK}{mistake}"), &[], "echo x > started");
        assert!(
            ran.code == 2
                && ran.said.contains("tasks.yaml: line 6: ")
                && ran.file("started").is_empty(),
            "{mistake}: {}",
            ran.said
        );
    }
    let seed = "tasks: [{ id: a, prompt: Work }]\nseed:\n  now: 2026-11-12T12:00\n  venues: []";
    assert!(run(seed, &[], "").said.contains("line 4: seed.venues: must have a venue"));
    let undated = run(&seed.replace("2026-11-12T12:00", "noon"), &[], "").said;
    assert!(undated.contains("line 3: seed.now: must be a real date and time"), "{undated}");
}

#[test]
fn an_agent_that_crashes_or_hangs_is_reported_as_such() {
    let crashed = run(
        ONE_TASK,
        &["--junit", "out.xml", "--report", "out.html"],
        r"printf '<b>\033[2Joops' >&2; exit 7",
    );
    assert_eq!((crashed.code, &crashed.report["status"]), (1, &json!("crashed")));
    for form in [crashed.file("out.xml"), crashed.file("out.html")] {
        assert!(
            form.contains("exit status: 7")
                && form.contains("oops")
                && !form.contains("<b>[")
                && !form.contains('\x1b')
        );
    }
    let hung = run(ONE_TASK, &["--timeout", "1"], "sleep 600 & echo $! > child; yes");
    assert_eq!((hung.code, &hung.report["status"]), (124, &json!("timed_out")));
    let state = || {
        Command::new("ps")
            .args(["-o", "stat=", "-p", hung.file("child").trim()])
            .output()
            .unwrap()
            .stdout
    };
    crate::server::eventually(|| state().first().is_none_or(|&state| state == b'Z'));
}

#[test]
fn repeats_give_pass_k_and_a_fault_that_never_fires_is_untested() {
    let ran = run(ONE_TASK, &["--runs", "4"], "test -e once || { touch once; false; }");
    let chances: Vec<_> = ran.report["pass_k"]
        .as_array()
        .unwrap()
        .iter()
        .map(|chance| format!("{:.3}", chance.as_f64().unwrap()))
        .collect();
    assert_eq!(chances, ["0.750", "0.500", "0.250", "0.000"]);
    let ran = run(&format!("{ONE_TASK}scenarios: [slot-gone]"), &[], "");
    assert_eq!((ran.code, &ran.report["scenarios"][1]["status"]), (0, &json!("untested")));
}

#[test]
fn untested_trials_are_left_out_of_every_score() {
    let tasks = format!("{ONE_TASK}    level: 1\n    kind: idle\nscenarios: [slot-gone]");
    let ran = run(&tasks, &["--runs", "2"], "test -e once || { touch once; false; }");
    assert_eq!((&ran.report["pass_k"], &ran.report["untested"]), (&json!([0.5, 0.0]), &json!(2)));
    let score = |name| json!([{"name": name, "passed": 1, "trials": 2, "untested": 2}]);
    assert_eq!((&ran.report["levels"], &ran.report["kinds"]), (&score("level 1"), &score("idle")));
    assert!(ran.said.contains("pass^2 0.000 (2 untested, left out)"), "{}", ran.said);

    let ran = run(&tasks, &["--scenario", "slot-gone"], "");
    assert_eq!((ran.code, &ran.report["pass_k"]), (0, &json!([null])));
    assert!(ran.said.contains("pass^1 n/a"), "{}", ran.said);
}

#[test]
fn jobs_run_trials_side_by_side_and_keep_their_order() {
    let tasks =
        "seed: city\nmode: independent\ntasks: [{ id: a, prompt: Work }, { id: b, prompt: Work }]";
    // Neither agent ends until both have begun.
    let meet =
        "touch here-$WORLDS_WORLD_ID; until [ $(ls here-* | wc -l) = 2 ]; do sleep 0.01; done";
    let ran = run(tasks, &["--jobs", "2", "--timeout", "60"], meet);
    let ids: Vec<_> =
        ran.report["trials"].as_array().unwrap().iter().map(|it| &it["tasks"][0]).collect();
    assert_eq!((ran.code, json!(ids)), (0, json!(["a", "b"])));
}

#[test]
fn a_bench_lists_its_tasks_and_a_seed_changes_only_its_dev_split() {
    let list = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_maitre"));
        let output = command.args(["world", "run", "--list"]).args(arguments.split(' ')).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let both = list("diner-bench") + &list("host-bench");
    let distinct = |column| {
        let cells = both.lines().map(|line| line.split('\t').nth(column).unwrap());
        cells.collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!([0, 1, 2, 3].map(distinct), [312, 45, 3, 2]);
    assert_eq!(list("host-bench --split test"), list("host-bench --split test --seed 9"));
    assert_ne!(list("host-bench --split dev"), list("host-bench --split dev --seed 9"));
    // Scores on the test split can be compared only while it stays the same.
    let files = ["diner-bench", "host-bench"].map(|bench| list(&format!("{bench} --split test")));
    let digest = <sha2::Sha256 as sha2::Digest>::digest(files.concat());
    expect_test::expect!["17404cff31e989ac"].assert_eq(&hex::encode(&digest[..8]));
}
