//! Every operation's example succeeds, in a new book that has the records that it names.

use maitre_app::{Settings, action_named, actions};
use maitre_engine::{Currency, Money};
use maitre_metering::Metering;
use maitre_runtime::{Access, Action, Caller};
use maitre_store::Location;
use serde_json::{Value, json};

use crate::support::*;

const HARBOR: &str = "name: Harbor Table
cuisine: Italian
address: { city: New York, region: NY, country: US, latitude: 40.758, longitude: -73.985 }
tables: [{ id: T1, max: 4 }, { id: T2, max: 4, area: patio }]
memberships: [{ id: club, name: Club }]
no_show: { card_from_party_size: 3, fee_per_person: 25 }
deposit: { per_person: 10, from_party_size: 4 }";

/// A book for one example, and who calls it.
struct Setup {
    app: TestApp,
    caller: Caller,
}

impl Setup {
    fn new(access: Access) -> Setup {
        let app = TestApp::taking_cards("");
        app.apply(&format!("{HARBOR}\nkey: harbor-table")).unwrap();
        app.apply(&format!("{ONE_TABLE}\nkey: corner")).unwrap();
        let key = |scope| app.key(json!({"scope": scope, "venues": ["harbor-table", "corner"]}));
        let caller = match access {
            Access::Anyone => app.admit(None).unwrap(),
            Access::Diner => app.diner("ada@example.com"),
            Access::Book => key("book"),
            Access::Host => key("host"),
            Access::Manager => key("manager"),
            Access::Admin => app.key(json!({"scope": "admin"})),
        };
        Setup { app, caller }
    }

    /// Has the database give `id` to the first row of a table.
    fn number_from(&self, table: &str, column: &str, id: &str) {
        let sql = match self.app.scratch.location {
            Location::Postgres(_) => {
                format!("ALTER TABLE {table} ALTER {column} RESTART WITH {id}")
            }
            _ => format!(
                "DELETE FROM sqlite_sequence WHERE name = '{table}';
                 INSERT INTO sqlite_sequence VALUES ('{table}', {id} - 1)"
            ),
        };
        self.app.scratch.script(&sql).unwrap();
    }

    /// Makes a record with the example of the operation that makes it.
    fn make(&self, name: &str, more: Value) -> Value {
        let made = self.attempt(name, more);
        made.unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    fn attempt(&self, name: &str, more: Value) -> Outcome {
        let example = action_named(name).unwrap().example();
        self.app.call(&self.caller, name, merge(json!(example), more))
    }

    fn book_with_card(&self, party: u16) -> Value {
        let link = self.attempt("book_reservation", json!({"party_size": party})).unwrap_err();
        self.app.pay(&link, "approved").unwrap()
    }

    /// Makes the records that an example names, under the ids that it has. Gives the inputs that
    /// cannot be known beforehand: the real value of each placeholder, and any manage token.
    fn prepare(&mut self, name: &str, example: &Value) -> Value {
        let names = |input| example.get(input).is_some();
        let token_of = |made: &Value| json!({"manage_token": made["manage_token"]});
        match name {
            "register_agent" | "buy_credit" => {
                let action_price = Some(Money { amount_minor: 5, currency: Currency::USD });
                let metering = Metering { action_price, block_minor: 500, open_registration: true };
                self.app.restart(Settings { metering, ..with_cards() });
            }
            "settle_order" => drop(self.app.lose_order()),
            "void_charge" => drop(self.app.lose_fee(&self.book_with_card(3))),
            "retry_refund" => {
                return json!({"charge_id": self.app.fail_refund(&self.book_with_card(4))});
            }
            "refund_payment" | "remove_saved_card" => drop(self.book_with_card(4)),
            "get_payment" | "pay_with_saved_card" => {
                let unpaid = json!({"party_size": 4, "date_time": NEXT_WEEK});
                let link = self.attempt("book_reservation", unpaid).unwrap_err();
                self.book_with_card(3);
                return token_of(&link["payment"]);
            }
            "keep_stranded_reservations" | "cancel_stranded_reservations" => {
                self.make("book_reservation", json!({}));
                let closed =
                    format!("{HARBOR}\nkey: harbor-table\nclosures: [{{ from: 2026-11-14 }}]");
                self.app.force_venue(&closed);
            }
            "confirm_enquiry" => {
                self.number_from("enquiries", "id", &example["enquiry_id"].to_string());
                self.app.spend_allowance(&self.caller, "harbor-table");
                self.attempt("book_reservation", json!({})).unwrap_err();
                return self.app.mailed_enquiry("ada@example.com");
            }
            "create_payment_link" => {
                self.number_from(
                    "reservations",
                    "number",
                    &example["confirmation_number"].to_string(),
                );
                let booked = self.make("book_reservation", json!({}));
                let request = json!(action_named("request_payment").unwrap().example());
                self.app.admin("request_payment", request).unwrap();
                return token_of(&booked);
            }
            "call_party" | "reopen_enquiry" => {
                self.number_from("enquiries", "id", &example["enquiry_id"].to_string());
                self.make("quote_wait", json!({}));
                if name == "reopen_enquiry" {
                    self.make("decline_request", json!({}));
                }
            }
            "unblock_tables" => drop(self.make("block_tables", json!({}))),
            "remove_member" => drop(self.make("add_member", json!({}))),
            "change_staff_role" => {
                return json!({"id": self.make("invite_staff", json!({"scope": "manager"}))["id"]});
            }
            "rotate_key" | "revoke_key" | "grant_credit" => {
                let id = self.make("create_key", json!({}))["id"].take();
                return json!({"id": id, "account": id});
            }
            _ if names("confirmation_number") => {
                let number = example["confirmation_number"].to_string();
                self.number_from("reservations", "number", &number);
                return token_of(&self.make("book_reservation", json!({})));
            }
            _ if names("enquiry_id") => {
                self.number_from("enquiries", "id", &example["enquiry_id"].to_string());
                let waits = ["leave_waitlist", "accept_offer"].contains(&name);
                let maker = if waits { "join_waitlist" } else { "request_reservation" };
                return token_of(&self.make(maker, json!({})));
            }
            _ if names("gpid") => {
                let gpid = example["gpid"].as_str().unwrap();
                self.number_from("guests", "gpid", gpid.trim_start_matches("gp_"));
                // A guest with a booking to come cannot be erased.
                for _ in 0..2 {
                    let booked = self.make("book_reservation", guest());
                    self.make("cancel_reservation", number_of(&booked));
                }
            }
            _ if names("hold_id") => return self.make("create_hold", json!({})),
            _ if names("connection_id") => return self.make("start_connection", json!({})),
            _ if names("webhook_id") => {
                let webhook = self.make("create_webhook", json!({"url": accepting_receiver()}));
                self.make("book_reservation", json!({}));
                self.app.run_due_jobs();
                return webhook;
            }
            _ if names("reservation_id") => {
                self.app.apply(&format!("{HARBOR}\nkey: second")).unwrap();
                let talk = self.make("create_reservation", json!({}));
                let option = &talk["turn"]["options"][0];
                return json!({"reservation_id": talk["id"], "option_id": option["option_id"]});
            }
            _ => {}
        }
        json!({})
    }

    /// The example, with these changes and no others:
    /// - A placeholder, such as `hold_...`, has its real value.
    /// - A caller with no key sends its manage token, since nothing else shows whose a record is.
    /// - `retry_refund` names the refund, which follows its payment and so is never charge 1.
    fn params_for(&mut self, action: &Action) -> Value {
        let (name, mut params) = (action.spec.name, json!(action.example()));
        let real = self.prepare(name, &params);
        for (input, value) in params.as_object_mut().unwrap() {
            if value.as_str().is_some_and(|text| text.ends_with("_...")) || name == "retry_refund" {
                *value = real[input].clone();
            }
        }
        if let Some(token) = real.get("manage_token").filter(|_| self.caller.is_anonymous()) {
            params["manage_token"] = token.clone();
        }
        params
    }
}

#[test]
fn every_example_succeeds_for_the_least_caller_that_its_operation_admits() {
    let failure = |action: &Action| {
        let mut setup = Setup::new(action.spec.access);
        let params = setup.params_for(action);
        let error = setup.app.call(&setup.caller, action.spec.name, params).err()?;
        Some(format!("{}: {error}", action.spec.name))
    };
    let failures: Vec<_> = actions().iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "mend the example, or `prepare`:\n{}", failures.join("\n"));
}
