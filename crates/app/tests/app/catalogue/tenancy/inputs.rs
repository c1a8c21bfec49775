//! Which inputs name a record. A new input fails the test here until it is in one of these lists.

use maitre_app::actions;
use maitre_runtime::{Access, Action};

use super::calls::OwnCall;

/// Whoever has one of these may use its record, so a stranger is given every secret but the right one.
pub(super) const SECRETS: [&str; 3] = ["manage_token", "hold_id", "connection_id"];

/// These must be tried in every operation that takes them.
const IDS: &str = "account block_id card_id charge_id confirmation_number confirmation_numbers
    delivery_id duplicate enquiry_id file from_id gpid id option_id payment_id reservation_id subject to
    up_to webhook_id";

/// These must be tried in every private read. Elsewhere they are details to store, and
/// `booking/guest_matching.rs` shows that they open no guest's record.
const SEARCH_TERMS: &str = "email external_reference first_name last_name phone query";

/// These are values, or are public, or pick a part of a record that another input names.
const OTHERS: &str = "accept_amount accept_fee action agent_name allergies amount_minor area
    backward_minutes blocks cancel_upcoming category_id content cuisine currency cursor date
    date_time dietary diner done duration_minutes events expected_revision fields flexible_minutes
    force forward_minutes from from_date include_ended kind limit location marketing_consent
    max_price membership minutes name needs notes notify num_days offset only_writes other_emails
    other_names other_phones override party_size place preference_type preferences provider
    provider_id read_only reason remove request scope slot_hash special_request start_date
    start_date_time state tables tags take_over text time to_date updated_after upgrades url
    waive_fee auto_accept latitude longitude next_free radius_km upcoming shift due_hours
    waive_payment language answers allows_texts allows_marketing source_tag arrived bill_paid note
    sections may_strand tag";

fn must_be_tried(action: &Action, input: &str) -> bool {
    let is_in = |list: &str| list.split_whitespace().any(|name| name == input);
    let is_private = action.spec.access != Access::Anyone;
    match input {
        "venue" | "venues" => is_private,
        "to" if action.spec.name == "close_area" => false,
        // It opens nothing there, and one that is unknown is ignored.
        "hold_id" if action.spec.name.starts_with("search_") => false,
        _ if SECRETS.contains(&input) || is_in(IDS) => true,
        _ if is_in(SEARCH_TERMS) => is_private && action.is_read_only(),
        _ if is_in(OTHERS) => false,
        _ => panic!("say whether `{input}` of {} names a record", action.spec.name),
    }
}

pub(super) fn assert_every_id_is_tried(calls: &[OwnCall]) {
    let mut untried = Vec::new();
    for action in actions() {
        let (name, schema) = (action.spec.name, action.input_schema(true));
        let is_sent = |input: &str| {
            calls.iter().any(|call| call.spec.name == name && !call.params[input].is_null())
        };
        let inputs = schema["properties"].as_object().unwrap().keys();
        let missing = inputs.filter(|input| must_be_tried(action, input) && !is_sent(input));
        untried.extend(missing.map(|input| format!("{name}.{input}")));
    }
    assert!(untried.is_empty(), "add a call to `OwnCalls` for {untried:?}");
}
