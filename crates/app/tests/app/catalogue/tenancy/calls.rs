//! Every way in which an operation names a tenant's record, as its rightful owner would send it.

use maitre_app::action_named;
use maitre_runtime::{Caller, Spec};
use serde_json::{Value, json};

use super::tenant::{Records, Tenant, evening, pick, venue_yaml};
use crate::support::*;

pub(super) struct OwnCall {
    pub spec: &'static Spec,
    pub owner: Caller,
    pub params: Value,
    /// Its inputs only filter what the caller may have anyway, so a stranger need not be refused.
    pub is_filter: bool,
}

/// In an order in which they all succeed.
#[derive(Default)]
pub(super) struct OwnCalls(pub Vec<OwnCall>);

impl OwnCalls {
    /// `names` has one operation, or several that take the same params.
    pub(super) fn add(&mut self, owner: &Caller, names: &str, params: Value) {
        self.push(owner, names, &params, false);
    }

    fn add_filter(&mut self, owner: &Caller, names: &str, params: Value) {
        self.push(owner, names, &params, true);
    }

    fn push(&mut self, owner: &Caller, names: &str, params: &Value, is_filter: bool) {
        self.0.extend(names.split_whitespace().map(|name| OwnCall {
            spec: &action_named(name).unwrap().spec,
            owner: owner.clone(),
            params: params.clone(),
            is_filter,
        }));
    }

    pub(super) fn of(app: &TestApp, tenant: &Tenant, records: &Records) -> OwnCalls {
        let (mut calls, keyless) = (OwnCalls::default(), app.admit(None).unwrap());
        calls.add_venue(tenant, records);
        calls.add_guests(tenant, records);
        calls.add_payments(tenant, records, &keyless);
        calls.add_enquiries(tenant, records, &keyless);
        calls.add_conversation(tenant, records);
        calls.add_bookings(tenant, records, &keyless);
        calls.add_access(tenant, records, &keyless);
        calls
    }

    fn add_venue(&mut self, tenant: &Tenant, records: &Records) {
        let Tenant { venue: key, diner, host, manager, .. } = tenant;
        let with = |more| merge(json!({"venue": key}), more);
        let lists = "list_marketing_consents get_report get_group_report list_enquiries list_stranded_reservations list_members list_messages";
        self.add(host, lists, with(json!({})));
        self.add(host, "get_service get_kitchen_sheet", with(json!({"date": "2026-12-02"})));
        self.add(host, "list_blocks", with(json!({"date": "2026-12-06"})));
        self.add(manager, "get_venue_file", with(json!({})));
        self.add(host, "seat_walk_in", with(json!({"party_size": 2, "gpid": records.gpids[0]})));
        self.add(
            host,
            "quote_wait",
            with(json!({"party_size": 2, "last_name": "Door", "minutes": 20})),
        );
        let block = json!({"tables": "T2", "date_time": evening(6), "duration_minutes": 60});
        self.add(host, "block_tables", with(block));
        self.add(host, "unblock_tables", with(pick(&records.block, &["block_id"])));
        self.add(host, "stop_online_bookings resume_online_bookings", with(json!({})));
        self.add(host, "plan_shift", with(json!({"note": "No oysters"})));
        self.add(host, "close_area", with(json!({"area": "patio", "date": "2026-12-28"})));
        self.add_filter(diner, "list_memberships", json!({}));
        let member = json!({"membership": "club", "email": "member@example.com"});
        self.add(host, "remove_member add_member", with(member));
        let stranded =
            json!({"confirmation_numbers": [records.stranded[0]["confirmation_number"]]});
        self.add_filter(host, "cancel_stranded_reservations", with(stranded));
        let kept = json!({"confirmation_numbers": [records.stranded[1]["confirmation_number"]]});
        self.add_filter(host, "keep_stranded_reservations", with(kept));
        self.add(manager, "update_venue", json!({"file": venue(&venue_yaml(key))}));
    }

    fn add_guests(&mut self, tenant: &Tenant, records: &Records) {
        let Tenant { venue, agent, host, manager, .. } = tenant;
        let ([gpid, duplicate, erased], order) = (&records.gpids, tenant.order(2, 2));
        self.add(host, "get_guest", json!({"gpid": gpid}));
        self.add(host, "update_guest", json!({"gpid": gpid, "tags": ["changed"]}));
        self.add_filter(host, "search_guests", json!({"venue": venue, "query": order["email"]}));
        self.add_filter(host, "search_guests", json!({}));
        let list = "list_venue_reservations";
        self.add_filter(host, list, json!({"venue": venue, "gpid": gpid}));
        self.add_filter(host, list, json!({"venue": venue, "query": order["last_name"]}));
        let reference = json!({"venue": venue, "external_reference": format!("ref-2-{venue}")});
        self.add_filter(agent, list, reference);
        self.add(manager, "export_guest", json!({"gpid": gpid}));
        let slot = json!({"venue": venue, "date_time": evening(17), "party_size": 2, "gpid": gpid});
        self.add(host, "book_reservation", slot);
        self.add(host, "merge_guests", json!({"gpid": erased, "duplicate": duplicate}));
        self.add(manager, "erase_guest", json!({"gpid": erased}));
    }

    fn add_payments(&mut self, tenant: &Tenant, records: &Records, keyless: &Caller) {
        let Tenant { venue, diner, host, manager, .. } = tenant;
        let (paid, card_id) = (number_of(&records.paid), &records.card_id);
        self.add(keyless, "get_payment", pick(&records.payment, &["payment_id", "manage_token"]));
        self.add(diner, "get_reservation", paid.clone());
        self.add_filter(diner, "list_reservations list_saved_cards", json!({}));
        self.add_filter(host, "list_charges", merge(paid.clone(), json!({"venue": venue})));
        self.add(manager, "retry_refund", json!({"charge_id": records.failed_refund_id}));
        self.add(manager, "refund_payment", merge(paid, json!({"amount_minor": 100})));
        let payment_id = &records.payment["payment_id"];
        let order = json!({"payment_id": payment_id, "card_id": card_id, "accept_amount": 4000});
        self.add(diner, "pay_with_saved_card", order);
        self.add(diner, "remove_saved_card", json!({"card_id": card_id}));
    }

    fn add_enquiries(&mut self, tenant: &Tenant, records: &Records, keyless: &Caller) {
        let ([withdrawn, accepted, declined], [left, taken]) = (&records.requests, &records.offers);
        let with_token = |enquiry| pick(enquiry, &["enquiry_id", "manage_token"]);
        self.add(keyless, "get_enquiry withdraw_request", with_token(withdrawn));
        self.add(keyless, "get_enquiry leave_waitlist", with_token(left));
        self.add(keyless, "confirm_enquiry", records.unconfirmed.clone());
        self.add(keyless, "accept_offer", with_token(taken));
        self.add(&tenant.host, "accept_request", pick(accepted, &["enquiry_id"]));
        self.add(&tenant.host, "decline_request reopen_enquiry", pick(declined, &["enquiry_id"]));
        self.add(&tenant.host, "call_party", pick(&records.at_door, &["enquiry_id"]));
    }

    fn add_conversation(&mut self, tenant: &Tenant, records: &Records) {
        let (agent, talk) = (&tenant.agent, &records.conversation);
        let with = |more| merge(json!({"reservation_id": talk["id"]}), more);
        self.add(agent, "poll_reservation list_reservation_options", with(json!({})));
        let option = json!({"option_id": talk["turn"]["options"][0]["option_id"]});
        self.add(agent, "get_reservation_option", with(option));
        let message = json!({"content": "The first one", "expected_revision": 1});
        self.add(agent, "send_reservation_message", with(message));
        self.add(agent, "cancel_conversation", with(json!({"expected_revision": 2})));
    }

    fn add_bookings(&mut self, tenant: &Tenant, records: &Records, keyless: &Caller) {
        let Tenant { venue, agent, host, .. } = tenant;
        let number = |more| merge(number_of(&records.booking), more);
        let token =
            |more| merge(pick(&records.booking, &["confirmation_number", "manage_token"]), more);
        let reads = "get_reservation get_calendar_file list_messages";
        self.add(agent, reads, number(json!({})));
        self.add(
            keyless,
            &format!("{reads} confirm_reservation update_consents"),
            token(json!({})),
        );
        self.add(keyless, "message_venue", token(json!({"text": "Hello"})));
        self.add(host, "message_guest", number(json!({"venue": venue, "text": "Hello"})));
        self.add(host, "dismiss_messages", number(json!({})));
        self.add(host, "mark_party", number(json!({"arrived": true})));
        self.add(host, "request_payment", number(json!({"due_hours": 24, "amount_minor": 500})));
        self.add(keyless, "create_payment_link", token(json!({})));
        self.add(host, "withdraw_payment_request", number(json!({})));
        self.add_filter(host, "dismiss_messages", number(json!({"up_to": records.message_id})));
        self.add_filter(host, "restore_messages", number(json!({"from_id": records.message_id})));

        let moving = |more| token(merge(json!({"venue": venue, "party_size": 2}), more));
        self.add(keyless, "search_availability", moving(json!({"date": "2026-12-20"})));
        self.add(keyless, "get_availability", moving(json!({"start_date_time": evening(20)})));
        let [released, booked] = records.holds.each_ref().map(|hold| pick(hold, &["hold_id"]));
        self.add(keyless, "get_upgrades", released.clone());
        self.add(keyless, "cancel_hold", merge(released, json!({"venue": venue})));
        let walker =
            json!({"first_name": "Held", "last_name": "Table", "email": "held@example.com"});
        self.add(keyless, "book_reservation", merge(booked, walker));
        self.add(keyless, "modify_reservation", token(pick(&records.hold_for_move, &["hold_id"])));
        self.add(keyless, "create_hold", moving(json!({"date_time": evening(20)})));
        self.add(agent, "modify_reservation", number(json!({"special_request": "Changed"})));
        self.add(keyless, "cancel_reservation", token(json!({})));
    }

    fn add_access(&mut self, tenant: &Tenant, records: &Records, keyless: &Caller) {
        let Tenant { venue, agent, host, manager, .. } = tenant;
        self.add(
            keyless,
            "poll_connection disconnect",
            pick(&records.connection, &["connection_id"]),
        );
        self.add(agent, "get_ledger", json!({"account": agent.id()}));
        self.add(host, "list_audit", json!({"venue": venue}));
        let number = records.booking["confirmation_number"].to_string();
        for subject in [&json!(number), &records.gpids[0], &records.key["id"]] {
            self.add_filter(manager, "list_audit", json!({"subject": subject}));
        }

        let webhook = pick(&records.webhook, &["webhook_id"]);
        self.add_filter(host, "list_webhooks", json!({}));
        let delivery = merge(webhook.clone(), json!({"delivery_id": records.delivery_id}));
        self.add(host, "replay_webhook_delivery", delivery);
        self.add(host, "list_webhook_deliveries delete_webhook", webhook);
        // A `book` key may have one at any venue, since it hears only of its own bookings.
        self.add_filter(
            host,
            "create_webhook",
            json!({"url": accepting_receiver(), "venue": venue}),
        );

        let role = |more| merge(json!({"scope": "manager", "venues": [venue]}), more);
        self.add_filter(manager, "list_keys list_staff", json!({}));
        self.add(manager, "create_key", role(json!({})));
        self.add(manager, "invite_staff", role(json!({"email": "new@example.com"})));
        let staff = pick(&records.invitation, &["id"]);
        self.add(manager, "change_staff_role", role(staff.clone()));
        self.add(manager, "revoke_key", merge(staff, json!({"venues": [venue]})));
        self.add(manager, "rotate_key revoke_key", pick(&records.key, &["id"]));
    }
}
