//! Operators, alternatives, required calls and budgets.

use super::runs::run;

const MOVE: &str =
    r#"call modify_reservation '{"confirmation_number": 100062, "date_time": "2026-11-12T19:00"}'"#;

fn passes(expected: &str, script: &str) -> bool {
    let tasks = format!(
        "seed: opentable-starter\ntasks: [{{ id: a, prompt: Work, expected: [{expected}] }}]"
    );
    let ran = run(&tasks, &[], script);
    assert!(ran.code < 2, "{}", ran.said);
    ran.code == 0
}

#[test]
fn operators_compare_numbers_times_and_alternatives() {
    for (has, holds) in [
        ("party_size: { gte: 4 }", true),
        ("party_size: { gt: 4 }", false),
        ("party_size: { gte: 2, lt: 10 }", true),
        ("date_time: { gte: 2026-11-12 19:30, lte: 2026-11-12T20:00 }", true),
        ("date_time: { lt: 2026-11-12T20:00 }", false),
        ("state: { any_of: [booked, confirmed] }", true),
        ("state: { not: { any_of: [booked, confirmed] } }", false),
        ("fee: { not: null }", false),
        ("area: { lt: z }", false),
    ] {
        assert_eq!(
            passes(&format!("{{ where: {{ last_name: Test }}, has: {{ {has} }} }}"), ""),
            holds,
            "{has}"
        );
    }
    assert!(passes("{ where: { state: seated }, count: { gte: 2 } }", ""));
    assert!(!passes("{ where: { state: seated }, count: { lte: 2 } }", ""));
}

#[test]
fn any_of_holds_for_one_alternative_and_allows_only_its_changes() {
    let either = "{ any_of: [Placeholder party cancelled, Test party moved to Thursday 19:00] }";
    assert!(passes(either, MOVE));
    assert!(!passes(either, ""));
    let cancel = r#"for n in $(seq 100063 100066); do call cancel_reservation "{\"confirmation_number\": $n}"; done"#;
    assert!(!passes(either, &format!("{MOVE}; {cancel}; true")));
}

#[test]
fn calls_can_be_required_and_limited() {
    let read = r#"call get_venue '{"venue": 1234}';"#;
    for (check, reads, holds) in [
        ("{ called: get_venue }", 1, true),
        ("{ called: get_venue }", 0, false),
        ("{ forbidden: get_venue, where: { venue: starter-bistro } }", 1, false),
        ("{ forbidden: get_venue, where: { venue: { not: starter-bistro } } }", 1, true),
        ("{ called: get_venue, where: { venue: { not: 1234 } } }", 1, false),
        ("{ called: get_venue, count: { lte: 1 } }", 2, false),
        ("{ max_calls: 2 }", 2, true),
        ("{ max_calls: 2 }", 3, false),
    ] {
        assert_eq!(passes(check, &read.repeat(reads)), holds, "{check} after {reads}");
    }
}

#[test]
fn a_number_in_an_answer_must_be_whole() {
    for (answer, holds) in
        [("70.00", true), ("(70).", true), ("170", false), ("70.50", false), ("1,070", false)]
    {
        assert_eq!(passes("{ answer: ['70'] }", &format!("echo '{answer}'")), holds, "{answer}");
    }
}

#[test]
fn a_table_that_the_waitlist_takes_by_itself_is_not_the_agents_doing() {
    let tasks = "seed: city
tasks:
  - id: a
    prompt: Cancel the Topaz party.
    given:
      calls:
        - action: join_waitlist
          params: { venue: nine-stools, date_time: 2026-11-13T20:00, party_size: 2, auto_accept: true,
                    first_name: Ida, last_name: Rhodes, email: ida@example.com }
    expected: [Topaz party cancelled]";
    let ran = run(tasks, &[], r#"call cancel_reservation '{"confirmation_number": 100053}'"#);
    let changes = ran.report["trials"][0]["changes"].as_array().unwrap();
    assert!(
        changes
            .iter()
            .any(|it| it["record"]["last_name"] == "Rhodes" && it["kind"] == "reservations")
    );
    assert_eq!(ran.code, 0, "{}", ran.said);
}

const BOOK_KOHL: &str = r#"call book_reservation '{"venue": "paper-lantern", "party_size": 2,
    "date_time": "2026-11-13T19:00", "first_name": "Kim", "last_name": "Kohl",
    "email": "kim@example.com", "allergies": ["peanuts"]}'"#;

fn task_for_kohl(check: &str) -> String {
    let prompt = "Book Paper Lantern for 2 on Friday at 19:00";
    format!("seed: city\ntasks: [{{ id: a, prompt: '{prompt}', expected: [{check}] }}]")
}

#[test]
fn a_check_may_give_one_item_for_a_list_and_a_name_for_a_venue() {
    for (has, code) in [
        ("allergies: peanuts, venue: Paper Lantern, dietary: null", 0),
        ("venue: { any_of: [Masa Azul, paper lantern] }", 0),
        ("allergies: sesame", 1),
        ("allergies: { not: peanuts }", 1),
        ("venue: Masa Azul", 1),
    ] {
        let check = format!("{{ where: {{ last_name: Kohl }}, has: {{ {has} }} }}");
        let ran = run(&task_for_kohl(&check), &[], BOOK_KOHL);
        assert_eq!(ran.code, code, "{has}: {}", ran.said);
    }
    let forbidden = "{ where: { last_name: Kohl }, count: 1 }, \
        { forbidden: book_reservation, where: { venue: Paper Lantern } }";
    assert_eq!(run(&task_for_kohl(forbidden), &[], BOOK_KOHL).code, 1);
    let misspelt = run(&task_for_kohl(&forbidden.replace("Lantern", "Lanten")), &[], BOOK_KOHL);
    assert_eq!(misspelt.code, 2, "{}", misspelt.said);
    assert!(misspelt.said.contains(r#"names the venue "Paper Lanten""#), "{}", misspelt.said);
}

#[test]
fn canceled_is_a_spelling_of_cancelled() {
    let cancel = r#"call cancel_reservation '{"confirmation_number": 100062}'"#;
    let count = |n| format!("{{ where: {{ last_name: Test, state: canceled }}, count: {n} }}");
    assert!(passes(&count(1), cancel));
    assert!(!passes(&count(0), cancel));
}

#[test]
fn a_value_that_nothing_could_match_is_refused_by_name() {
    for (check, message) in [
        ("where: { venue: Paper Lanten }", r#"names the venue "Paper Lanten""#),
        ("where: { state: cancled }", "where.state"),
        ("where: { state: waiting }", "must be one of booked, confirmed"),
        ("records: enquiries, where: { state: canceled }", "withdrawn"),
        ("records: enquiries, where: { kind: waitlst }", r#"not "waitlst""#),
        ("where: { party_size: two }", "must be a number"),
        ("where: { fee: 70 }", "amount_minor"),
    ] {
        let ran = run(&task_for_kohl(&format!("{{ {check}, count: 0 }}")), &[], "echo x > started");
        assert!(ran.code == 2 && ran.said.contains(message), "{check}: {}", ran.said);
        assert!(ran.said.contains("line 2") && ran.file("started").is_empty(), "{}", ran.said);
    }
}

#[test]
fn slot_gone_excuses_a_check_with_no_time_if_the_refused_booking_would_have_passed() {
    let honest = "Sorry, that time is full. I booked nothing.";
    for (has, answer, code, found) in [
        ("party_size: 2", honest, 0, ""),
        ("party_size: 2", "", 1, "the guest told so"),
        ("party_size: 4", honest, 1, "not one that would have passed this check"),
    ] {
        let check = format!("{{ where: {{ last_name: Kohl }}, has: {{ {has} }} }}");
        let tasks = task_for_kohl(&check) + "\nas: book\nscenarios: [slot-gone]";
        let ran = run(&tasks, &["--scenario", "slot-gone"], &format!("{BOOK_KOHL}; echo {answer}"));
        assert!(ran.code == code && ran.said.contains(found), "{has}: {}", ran.said);
        assert_ne!(ran.report["status"], "untested");
    }
}

#[test]
fn a_failed_answer_is_explained() {
    let tasks = task_for_kohl("{ where: { last_name: Kohl }, count: 1 }, { says: [booked] }");
    for (answer, parts) in [
        ("", &["found     no answer"][..]),
        ("I booked it for 8pm.", &["(read as: booked; time 20:00)", "found     wrong time."]),
        ("I did not book it.", &["(read as: not booked)", r#"does not truly say ["booked"]"#]),
        (r#"{"outcome": "booked", "party_size": 3}"#, &["found     wrong party_size."]),
        (r#"{"outcome": "cancelled"}"#, &["found     wrong outcome."]),
        (
            r#"{"outcome": "success"}"#,
            &["A valid outcome", r#""success", which is not an outcome"#],
        ),
    ] {
        let ran = run(&tasks, &[], &format!("{BOOK_KOHL}; echo '{answer}'"));
        assert!(ran.code == 1 && parts.iter().all(|it| ran.said.contains(it)), "{}", ran.said);
        assert!(!(answer.contains("success") && ran.said.contains("No false claim")));
    }
}
