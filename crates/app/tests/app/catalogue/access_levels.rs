//! Every operation, tried by every kind of caller.

use maitre_app::actions;
use serde_json::json;

use crate::support::*;

/// Who may call what, as the docs have it. A star marks what only reads.
const ANYONE: &str = "*search_venues *get_venue *get_available_dates *search_availability
    *get_availability create_hold cancel_hold book_reservation *get_reservation modify_reservation
    cancel_reservation confirm_reservation *get_upgrade_categories *get_upgrades request_reservation
    withdraw_request join_waitlist leave_waitlist *get_enquiry accept_offer message_venue
    *list_messages start_connection poll_connection disconnect *list_preference_options *list_actions
    create_reservation *poll_reservation *list_reservation_options *get_reservation_option
    send_reservation_message cancel_conversation *get_calendar_file *get_payment *get_pricing
    register_agent confirm_enquiry create_payment_link update_consents";
const DINER: &str =
    "*get_profile update_profile *list_reservations *list_memberships *list_saved_cards
    remove_saved_card pay_with_saved_card";
const BOOK: &str = "*list_venue_reservations create_webhook *list_webhooks delete_webhook
    *list_webhook_deliveries replay_webhook_delivery *get_ledger buy_credit";
const HOST: &str = "seat_walk_in block_tables unblock_tables stop_online_bookings
    resume_online_bookings *list_blocks *search_guests *get_guest
    update_guest *get_kitchen_sheet *list_marketing_consents *list_enquiries accept_request decline_request message_guest
    add_member remove_member *list_members *list_audit *get_service quote_wait merge_guests *get_report
    dismiss_messages *list_stranded_reservations cancel_stranded_reservations
    keep_stranded_reservations *list_charges close_area request_payment withdraw_payment_request
    *get_group_report *list_archived_venues call_party mark_party plan_shift reopen_enquiry
    restore_messages";
const MANAGER: &str = "*get_venue_file update_venue invite_staff change_staff_role *list_staff create_key *list_keys rotate_key revoke_key
    *export_guest erase_guest refund_payment retry_refund";
const ADMIN: &str = "*list_mail *list_recent_searches apply_venues *list_unknown_orders settle_order void_charge grant_credit
    archive_venue reopen_venue delete_venue";

#[test]
fn each_kind_of_caller_reaches_exactly_its_operations() {
    let app = TestApp::new(ONE_TABLE);
    let key = |scope| app.key(json!({"scope": scope}));
    let reading_diner = app.admit(Some(&app.token("ada@example.com", json!({"read_only": true}))));
    let callers = [
        (app.admit(None).unwrap(), vec![ANYONE], false),
        (app.diner("ada@example.com"), vec![ANYONE, DINER], false),
        (reading_diner.unwrap(), vec![ANYONE, DINER, "*disconnect"], true),
        (key("book"), vec![ANYONE, BOOK], false),
        (key("host"), vec![ANYONE, BOOK, HOST], false),
        (app.key(json!({"scope": "host", "read_only": true})), vec![ANYONE, BOOK, HOST], true),
        (key("manager"), vec![ANYONE, BOOK, HOST, MANAGER], false),
        (key("admin"), vec![ANYONE, BOOK, HOST, MANAGER, ADMIN], false),
        (key("admin").read_only(), vec![ANYONE, BOOK, HOST, MANAGER, ADMIN], true),
    ];
    assert_eq!(
        [ANYONE, DINER, BOOK, HOST, MANAGER, ADMIN].join(" ").split_whitespace().count(),
        actions().len()
    );
    for (caller, lists, only_reads) in callers {
        let names = lists.iter().flat_map(|list| list.split_whitespace());
        let allowed: Vec<_> =
            names.filter_map(|n| n.strip_prefix('*').or((!only_reads).then_some(n))).collect();
        let refusal = if caller.is_anonymous() { "unauthorized" } else { "forbidden" };
        for name in actions().iter().map(|action| action.spec.name) {
            let expected = if allowed.contains(&name) { "invalid_request" } else { refusal };
            assert_eq!(
                verdict(&app.call(&caller, name, json!({"surprise": 1}))),
                expected,
                "{name} by {caller:?}"
            );
        }
    }
}
