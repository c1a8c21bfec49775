//! Requests and the waitlist.

use serde_json::{Value, json};

use crate::support::*;

fn enquire(app: &TestApp, name: &str, time: &str, party: u16) -> Value {
    app.call(&app.agent, name, booking(time, party)).unwrap()
}

fn on(app: &TestApp, name: &str, enquiry: &Value) -> Outcome {
    let caller = if name.ends_with("pt_request") || name == "decline_request" {
        &app.host
    } else {
        &app.agent
    };
    app.call(caller, name, json!({"enquiry_id": enquiry["enquiry_id"]}))
}

fn state(app: &TestApp, enquiry: &Value) -> String {
    on(app, "get_enquiry", enquiry).unwrap()["state"].as_str().unwrap().into()
}

fn address(enquiry: &Value) -> &str {
    enquiry["email"].as_str().unwrap()
}

#[test]
fn staff_cannot_accept_two_requests_for_one_table() {
    let app = TestApp::new(&format!("{ONE_TABLE}\nno_show: {{ card_from_party_size: 2 }}"));
    let [first, second] = [(); 2].map(|()| enquire(&app, "request_reservation", "19:00", 2));
    assert!(app.offers("19:00", 2), "a request holds no table");
    let booked = on(&app, "accept_request", &first).unwrap();
    assert_eq!(verdict(&on(&app, "accept_request", &second)), "full");
    assert_eq!(verdict(&on(&app, "accept_request", &first)), "invalid_transition");
    on(&app, "decline_request", &second).unwrap();
    assert_eq!(app.kinds_of_mail(address(&first)), ["requested", "booked"]);
    assert_eq!(app.kinds_of_mail(address(&second)), ["requested", "declined"]);
    let token = json!({"manage_token": first["manage_token"]});
    assert_eq!(
        verdict(&app.on(&app.admit(None).unwrap(), "cancel_reservation", &booked, token)),
        "ok"
    );
}

#[test]
fn a_withdrawn_or_past_request_cannot_be_accepted() {
    let app = TestApp::new(TWO_TABLES);
    let [withdrawn, past] = [(); 2].map(|()| enquire(&app, "request_reservation", "16:00", 2));
    on(&app, "withdraw_request", &withdrawn).unwrap();
    app.advance(271);
    for request in [withdrawn, past] {
        assert_eq!(verdict(&on(&app, "accept_request", &request)), "invalid_transition");
    }
    assert_eq!(
        verdict(&app.call(&app.agent, "request_reservation", booking("23:00", 2))),
        "closed"
    );
}

#[test]
fn a_freed_table_is_held_for_the_first_party_that_fits() {
    let app = TestApp::new("tables: [{ id: T1, max: 2 }, { id: T2, min: 3, max: 4 }]");
    let (pair, _) = (app.book("19:00", 2).unwrap(), app.book("19:00", 4).unwrap());
    let [four, first, second] =
        [4, 2, 2].map(|party| enquire(&app, "join_waitlist", "19:15", party));
    app.cancel(&pair).unwrap();
    assert_eq!([&four, &first, &second].map(|e| state(&app, e)), ["waiting", "offered", "waiting"]);
    assert_eq!(verdict(&app.book("19:00", 2)), "full");
    assert_eq!(verdict(&on(&app, "accept_offer", &second)), "invalid_transition");
    assert_eq!(app.kinds_of_mail(address(&first)), ["waitlisted", "offered"]);
    let booked = on(&app, "accept_offer", &first).unwrap();
    assert_eq!((&booked["date_time"], &booked["email"]), (&json!(at("19:15")), &first["email"]));
    assert_eq!(verdict(&on(&app, "accept_offer", &first)), "invalid_transition");
}

#[test]
fn an_offer_that_lapses_or_is_let_go_passes_to_the_next_party() {
    let app = TestApp::new(ONE_TABLE);
    app.hold("19:00", 2, json!({})).unwrap();
    let waiting = [(); 3].map(|()| enquire(&app, "join_waitlist", "19:00", 2));
    let states = || waiting.each_ref().map(|enquiry| state(&app, enquiry));
    app.advance(5);
    app.run_due_jobs();
    assert_eq!(states(), ["offered", "waiting", "waiting"]);
    app.advance(15);
    assert_eq!(verdict(&on(&app, "accept_offer", &waiting[0])), "invalid_transition");
    app.run_due_jobs();
    assert_eq!(states(), ["expired", "offered", "waiting"]);
    on(&app, "leave_waitlist", &waiting[1]).unwrap();
    assert_eq!(states(), ["expired", "withdrawn", "offered"]);
}

#[test]
fn the_waitlist_takes_only_parties_that_could_book_and_few_from_one_guest() {
    let app = TestApp::new(&format!("{ONE_TABLE}\nno_show: {{ card_from_party_size: 4 }}"));
    let nobody = app.admit(None).unwrap();
    let join = |params| app.call(&nobody, "join_waitlist", params);
    assert_eq!(
        [4, 5].map(|party| join(booking("19:00", party))).each_ref().map(verdict),
        ["card_required", "party_size"]
    );
    let guest = guest();
    let joined = ["17:00", "17:00", "18:00", "19:00", "20:00"]
        .map(|time| join(merge(booking(time, 2), guest.clone())));
    assert_eq!(
        joined.each_ref().map(verdict),
        ["ok", "duplicate_booking", "ok", "ok", "rate_limited"]
    );
}
