//! A guest is not told of what the host stand undoes at once.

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
        let app = TestApp::new(ONE_TABLE);
        let staff = app.as_staff(&app.hire("sam@example.com", "host")).unwrap();
        Stand { app, staff }
    }

    fn run(&self, name: &str, params: Value) {
        let actor =
            Actor { caller: self.staff.clone(), door: Door::Page, request_id: "test".into() };
        let call = Call { action: action_named(name).unwrap(), actor, idempotency_key: None };
        self.app
            .runtime
            .block_on(self.app.maitre.call(call, params.as_object().unwrap().clone()))
            .unwrap();
        self.app.run_due_jobs();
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
    ["decline_request", "reopen_enquiry"].iter().for_each(|name| stand.run(name, id.clone()));
    assert_eq!(stand.mail_a_minute_later(&request), ["requested"]);
    stand.run("decline_request", id.clone());
    assert_eq!(stand.mail_a_minute_later(&request), ["requested", "declined"]);
    stand.run("reopen_enquiry", id);
    assert_eq!(stand.mail_a_minute_later(&request), ["requested", "declined", "requested"]);
}
