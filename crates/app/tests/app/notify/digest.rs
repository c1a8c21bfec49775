//! The morning digest. The clock starts at noon on a Thursday, 19 hours before the first one.

use maitre_engine::AlertTopic::Digest;
use maitre_notify::{AlertAddress, queue_due_digests};
use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::support::*;

const UNTIL_MORNING: i64 = 19 * 60;
const DAY: i64 = 24 * 60;

fn with_reader(more: &str) -> (TestApp, Caller) {
    let app = TestApp::new(&with_desk(more));
    let kim = app.colleague(KIM, "manager");
    app.choose(&kim, &[Digest]);
    (app, kim)
}

fn digests(app: &TestApp) -> Vec<String> {
    let mail = app.mail(KIM).into_iter().filter(|mail| mail["kind"] == "digest");
    mail.map(|mail| mail["text"].as_str().unwrap().into()).collect()
}

fn named(name: &str, more: Value) -> Value {
    merge(json!({"first_name": "A", "last_name": name}), more)
}

#[test]
fn it_tells_of_the_day_of_what_waits_and_of_what_is_new() {
    let (app, _) = with_reader(
        "shifts: [{ name: Lunch, first_seating: '12:00', last_seating: '13:00' }, \
         { name: Dinner, first_seating: '16:00', last_seating: '22:00' }]",
    );
    let book =
        |at, size, name, more| app.book_with(&app.host, at, size, named(name, more)).unwrap();
    let moved = book("2026-11-14T12:00", 2, "Moved", json!({}));
    let gone = book("2026-11-14T19:00", 2, "Gone", json!({}));
    let quiet = book("2026-11-14T20:00", 3, "Quiet", json!({}));
    app.advance(UNTIL_MORNING);
    assert!(digests(&app)[0].contains("Booked since the last digest (3)"));

    app.manage(&moved, json!({"party_size": 4})).unwrap();
    app.mark(&gone, "cancelled").unwrap();
    app.manage(&quiet, json!({"notes": "Window seat", "state": "confirmed"})).unwrap();
    let more = named("New", json!({"allergies": ["peanuts"], "special_request": "A cake"}));
    let new = app.book_with(&app.agent, "2026-11-14T17:00", 1, more).unwrap();
    app.change(&new, json!({"party_size": 2})).unwrap();
    app.on(&app.agent, "message_venue", &new, json!({"text": "Is there parking?"})).unwrap();
    app.admin("update_guest", json!({"gpid": app.get(&moved)["gpid"], "allergies": ["sesame"]}))
        .unwrap();
    let request = merge(booking("2026-11-20T19:00", 4), named("Asks", json!({})));
    app.call(&app.agent, "request_reservation", request).unwrap();
    app.advance(DAY);
    let expected = "V, Saturday, November 14
9 covers, 3 parties

- Lunch, 12:00 PM–1:00 PM · 4 covers, 1 party
- Dinner, 4:00 PM–10:00 PM · 5 covers, 2 parties

Today’s allergies and notes (3)
- 12:00 PM · A Moved · 4 guests
    ALLERGIES: sesame
- 5:00 PM · A New · 2 guests
    ALLERGIES: peanuts
    Request: A cake
- 8:00 PM · A Quiet · 3 guests
    Notes: Window seat

Requests to answer (1)
- Fri, Nov 20 at 7:00 PM · A Asks · 4 guests

Messages to answer (1)
- Sat, Nov 14 at 5:00 PM · A New · 2 guests
    Is there parking?

Booked since the last digest (1)
- Sat, Nov 14 at 5:00 PM · A New · 2 guests

Changed since the last digest (1)
- Sat, Nov 14 at 12:00 PM · A Moved · 4 guests

Cancelled since the last digest (1)
- Sat, Nov 14 at 7:00 PM · A Gone · 2 guests

Open the host stand: http://127.0.0.1:8080/host/v/v
Choose which mail you get: http://127.0.0.1:8080/host/v/v/me
";
    assert_eq!(digests(&app)[1], expected);
}

#[test]
fn it_comes_once_at_seven_across_nodes_restarts_and_saves() {
    let (mut app, kim) = with_reader("");
    app.advance(UNTIL_MORNING - 1);
    assert_eq!(digests(&app).len(), 0);
    app.advance(1);
    app.choose(&kim, &[Digest]);
    let other = app.second_node(None);
    let both = async { tokio::join!(queue_due_digests(&app.maitre), queue_due_digests(&other)) };
    assert!(matches!(app.runtime.block_on(both), (Ok(()), Ok(()))));
    assert_eq!(digests(&app).len(), 1);
    app.restart(maitre_app::Settings { integrations: Some(on_loopback()), ..Default::default() });
    app.choose(&kim, &[]);
    app.choose(&kim, &[Digest]);
    app.advance(DAY - 1);
    assert_eq!(digests(&app).len(), 1);
    app.advance(1);
    assert_eq!(digests(&app).len(), 2);
    app.choose(&kim, &[]);
    app.advance(DAY);
    assert_eq!(digests(&app).len(), 2);
}

#[test]
fn it_keeps_to_the_venues_clock_when_summer_time_begins() {
    let (app, _) = with_reader("");
    // To 07:00 on 13 March 2027, the day before the clocks go forward.
    app.advance(UNTIL_MORNING + 120 * DAY);
    assert_eq!(digests(&app).len(), 1);
    app.advance(DAY - 61);
    assert_eq!(digests(&app).len(), 1);
    app.advance(1);
    assert!(digests(&app)[1].starts_with("V, Sunday, March 14"));
}

#[test]
fn after_an_outage_it_waits_for_the_morning_and_misses_nothing() {
    let (app, _) = with_reader("");
    app.book_with(&app.agent, "2026-11-20T19:00", 2, named("Early", json!({}))).unwrap();
    app.advance(UNTIL_MORNING + 3 * DAY - 240);
    assert_eq!(digests(&app).len(), 0);
    app.advance(240);
    assert!(matches!(&digests(&app)[..], [only] if only.contains("A Early")));
}

#[test]
fn a_closed_day_has_one_only_if_there_is_something_to_tell() {
    let (app, _) = with_reader(&dinner("days: [thu]"));
    app.advance(UNTIL_MORNING);
    assert_eq!(digests(&app).len(), 0);
    app.book("2026-11-19T19:00", 2).unwrap();
    app.advance(DAY);
    assert!(digests(&app)[0].contains("closed today"));
    app.advance(DAY);
    assert_eq!(digests(&app).len(), 1);
}

#[test]
fn a_venue_can_have_it_in_place_of_a_mail_for_every_booking() {
    let (app, kim) = with_reader("");
    app.choose_at(&kim, V, AlertAddress::Venue, &[Digest], "it").unwrap();
    app.book("2026-11-13T19:00", 2).unwrap();
    app.advance(UNTIL_MORNING);
    assert_eq!(app.alerts(DESK), ["digest"]);
    assert_eq!(app.mail(DESK)[0]["subject"], "V, venerdì 13 novembre: 2 coperti, 1 prenotazione");
}

#[test]
fn an_erased_guest_is_in_no_digest_whether_it_waits_or_is_in_the_local_mailbox() {
    let (app, _) = with_reader("");
    let ada = named("Byron", json!({"email": "ada@example.com", "allergies": ["lupin"]}));
    app.book_with(&app.agent, "2026-11-14T19:00", 2, ada).unwrap();
    app.advance(UNTIL_MORNING);
    assert!(digests(&app)[0].contains("Byron"));
    app.advance(DAY);
    app.runtime.block_on(queue_due_digests(&app.maitre)).unwrap();
    app.admin("erase_guest", json!({"email": "ada@example.com", "cancel_upcoming": true})).unwrap();
    let left = digests(&app);
    assert!(
        matches!(&left[..], [only] if !only.contains("Byron") && !only.contains("lupin")),
        "{left:?}"
    );
}

#[test]
fn one_that_waits_for_somebody_who_has_left_is_dropped() {
    let (app, kim) = with_reader("");
    app.advance(UNTIL_MORNING);
    app.runtime.block_on(queue_due_digests(&app.maitre)).unwrap();
    app.admin("revoke_key", json!({"id": kim.id()})).unwrap();
    assert_eq!(digests(&app).len(), 0);
    let dropped = app.admin("list_mail", json!({"to": KIM, "state": "dropped"})).unwrap();
    assert_eq!(dropped["deliveries"][0]["kind"], "digest");
}

#[test]
fn a_cancellation_that_was_undone_is_no_news() {
    let (app, _) = with_reader("");
    let old = app.book(NEXT_WEEK, 2).unwrap();
    app.advance(UNTIL_MORNING);
    app.run_due_jobs();
    let new = app.book("2026-11-20T19:00", 2).unwrap();
    for party in [&old, &new] {
        ["cancelled", "confirmed"].iter().for_each(|state| drop(app.mark(party, state).unwrap()));
    }
    app.advance(DAY);
    let told = &digests(&app)[1];
    assert!(
        told.contains("Booked since the last digest (1)") && !told.contains("Cancelled"),
        "{told}"
    );
}
