//! Parties that wait at the door, and undoing the end of an enquiry.

use serde_json::{Value, json};

use crate::support::*;

impl TestApp {
    fn quote(&self, party: u16, more: Value) -> Outcome {
        let params = json!({"venue": "v", "party_size": party, "last_name": guest()["last_name"]});
        self.call(&self.host, "quote_wait", merge(params, more))
    }

    fn on_enquiry(&self, name: &str, enquiry: &Value) -> Outcome {
        self.call(&self.host, name, json!({"enquiry_id": enquiry["enquiry_id"]}))
    }
}

/// At 17:00, with the tables for four free from 17:30 and 18:00, and the table for two free now.
fn busy_evening() -> TestApp {
    let app = TestApp::new("tables: [{ id: T1, max: 4 }, { id: T2, max: 4 }, { id: T3, max: 2 }]");
    app.advance(5 * 60);
    for minutes in [30, 60] {
        let walk_in = json!({"venue": "v", "party_size": 4, "duration_minutes": minutes});
        app.call(&app.host, "seat_walk_in", walk_in).unwrap();
    }
    app
}

#[test]
fn a_quote_counts_those_who_already_wait() {
    let app = busy_evening();
    let quoted = [4, 4, 2, 4, 4].map(|party| app.quote(party, json!({})).unwrap());
    assert_eq!(
        quoted.each_ref().map(|it| it["date_time"].clone()),
        ["17:30", "18:00", "17:00", "19:30", "20:00"].map(at)
    );
    assert_eq!(app.quote(4, json!({})).unwrap_err()["field"], "minutes");

    app.on_enquiry("leave_waitlist", &quoted[0]).unwrap();
    assert_eq!(app.quote(4, json!({})).unwrap()["date_time"], at("20:00"));
    assert!(app.offers("20:00", 4), "a quote keeps no table");
}

#[test]
fn a_party_is_texted_its_wait_and_that_its_table_is_ready() {
    let mut app = busy_evening();
    let texts = app.send_texts();
    let party = app.quote(4, json!({"phone": "212 555 0142"})).unwrap();
    assert_eq!(
        app.in_last_text(&texts, "V: "),
        "You are on the list. Party of 4. The wait is about 30 minutes. We will text you then. Reply STOP to end texts."
    );
    for _ in 0..2 {
        assert!(app.on_enquiry("call_party", &party).unwrap().get("warnings").is_none());
    }
    assert_eq!(
        app.in_last_text(&texts, "V: "),
        "Your table is ready. Party of 4. Please come to the host stand."
    );
    let sent = app.admin("list_mail", json!({"to": "+12125550142"})).unwrap();
    assert_eq!(sent["deliveries"].as_array().unwrap().len(), 2);

    let no_phone = app.on_enquiry("call_party", &app.quote(2, json!({})).unwrap()).unwrap();
    assert!(no_phone["warnings"][0].as_str().unwrap().starts_with("No text was sent"));
}

#[test]
fn the_staffs_words_are_in_the_text() {
    let mut app = TestApp::new(ONE_TABLE);
    let texts = app.send_texts();
    let party = app.book_with(&app.agent, "19:00", 2, json!({"phone": "+12125550142"})).unwrap();
    app.run_due_jobs();
    app.on(&app.host, "message_guest", &party, json!({"text": "The terrace is open."})).unwrap();
    assert!(
        app.in_last_text(&texts, "Party of 2. ")
            .starts_with("The terrace is open. Read it and reply")
    );
}

#[test]
fn what_staff_ended_can_be_reopened_in_its_place() {
    let app = busy_evening();
    let [gone, seated] = [2, 2].map(|party| app.quote(party, json!({"minutes": 5})).unwrap());
    assert_eq!(verdict(&app.on_enquiry("reopen_enquiry", &gone)), "invalid_transition");
    app.on_enquiry("leave_waitlist", &gone).unwrap();
    let booking = app.on_enquiry("accept_request", &seated).unwrap();
    assert_eq!(verdict(&app.on_enquiry("reopen_enquiry", &seated)), "invalid_transition");
    ["confirmed", "cancelled"].iter().for_each(|state| drop(app.mark(&booking, state).unwrap()));
    for party in [&seated, &gone] {
        assert_eq!(app.on_enquiry("reopen_enquiry", party).unwrap()["state"], "waiting");
    }
    let listed = app.call(&app.host, "list_enquiries", json!({"venue": "v"})).unwrap();
    assert_eq!(listed["enquiries"][0]["enquiry_id"], gone["enquiry_id"]);
    assert_eq!(app.on_enquiry("accept_request", &seated).unwrap()["state"], "seated");
}

#[test]
fn what_a_guest_withdrew_or_time_has_ended_stays_ended() {
    let app = TestApp::new(ONE_TABLE);
    let [withdrawn, declined] = ["19:00", "20:00"]
        .map(|time| app.call(&app.agent, "request_reservation", booking(time, 9)).unwrap());
    app.call(&app.agent, "withdraw_request", json!({"enquiry_id": withdrawn["enquiry_id"]}))
        .unwrap();
    assert_eq!(verdict(&app.on_enquiry("reopen_enquiry", &withdrawn)), "invalid_transition");
    app.on_enquiry("decline_request", &declined).unwrap();
    app.advance(24 * 60);
    assert_eq!(verdict(&app.on_enquiry("reopen_enquiry", &declined)), "invalid_transition");
}
