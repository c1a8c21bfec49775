//! A venue with its own callers, and a record of every kind.

use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::support::*;

pub(super) fn venue_yaml(key: &str) -> String {
    format!(
        "tables: [{{ id: T1, max: 4 }}, {{ id: T2, max: 4, area: patio }}]
key: {key}
address: {{ city: New York, country: US }}
memberships: [{{ id: club, name: Club }}]
no_show: {{ card_from_party_size: 3, fee_per_person: 25 }}
deposit: {{ per_person: 10, from_party_size: 4 }}"
    )
}

/// 19:00 on a day of December. Each record has a day to itself, so that none is in another's way.
pub(super) fn evening(day: u8) -> String {
    format!("2026-12-{day:02}T19:00")
}

pub(super) struct Tenant {
    pub venue: &'static str,
    /// A word that is in every one of its records that has room for one, and in no id.
    pub mark: &'static str,
    pub diner: Caller,
    /// Has a `book` key for every venue, so that only ownership keeps it from another's records.
    pub agent: Caller,
    pub host: Caller,
    pub manager: Caller,
}

impl Tenant {
    pub(super) fn new(app: &TestApp, venue: &'static str, mark: &'static str) -> Tenant {
        let key = |scope| app.key(json!({"scope": scope, "venues": venue, "name": mark}));
        let diner = app.diner(&format!("diner@{venue}.example"));
        let agent = app.key(json!({"scope": "book", "name": mark}));
        Tenant { venue, mark, diner, agent, host: key("host"), manager: key("manager") }
    }

    /// An order for a guest of that day's own, whose name and addresses only this tenant has.
    pub(super) fn order(&self, day: u8, party: u16) -> Value {
        let area_code = if self.venue == "v" { 212 } else { 312 };
        json!({
            "venue": self.venue, "date_time": evening(day), "party_size": party,
            "first_name": format!("Ann{}", self.venue), "last_name": format!("No{day}{}", self.venue),
            "email": format!("g{day}@{}.example", self.venue),
            "phone": format!("+1{area_code}55501{day:02}"), "special_request": self.mark,
        })
    }
}

/// Each field is the output of the operation that made the record, unless it says otherwise.
pub(super) struct Records {
    /// The agent's booking, which has a message. Its guest has notes.
    pub booking: Value,
    pub message_id: Value,
    /// The diner's booking, which has a deposit and a refund that failed.
    pub paid: Value,
    pub failed_refund_id: Value,
    pub card_id: Value,
    /// The diner's open payment.
    pub payment: Value,
    /// Two bookings on a day that has since been closed.
    pub stranded: [Value; 2],
    /// The guest of `booking`, and two guests whose bookings are cancelled.
    pub gpids: [Value; 3],
    pub requests: [Value; 3],
    pub at_door: Value,
    /// Waitlist entries that have an offer.
    pub offers: [Value; 2],
    /// A booking that waits for its guest, with the token that they were mailed.
    pub unconfirmed: Value,
    pub holds: [Value; 2],
    /// It is for moving `booking`.
    pub hold_for_move: Value,
    pub block: Value,
    pub connection: Value,
    pub conversation: Value,
    pub webhook: Value,
    pub delivery_id: Value,
    pub key: Value,
    pub invitation: Value,
}

impl Records {
    pub(super) fn new(app: &mut TestApp, tenant: &Tenant) -> Records {
        let Tenant { venue, mark, diner, agent, host, manager } = tenant;
        let link = app.call(diner, "book_reservation", tenant.order(1, 4)).unwrap_err();
        let paid = app.pay(&link, "approved").unwrap();
        let failed_refund_id = app.fail_refund(&paid);

        let app = &*app;
        let make = |caller, name, params| {
            app.call(caller, name, params).unwrap_or_else(|error| panic!("{name}: {error}"))
        };
        let book = |day| {
            let reference = json!({"external_reference": format!("ref-{day}-{venue}")});
            make(agent, "book_reservation", merge(tenant.order(day, 2), reference))
        };
        let url = format!("{}{mark}", accepting_receiver());
        let webhook =
            make(host, "create_webhook", json!({"url": url, "events": "reservation.created"}));
        let booking = book(2);
        make(agent, "message_venue", merge(number_of(&booking), json!({"text": mark})));
        let messages = make(host, "list_messages", number_of(&booking));
        app.run_due_jobs();
        let sent = make(host, "list_webhook_deliveries", pick(&webhook, &["webhook_id"]));
        let stranded =
            [book(3), make(agent, "book_reservation", merge(tenant.order(3, 2), guest()))];
        app.force_venue(&format!("{}\nclosures: [{{ from: 2026-12-03 }}]", venue_yaml(venue)));

        let cancelled = [book(4), book(5)];
        for booked in &cancelled {
            make(agent, "cancel_reservation", number_of(booked));
        }
        let gpids = [&booking, &cancelled[0], &cancelled[1]].map(|booked| {
            let gpid = make(host, "get_reservation", number_of(booked))["gpid"].take();
            make(host, "update_guest", json!({"gpid": gpid, "notes": mark, "allergies": [mark]}));
            gpid
        });
        let member = format!("diner@{venue}.example");
        for email in [&*member, "member@example.com"] {
            make(host, "add_member", json!({"venue": venue, "membership": "club", "email": email}));
        }

        let slot = |day| json!({"venue": venue, "date_time": evening(day), "party_size": 2});
        let block = json!({
            "venue": venue, "tables": "T1", "date_time": evening(6), "duration_minutes": 60,
            "reason": mark,
        });
        let talk = json!({
            "diner": {"first_name": mark, "last_name": mark, "phone_number": "+12125550199"},
            "location": {"query": "New York"}, "request": "A table for two on 2026-12-07 at 7pm",
        });
        let role = |more| merge(json!({"scope": "host", "venues": venue}), more);
        let colleague = json!({"email": format!("staff@{venue}.example")});
        let mut unpaid = app.call(diner, "book_reservation", tenant.order(8, 4)).unwrap_err();
        let assistant = Caller::anonymous([192, 0, 2, 99].into());
        app.spend_allowance(&assistant, venue);
        let to_confirm = format!("unconfirmed@{venue}.example");
        let past_allowance = merge(tenant.order(18, 2), json!({"email": to_confirm}));
        app.call(&assistant, "book_reservation", past_allowance).unwrap_err();
        Records {
            at_door: app.call(&tenant.host, "quote_wait", json!({"venue": tenant.venue, "party_size": 2, "last_name": tenant.mark, "minutes": 240})).unwrap(),
            unconfirmed: app.mailed_enquiry(&to_confirm),
            message_id: messages["messages"][0]["id"].clone(),
            card_id: make(diner, "list_saved_cards", json!({}))["cards"][0]["card_id"].take(),
            payment: unpaid["payment"].take(),
            requests: [9, 10, 11]
                .map(|day| make(agent, "request_reservation", tenant.order(day, 2))),
            offers: [12, 13].map(|day| make(agent, "join_waitlist", tenant.order(day, 2))),
            holds: [14, 15].map(|day| make(agent, "create_hold", slot(day))),
            hold_for_move: make(agent, "create_hold", merge(slot(16), number_of(&booking))),
            block: make(host, "block_tables", block),
            connection: make(agent, "start_connection", json!({"agent_name": mark})),
            conversation: make(agent, "create_reservation", talk),
            delivery_id: sent["deliveries"][0]["delivery_id"].clone(),
            key: make(manager, "create_key", role(json!({"name": mark}))),
            invitation: make(manager, "invite_staff", role(colleague)),
            booking,
            paid,
            failed_refund_id,
            stranded,
            gpids,
            webhook,
        }
    }
}

/// Some fields of an output, as the params of another call.
pub(super) fn pick(record: &Value, fields: &[&str]) -> Value {
    let field = |&name: &&str| (name.to_owned(), record.get(name).expect(name).clone());
    fields.iter().map(field).collect()
}
