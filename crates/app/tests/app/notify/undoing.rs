//! What the host stand undoes at once leaves no trace: no mail, no fee and no table given away.

use maitre_app::action_named;
use maitre_runtime::{Actor, Call, Caller, Door};
use serde_json::{Value, json};

use crate::support::*;

struct Stand {
    app: TestApp,
    staff: Caller,
}

impl Stand {
    fn new() -> Stand {
        Stand::of(TestApp::new(ONE_TABLE))
    }

    fn of(app: TestApp) -> Stand {
        let staff = app.as_staff(&app.hire("sam@example.com", "host")).unwrap();
        Stand { app, staff }
    }

    fn run(&self, name: &str, params: Value) -> Value {
        let actor =
            Actor { caller: self.staff.clone(), door: Door::Page, request_id: "test".into() };
        let call = Call { action: action_named(name).unwrap(), actor, idempotency_key: None };
        let reply = self
            .app
            .runtime
            .block_on(self.app.maitre.call(call, params.as_object().unwrap().clone()))
            .unwrap();
        self.app.run_due_jobs();
        serde_json::from_str(&reply.output).unwrap()
    }

    /// As the Undo button does it.
    fn change_back(&self, party: &Value, change: Value) {
        self.change(party, merge(change, json!({"override": true})));
    }

    fn join_waitlist(&self, more: Value) -> Value {
        let wanted = merge(merge(booking("19:00", 2), json!({"flexible_minutes": 0})), more);
        self.app.call(&self.app.agent, "join_waitlist", wanted).unwrap()
    }

    fn state_of(&self, enquiry: &Value) -> Value {
        self.run("get_enquiry", json!({"enquiry_id": enquiry["enquiry_id"]}))["state"].clone()
    }

    fn change(&self, party: &Value, change: Value) {
        self.run("modify_reservation", merge(number_of(party), change));
    }

    fn mail_a_minute_later(&self, party: &Value) -> Vec<String> {
        self.app.advance(1);
        self.app.kinds_of_mail(party["email"].as_str().unwrap())
    }
}

#[test]
fn a_move_or_a_cancellation_that_is_undone_at_once_sends_nothing() {
    let stand = Stand::new();
    let party = stand.app.book("19:00", 2).unwrap();
    for change in [json!({"date_time": at("20:00")}), json!({"date_time": at("19:00")})] {
        stand.change(&party, change);
    }
    ["cancelled", "confirmed"]
        .iter()
        .for_each(|state| stand.change(&party, json!({"state": state})));
    assert_eq!(stand.mail_a_minute_later(&party), ["booked"]);
}

#[test]
fn a_later_undo_is_told_as_well_as_its_act() {
    let stand = Stand::new();
    let party = stand.app.book("19:00", 2).unwrap();
    stand.change(&party, json!({"state": "cancelled"}));
    assert_eq!(stand.mail_a_minute_later(&party), ["booked", "cancelled"]);
    stand.change(&party, json!({"state": "confirmed"}));
    assert_eq!(stand.mail_a_minute_later(&party), ["booked", "cancelled", "booked"]);
}

#[test]
fn the_last_mail_has_the_last_time_whoever_changes_it() {
    let stand = Stand::new();
    let party = stand.app.book("19:00", 2).unwrap();
    ["20:00", "21:00", "19:00"]
        .iter()
        .for_each(|time| stand.change(&party, json!({"date_time": at(time)})));
    stand.app.change(&party, json!({"date_time": at("17:00")})).unwrap();
    assert_eq!(stand.mail_a_minute_later(&party).len(), 5);
    let last = stand.app.mail(party["email"].as_str().unwrap()).pop().unwrap();
    assert!(last["subject"].as_str().unwrap().ends_with("5:00 PM"), "{last}");
}

#[test]
fn a_decline_is_mailed_unless_it_is_undone_at_once() {
    let stand = Stand::new();
    let request =
        stand.app.call(&stand.app.agent, "request_reservation", booking("19:00", 9)).unwrap();
    let id = json!({"enquiry_id": request["enquiry_id"]});
    ["decline_request", "reopen_enquiry"].iter().for_each(|name| drop(stand.run(name, id.clone())));
    assert_eq!(stand.mail_a_minute_later(&request), ["requested"]);
    stand.run("decline_request", id.clone());
    assert_eq!(stand.mail_a_minute_later(&request), ["requested", "declined"]);
    stand.run("reopen_enquiry", id);
    assert_eq!(stand.mail_a_minute_later(&request), ["requested", "declined", "requested"]);
}

#[test]
fn a_party_that_asked_to_be_booked_at_once_gets_the_table_only_if_nothing_is_undone() {
    let stand = Stand::new();
    let party = stand.app.book("19:00", 2).unwrap();
    let waiting = stand.join_waitlist(json!({"auto_accept": true}));
    stand.change(&party, json!({"state": "cancelled"}));
    stand.change_back(&party, json!({"state": "confirmed"}));
    assert_eq!(stand.mail_a_minute_later(&waiting), ["waitlisted"]);
    assert_eq!(stand.state_of(&waiting), "waiting");

    stand.change(&party, json!({"state": "cancelled"}));
    assert_eq!(verdict(&stand.app.book("19:00", 2)), "full");
    assert_eq!(stand.mail_a_minute_later(&waiting), ["waitlisted", "booked"]);
}

#[test]
fn undoing_a_move_to_another_day_takes_back_the_offer_of_its_table() {
    let stand = Stand::new();
    let party = stand.app.book("19:00", 2).unwrap();
    let waiting = stand.join_waitlist(json!({}));
    stand.change(&party, json!({"date_time": NEXT_WEEK}));
    assert_eq!(stand.state_of(&waiting), "offered");
    stand.change_back(&party, json!({"date_time": at("19:00")}));
    assert_eq!(stand.mail_a_minute_later(&waiting), ["waitlisted"]);
}

#[test]
fn only_the_offer_that_stands_is_mailed() {
    let stand = Stand::new();
    let [wrong, right] = ["18:00", "20:00"].map(|time| stand.app.book(time, 2).unwrap());
    let waiting = stand.join_waitlist(json!({"flexible_minutes": 60}));
    stand.change(&wrong, json!({"state": "cancelled"}));
    stand.change_back(&wrong, json!({"state": "confirmed"}));
    stand.change(&right, json!({"state": "cancelled"}));
    assert_eq!(stand.mail_a_minute_later(&waiting), ["waitlisted", "offered"]);
}

#[test]
fn undoing_the_end_of_a_block_or_of_a_stop_takes_back_its_offer() {
    let stand = Stand::new();
    let block =
        json!({"venue": "v", "tables": ["T1"], "date_time": at("18:00"), "duration_minutes": 180});
    let unblock = |block: Value| {
        stand.run("unblock_tables", json!({"venue": "v", "block_id": block["block_id"]}))
    };
    let first = stand.run("block_tables", block.clone());
    let waiting = stand.join_waitlist(json!({}));
    unblock(first);
    assert_eq!(stand.state_of(&waiting), "offered");
    let second = stand.run("block_tables", block);

    stand.run("stop_online_bookings", json!({"venue": "v"}));
    unblock(second);
    stand.run("resume_online_bookings", json!({"venue": "v"}));
    assert_eq!(stand.state_of(&waiting), "offered");
    stand.run("stop_online_bookings", json!({"venue": "v"}));
    assert_eq!(stand.mail_a_minute_later(&waiting), ["waitlisted"]);
}

#[test]
fn a_fee_that_was_waived_stays_waived_when_a_restore_is_undone() {
    let stand = Stand::of(TestApp::taking_cards(NO_SHOW));
    let party = stand.app.book_paying(&stand.app.agent, "16:00", 3, "approved");
    stand.app.advance(5 * 60);
    for change in
        [json!({"state": "no_show"}), json!({"waive_fee": true}), json!({"state": "confirmed"})]
    {
        stand.change(&party, change);
    }
    stand.change_back(&party, json!({"state": "no_show"}));
    stand.app.advance(11);
    assert_eq!(stand.app.get(&party)["fee"], Value::Null);
    assert!(stand.app.charges().is_empty());
}

#[test]
fn a_fee_that_was_paid_is_kept_when_a_late_restore_is_undone() {
    let stand = Stand::of(TestApp::taking_cards(NO_SHOW));
    let party = stand.app.book_paying(&stand.app.agent, "16:00", 3, "approved");
    stand.app.advance(5 * 60);
    stand.change(&party, json!({"state": "cancelled", "accept_fee": 7500}));
    stand.app.advance(11);
    let charged = stand.app.charges();
    assert_eq!(charged.len(), 1);
    stand.change(&party, json!({"state": "confirmed", "override": true}));
    stand.change_back(&party, json!({"state": "cancelled", "accept_fee": 7500}));
    stand.app.advance(11);
    assert_eq!(stand.app.charges(), charged);
}

#[test]
fn closing_an_area_waives_the_terms_only_once_the_guest_is_told() {
    let floor = "tables: [{ id: T1, max: 4, area: room }, { id: P1, max: 4, area: patio }]";
    let mut app = TestApp::new(&format!("{floor}\n{DEPOSIT}"));
    app.restart(with_cards());
    let stand = Stand::of(app);
    let link = stand.app.book_with(&stand.app.agent, "19:00", 2, json!({"area": "patio"}));
    let party = stand.app.pay(&link.unwrap_err(), "approved").unwrap();
    let terms = stand.app.get(&party)["terms"].clone();
    for (minutes, keeps_terms) in [(0, true), (1, false)] {
        let closed = stand.run("close_area", json!({"venue": "v", "area": "patio", "date": TODAY}));
        stand.app.advance(minutes);
        stand.run("unblock_tables", json!({"venue": "v", "block_id": closed["block"]["block_id"]}));
        assert_eq!(stand.app.get(&party)["terms"] == terms, keeps_terms);
    }
}

#[test]
fn a_guest_gets_a_new_link_when_a_change_of_their_address_is_undone() {
    let stand = Stand::new();
    let party = stand.app.book("19:00", 2).unwrap();
    let own = party["email"].as_str().unwrap();
    stand.app.run_due_jobs();
    stand.change(&party, json!({"email": "wrong@example.com"}));
    stand.change_back(&party, json!({"email": own}));
    assert_eq!(stand.mail_a_minute_later(&party), ["booked", "changed"]);
    assert!(stand.app.mail("wrong@example.com").is_empty());
}
