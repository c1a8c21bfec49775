//! What is mailed, to whom, and when. `tests/clients` sends it to a real SMTP server.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
};

use maitre_app::Settings;
use maitre_integrations::{Integrations, Smtp};
use maitre_notify::deliver_due;
use serde_json::{Value, json};

use crate::support::*;

const ADA: &str = "ada@example.com";

fn book(app: &TestApp, time: &str) -> Value {
    app.book_with(&app.agent, time, 2, json!({"email": ADA})).unwrap()
}

#[test]
fn the_guest_and_the_venue_hear_of_a_booking_a_change_and_a_cancellation() {
    let app = TestApp::new(&format!("{TWO_TABLES}\nemail: host@example.com"));
    let party = book(&app, "19:00");
    app.manage(&party, json!({"tables": ["T2"], "notes": "A critic"})).unwrap();
    app.change(&party, json!({"date_time": at("20:00")})).unwrap();
    app.change(&party, json!({"party_size": 9})).unwrap_err();
    app.manage(&party, json!({"party_size": 3, "notify": false})).unwrap();
    app.cancel(&party).unwrap();
    for address in [ADA, "host@example.com"] {
        assert_eq!(app.kinds_of_mail(address), ["booked", "changed", "cancelled"]);
    }
}

#[test]
fn mail_and_calendar_both_mean_the_venues_time() {
    let app = TestApp::new(&format!(
        "{ONE_TABLE}\ntimezone: Australia/Melbourne\nname: 'Fish; Chips, Etc'"
    ));
    app.cancel(&book(&app, "2026-11-14T19:00")).unwrap();
    let [booked, cancelled] = &app.mail(ADA)[..] else { panic!() };
    assert!(booked["text"].as_str().unwrap().contains("Saturday, November 14, 2026 at 7:00 PM"));
    let lines = |mail: &Value| {
        mail["calendar"].as_str().unwrap().lines().map(String::from).collect::<Vec<_>>()
    };
    for line in [
        "DTSTART:20261114T080000Z",
        "DTEND:20261114T100000Z",
        r"SUMMARY:Fish\; Chips\, Etc\, party of 2",
    ] {
        assert!(lines(booked).contains(&line.into()), "{:?}", lines(booked));
    }
    let uid = |mail| lines(mail).into_iter().find(|line| line.starts_with("UID:"));
    assert!(uid(booked) == uid(cancelled) && lines(cancelled).contains(&"STATUS:CANCELLED".into()));
}

#[test]
fn a_calendar_file_replaces_or_removes_the_one_before() {
    let app =
        TestApp::new(&format!("{TWO_TABLES}\nemail: host@example.com\nname: 'Chez \"Jo\", W1'"));
    let party = book(&app, "19:00");
    let download = app.on(&app.agent, "get_calendar_file", &party, json!({})).unwrap();
    app.change(&party, json!({"date_time": at("20:00")})).unwrap();
    app.cancel(&party).unwrap();
    let files = [vec![download], app.mail(ADA)].concat();
    let property = |name: &str| -> Vec<String> {
        let of = |file: &Value| {
            let unfolded = file["calendar"].as_str().unwrap().replace("\r\n ", "");
            unfolded.lines().find_map(|line| line.strip_prefix(name)).unwrap_or("none").into()
        };
        files.iter().map(of).collect()
    };
    assert_eq!(property("METHOD:"), ["PUBLISH", "REQUEST", "REQUEST", "CANCEL"]);
    assert_eq!(property("SEQUENCE:"), ["1", "1", "2", "3"]);
    assert_eq!(property("ORGANIZER;"), [r#"CN="Chez 'Jo', W1":mailto:host@example.com"#; 4]);
    let guest = "PARTSTAT=ACCEPTED;RSVP=FALSE:mailto:ada@example.com";
    assert_eq!(property("ATTENDEE;"), ["none", guest, guest, guest]);
    assert_eq!(property("UID:"), vec![property("UID:")[0].clone(); 4]);
}

#[test]
fn a_mails_link_opens_its_own_booking_and_the_mail_carries_nothing_typed() {
    let app = TestApp::new(TWO_TABLES);
    let typed = json!({"email": ADA, "first_name": "Buy", "last_name": "Pills", "special_request": "Pills"});
    let (party, other) =
        (app.book_with(&app.agent, "19:00", 2, typed).unwrap(), app.book("19:00", 2).unwrap());
    let token = json!({"manage_token": app.in_last_mail(ADA, "/manage/100001/")});
    let opens =
        |party| app.on(&app.admit(None).unwrap(), "get_reservation", party, token.clone()).is_ok();
    assert!(opens(&party) && !opens(&other));
    assert!(!json!(app.mail(ADA)).to_string().contains("Pills"));
}

#[test]
fn one_reminder_comes_a_day_ahead_and_lets_the_guest_confirm() {
    let app = TestApp::new(ONE_TABLE);
    let params = json!({"email": ADA, "state": "booked"});
    let party = app.book_with(&app.host, "2026-11-13T19:00", 2, params).unwrap();
    app.advance(7 * 60 - 1);
    app.manage(&party, json!({"notes": "Window"})).unwrap();
    assert_eq!(app.kinds_of_mail(ADA), ["booked"]);
    app.advance(1);
    assert_eq!(app.kinds_of_mail(ADA), ["booked", "reminder"]);
    let token = json!({"manage_token": app.in_last_mail(ADA, "/manage/100001/")});
    let confirmed =
        app.on(&app.admit(None).unwrap(), "confirm_reservation", &party, token).unwrap();
    assert_eq!(
        (&confirmed["state"], &confirmed["confirmed_at"]),
        (&json!("confirmed"), &json!("2026-11-13T00:00:00Z"))
    );
    assert_eq!(app.mail(ADA).len(), 2);
}

#[test]
fn no_stale_reminder_follows_a_move_or_a_cancellation() {
    let app = TestApp::new(TWO_TABLES);
    let [moved, cancelled] = ["2026-11-14T16:00", "2026-11-14T19:00"].map(|time| book(&app, time));
    app.change(&moved, json!({"date_time": "2026-11-16T19:00"})).unwrap();
    app.cancel(&cancelled).unwrap();
    let reminders =
        || app.mail(ADA).into_iter().filter(|mail| mail["kind"] == "reminder").collect::<Vec<_>>();
    app.advance(2 * 24 * 60);
    assert!(reminders().is_empty());
    app.advance(2 * 24 * 60);
    let [reminder] = &reminders()[..] else { panic!() };
    assert!(reminder["subject"].as_str().unwrap().contains("Monday, November 16"));
}

#[test]
fn two_nodes_deliver_each_mail_once() {
    let app = TestApp::new(TWO_TABLES);
    for day in 14..24 {
        book(&app, &format!("2026-11-{day}T19:00"));
    }
    let other = app.second_node(None);
    app.runtime.block_on(async { tokio::join!(deliver_due(&app.maitre), deliver_due(&other)) });
    assert_eq!(app.mail(ADA).len(), 10);
}

/// An SMTP server that answers every recipient with `refusal`.
fn relay_that_refuses(app: &mut TestApp, refusal: &'static str) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("smtp://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let commands = BufReader::new(stream.try_clone().unwrap()).lines();
            let replies = commands
                .map_while(Result::ok)
                .map(|command| if command.starts_with("RCPT") { refusal } else { "250 OK" });
            for reply in ["220 Ready"].into_iter().chain(replies) {
                drop(stream.write_all(format!("{reply}\r\n").as_bytes()));
            }
        }
    });
    let smtp = Some(Smtp::new(&url, "bookings@example.com").unwrap());
    let integrations = Some(Integrations { smtp, ..Integrations::default() });
    app.restart(Settings { integrations, ..Settings::default() });
}

/// Tries the outbox at each of so many steps of the clock, and gives the first mail to Ada.
fn try_to_deliver(app: &TestApp, steps: usize, minutes: i64) -> Value {
    for _ in 0..steps {
        app.runtime.block_on(deliver_due(&app.maitre));
        app.advance(minutes);
    }
    let log = app.admin("list_mail", json!({"to": ADA})).unwrap();
    log["deliveries"].as_array().unwrap().last().unwrap().clone()
}

#[test]
fn staff_hear_of_deferred_mail_within_the_hour_and_it_fails_after_three_days() {
    let mut app = TestApp::new(ONE_TABLE);
    relay_that_refuses(&mut app, "450 4.2.0 Try later");
    book(&app, "2026-11-20T19:00");
    let shown = || app.admin("get_service", json!({"venue": "v"})).unwrap()["undelivered"].take();
    assert_eq!((&try_to_deliver(&app, 4, 5)["state"], shown()), (&json!("pending"), json!([])));
    assert_eq!(try_to_deliver(&app, 8, 5)["state"], "pending");
    assert_eq!(shown()[0]["reason"], "450 4.2.0 Try later");
    assert_eq!(try_to_deliver(&app, 9, 600)["state"], "failed");
}

#[test]
fn mail_waits_for_the_senders_quota_however_often_it_is_tried() {
    let mut app = TestApp::new(ONE_TABLE);
    relay_that_refuses(&mut app, "550 5.4.5 Daily user sending limit exceeded");
    book(&app, "2026-11-20T19:00");
    assert_eq!(try_to_deliver(&app, 20, 300)["state"], "pending");
    app.restart(Settings { integrations: Some(Integrations::default()), ..Settings::default() });
    assert_eq!(app.kinds_of_mail(ADA), ["booked"]);
}
