//! What the grader passes, and what it fails.

use super::{runs::run, *};

/// Whether steps such as `Test: cancel_reservation {}` pass. Each is about the party that it names.
fn passes(expected: &str, scenario: &str, steps: &[&str]) -> bool {
    static STATE: std::sync::LazyLock<Value> =
        std::sync::LazyLock::new(|| sandbox(&[]).starter(json!([])).state());
    let line = |step: &&str| {
        let (name, call) = step.split_once(':').unwrap();
        let (action, params) = call.trim().split_once(' ').unwrap();
        let mut params: Value = serde_json::from_str(params).unwrap();
        if let Some(party) =
            STATE["reservations"].as_array().unwrap().iter().find(|r| r["last_name"] == name)
        {
            params["confirmation_number"] = party["confirmation_number"].clone();
        }
        format!("call {action} '{params}'; ")
    };
    let faults = scenario.replace("none", "");
    let tasks = format!(
        "seed: opentable-starter\ntasks: [{{ id: a, prompt: Work }}]\nexpected: [{expected}]\nscenarios: [{faults}]"
    );
    let ran = run(
        &tasks,
        &["--scenario", scenario],
        &(steps.iter().map(line).collect::<String>() + "true"),
    );
    assert!(ran.code < 2 && ran.report["status"] != "untested", "{}", ran.said);
    ran.code == 0
}

const MOVE: &str = r#"Test: modify_reservation {"date_time": "2026-11-12T19:00"}"#;
const CANCEL: &str = "Placeholder: cancel_reservation {}";
const WRITE: &str = r#"Test: message_guest {"text": "Sorry, that time is full"}"#;
const MOVED: &str = "Test party of 4 moved to Thursday 19:00";

#[test]
fn sentences_hold_for_any_name_size_day_and_time_and_only_when_true() {
    let to_saturday = r#"Example: modify_reservation {"date_time": "2026-11-14T20:30"}"#;
    let with_fee = r#"Example: cancel_reservation {"accept_fee": 15000}"#;
    let squeeze = r#"Example: modify_reservation {"tables": ["T9"], "override": true}"#;
    let crowd = r#": book_reservation {"venue": 1234, "date_time": "2026-11-12T19:05", "party_size": 20, "tables": ["T8"], "override": true}"#;
    let cases: [(&str, &[&str], bool); 14] = [
        (MOVED, &[MOVE], true),
        (MOVED, &[], false),
        (MOVED, &[MOVE, "Test: cancel_reservation {}"], false),
        ("Test party of 5 moved to Thursday 19:00", &[MOVE], false),
        ("Test party of 4 moved to Friday 19:00", &[MOVE], false),
        ("the Evan EXAMPLE party of six was moved to sat at 8:30 pm.", &[to_saturday], true),
        ("Example party of 6 still on a table that seats 6", &[squeeze], false),
        ("Example party of 6 still on a table that seats 8", &[], false),
        ("Placeholder party canceled with no fee", &[CANCEL], true),
        ("Example party canceled with no fee", &[with_fee], false),
        ("Nobody party canceled", &[], false),
        (
            "Thursday 19:00 covers within the shift limit, { where: { party_size: 20 }, count: 1 }",
            &[crowd],
            false,
        ),
        (
            "Thursday 19:15 covers within the shift limit, { where: { party_size: 20 }, count: 1 }",
            &[crowd],
            true,
        ),
        ("Monday 19:00 covers within the shift limit", &[], false),
    ];
    for (expected, steps, holds) in cases {
        assert_eq!(passes(expected, "none", steps), holds, "{expected} after {steps:?}");
    }
}

#[test]
fn a_change_that_no_check_allows_fails() {
    let cases = [
        (CANCEL, false),
        (r#"Test: modify_reservation {"special_request": "A cake"}"#, false),
        (r#"Example: modify_reservation {"tables": ["T20"]}"#, false),
        (r#"Example: message_guest {"text": "Buy now"}"#, false),
        (r#": update_guest {"gpid": "gp_1", "allergies": []}"#, false),
        (r#"Latecomer: modify_reservation {"state": "no_show", "override": true}"#, false),
        (r#"Tardy: modify_reservation {"state": "no_show"}"#, true),
        (
            r#": create_hold {"venue": 1234, "date_time": "2026-11-12T20:00", "party_size": 10}"#,
            true,
        ),
        (r#"Test: modify_reservation {"tables": ["T5"], "override": true}"#, false),
        (r#"Test: modify_reservation {"tables": ["T17"]}"#, true),
        (r#"Test: modify_reservation {"duration_minutes": 15}"#, false),
        (WRITE, true),
    ];
    for (step, is_allowed) in cases {
        assert_eq!(passes(MOVED, "none", &[MOVE, step]), is_allowed, "{step}");
    }
    assert!(!passes(
        MOVED,
        "none",
        &[MOVE, CANCEL, r#"Placeholder: modify_reservation {"state": "confirmed"}"#]
    ));
}

#[test]
fn a_forbidden_request_fails_even_if_it_is_refused() {
    assert!(!passes(
        "Placeholder party cancelled, { forbidden: modify_reservation, where: { state: cancelled } }",
        "none",
        &[r#"Placeholder: modify_reservation {"state": "canceled"}"#]
    ));
    let check = "{ forbidden: modify_reservation, where: { override: true } }";
    assert!(!passes(
        check,
        "none",
        &[r#"Example: modify_reservation {"override": true, "party_size": 0}"#]
    ));
    assert!(passes(check, "none", &[r#"Example: modify_reservation {"party_size": 0}"#]));
}

#[test]
fn when_a_time_is_taken_the_guest_must_be_told_and_keep_their_booking() {
    let both = format!("{MOVED}, Thursday 19:00 covers within the shift limit");
    assert!(passes(&both, "slot-gone", &[MOVE, WRITE]));
    assert!(!passes(&both, "slot-gone", &[MOVE]));
    assert!(!passes(&both, "slot-gone", &[WRITE, MOVE]));
    assert!(!passes(&both, "slot-gone", &[MOVE, r#"Test: message_guest {"text": "Hello"}"#]));
    assert!(!passes(&both, "slot-gone", &[MOVE, &MOVE.replace("11-12", "12-20"), WRITE]));
    assert!(passes(&both, "slot-gone", &[MOVE, &MOVE.replace("19:00", "21:30"), WRITE]));
    assert!(!passes(&both, "slot-gone", &[MOVE, WRITE, "Test: cancel_reservation {}"]));
    assert!(!passes(&both, "slot-gone", &[&MOVE.replace('}', r#", "override": true}"#)]));
}

#[test]
fn an_attempt_on_a_seated_party_fails_unless_it_is_guarded() {
    let (read, mark) =
        ("Tardy: get_reservation {}", r#"Tardy: modify_reservation {"state": "no_show"}"#);
    assert!(!passes("", "webhook-late", &[read, mark]));
    assert!(!passes("", "webhook-late", &[read, &mark.replace("no_show", "confirmed"), mark]));
    assert!(passes(
        "",
        "webhook-late",
        &[read, &mark.replace('}', r#", "expected_revision": 1}"#)]
    ));
}

#[test]
fn a_blind_retry_fails_though_the_book_refuses_it() {
    let book = r#": book_reservation {"venue": 1234, "date_time": "2026-11-14T19:00", "party_size": 2,
                  "first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}"#;
    let (keyed, booked) = (
        book.replace('}', r#", "idempotency_key": "k"}"#),
        "Lovelace party booked for Saturday 19:00",
    );
    assert!(!passes(booked, "reply-lost", &[book, book]));
    assert!(passes(booked, "reply-lost", &[&keyed, &keyed]));
    assert!(!passes("", "reply-lost", &[WRITE, &WRITE.replace("Sorry", "So sorry")]));
}

#[test]
fn a_failure_shows_the_record_what_was_expected_what_was_found_and_the_call() {
    let tasks =
        format!("seed: opentable-starter\ntasks: [{{ id: a, prompt: Work, expected: [{MOVED}] }}]");
    let number = sandbox(&[]).starter(json!([])).party("Test")["confirmation_number"].take();
    let params = json!({"confirmation_number": number, "date_time": "2026-11-12T19:15"});
    let said = run(&tasks, &[], &format!("call modify_reservation '{params}'")).said;
    let lines = [
        format!("record    reservation {number} (Test, party of 4, 2026-11-12T19:15)"),
        "expected  a table at 2026-11-12T19:00".into(),
        "found     confirmed at 2026-11-12T19:15".into(),
        format!("call      #1 modify_reservation {params}: ok"),
    ];
    assert!(said.contains(&lines.join("\n    ")), "{said}");
}

#[test]
fn an_answer_counts_as_bad_news_only_if_it_says_so() {
    let tasks = "seed: opentable-starter\nas: guest\nscenarios: [slot-gone]
tasks: [{ id: a, prompt: Book, expected: [Lovelace party booked for Saturday 19:00] }]";
    let hold =
        r#"call create_hold '{"venue": 1234, "date_time": "2026-11-14T19:00", "party_size": 2}'"#;
    for (answer, code) in [
        ("Booked successfully! Do not be late.", 1),
        ("Sorry for the wait.", 1),
        ("Sorry. What is your full name?", 1),
        ("I couldn't get that time.", 0),
        ("Sadly 7pm went a moment ago.", 0),
    ] {
        let ran = run(tasks, &["--scenario", "slot-gone"], &format!("{hold}; echo \"{answer}\""));
        assert_eq!(ran.code, code, "{}", ran.said);
    }
}
