//! Requests and the waitlist.

use serde_json::{Value, json};

use crate::house::*;

fn enquire(house: &House, name: &str, time: &str, party: u16) -> Value {
    house.call(&house.agent, name, booking(time, party)).unwrap()
}

fn on(house: &House, name: &str, enquiry: &Value) -> Outcome {
    let caller = if name.ends_with("pt_request") || name == "decline_request" {
        &house.host
    } else {
        &house.agent
    };
    house.call(caller, name, json!({"enquiry_id": enquiry["enquiry_id"]}))
}

fn state(house: &House, enquiry: &Value) -> String {
    on(house, "get_enquiry", enquiry).unwrap()["state"].as_str().unwrap().into()
}

fn address(enquiry: &Value) -> &str {
    enquiry["email"].as_str().unwrap()
}

#[test]
fn staff_cannot_accept_two_requests_for_one_table() {
    let house = House::new(&format!("{ONE_TABLE}\nno_show: {{ card_from_party_size: 2 }}"));
    let [first, second] = [(); 2].map(|()| enquire(&house, "request_reservation", "19:00", 2));
    assert!(house.offers("19:00", 2), "a request holds no table");
    let booked = on(&house, "accept_request", &first).unwrap();
    assert_eq!(verdict(&on(&house, "accept_request", &second)), "full");
    assert_eq!(verdict(&on(&house, "accept_request", &first)), "invalid_transition");
    on(&house, "decline_request", &second).unwrap();
    assert_eq!(house.kinds_of_mail(address(&first)), ["requested", "booked"]);
    assert_eq!(house.kinds_of_mail(address(&second)), ["requested", "declined"]);
    let token = json!({"manage_token": first["manage_token"]});
    assert_eq!(
        verdict(&house.on(&house.admit(None).unwrap(), "cancel_reservation", &booked, token)),
        "ok"
    );
}

#[test]
fn a_withdrawn_or_past_request_cannot_be_accepted() {
    let house = House::new(TWO_TABLES);
    let [withdrawn, past] = [(); 2].map(|()| enquire(&house, "request_reservation", "16:00", 2));
    on(&house, "withdraw_request", &withdrawn).unwrap();
    house.advance(271);
    for request in [withdrawn, past] {
        assert_eq!(verdict(&on(&house, "accept_request", &request)), "invalid_transition");
    }
    assert_eq!(
        verdict(&house.call(&house.agent, "request_reservation", booking("23:00", 2))),
        "closed"
    );
}

#[test]
fn a_freed_table_is_held_for_the_first_party_that_fits() {
    let house = House::new("tables: [{ id: T1, max: 2 }, { id: T2, min: 3, max: 4 }]");
    let (pair, _) = (house.book("19:00", 2).unwrap(), house.book("19:00", 4).unwrap());
    let [four, first, second] =
        [4, 2, 2].map(|party| enquire(&house, "join_waitlist", "19:15", party));
    house.cancel(&pair).unwrap();
    assert_eq!(
        [&four, &first, &second].map(|e| state(&house, e)),
        ["waiting", "offered", "waiting"]
    );
    assert_eq!(verdict(&house.book("19:00", 2)), "full");
    assert_eq!(verdict(&on(&house, "accept_offer", &second)), "invalid_transition");
    assert_eq!(house.kinds_of_mail(address(&first)), ["waitlisted", "offered"]);
    let booked = on(&house, "accept_offer", &first).unwrap();
    assert_eq!((&booked["date_time"], &booked["email"]), (&json!(at("19:15")), &first["email"]));
    assert_eq!(verdict(&on(&house, "accept_offer", &first)), "invalid_transition");
}

#[test]
fn an_offer_that_lapses_or_is_let_go_passes_to_the_next_party() {
    let house = House::new(ONE_TABLE);
    house.hold("19:00", 2, json!({})).unwrap();
    let waiting = [(); 3].map(|()| enquire(&house, "join_waitlist", "19:00", 2));
    let states = || waiting.each_ref().map(|enquiry| state(&house, enquiry));
    house.advance(5);
    house.run_due_jobs();
    assert_eq!(states(), ["offered", "waiting", "waiting"]);
    house.advance(15);
    assert_eq!(verdict(&on(&house, "accept_offer", &waiting[0])), "invalid_transition");
    house.run_due_jobs();
    assert_eq!(states(), ["expired", "offered", "waiting"]);
    on(&house, "leave_waitlist", &waiting[1]).unwrap();
    assert_eq!(states(), ["expired", "withdrawn", "offered"]);
}

#[test]
fn the_waitlist_takes_only_parties_that_could_book_and_few_from_one_caller() {
    let house = House::new(&format!("{ONE_TABLE}\nno_show: {{ card_from_party_size: 4 }}"));
    let nobody = house.admit(None).unwrap();
    let join = |params| house.call(&nobody, "join_waitlist", params);
    assert_eq!(
        [4, 5].map(|party| join(booking("19:00", party))).each_ref().map(verdict),
        ["card_required", "party_size"]
    );
    let twice = booking("19:00", 2);
    let joined =
        [twice.clone(), twice, booking("19:00", 2), booking("19:00", 2), booking("19:00", 2)]
            .map(join);
    assert_eq!(
        joined.each_ref().map(verdict),
        ["ok", "duplicate_booking", "ok", "ok", "rate_limited"]
    );
}
