//! Where leaving a field out means "all", a blank is refused.

use maitre_app::action_named;
use serde_json::json;

use crate::support::*;

/// Each is an action and one of its fields.
pub(crate) const REFUSE_A_BLANK: [(&str, &str); 10] = [
    ("create_key", "venues"),
    ("create_key", "read_only"),
    ("start_connection", "read_only"),
    ("invite_staff", "venues"),
    ("revoke_key", "venues"),
    ("create_webhook", "venue"),
    ("create_webhook", "events"),
    ("cancel_stranded_reservations", "confirmation_numbers"),
    ("refund_payment", "amount_minor"),
    ("dismiss_messages", "up_to"),
];

#[test]
fn no_blank_stands_for_all() {
    let app = TestApp::new(ONE_TABLE);
    let blanks = json!(["", " ", [""], [" ", ""], [null], ",", "[,]", "[\"\"]", "\"\"", ["[]"]]);
    for (action, field) in REFUSE_A_BLANK {
        for blank in blanks.as_array().unwrap() {
            let mut params = action_named(action).unwrap().example();
            params.insert(field.into(), blank.clone());
            let error = app.admin(action, params.into()).unwrap_err();
            assert!(error["field"].as_str().unwrap().starts_with(field), "{action} with {blank}");
        }
    }
}

#[test]
fn null_and_an_empty_list_still_do() {
    let app = TestApp::new(ONE_TABLE);
    for all in [json!(null), json!("null"), json!([]), json!("[]")] {
        let key = app.admin("create_key", json!({"scope": "host", "venues": all})).unwrap();
        assert_eq!(key["venues"], json!(null));
    }
}

#[test]
fn a_blank_erases_nobody_else() {
    let app = TestApp::new(ONE_TABLE);
    for (time, name) in [("17:00", "Ada"), ("20:00", "Bob")] {
        let guest = json!({"first_name": name, "last_name": "Ray", "email": "home@example.com"});
        app.book_with(&app.host, time, 2, guest).unwrap();
    }
    let blank = json!({"gpid": "", "email": "", "phone": "", "first_name": "", "last_name": ""});
    for given in [json!({}), json!({"email": "home@example.com"})] {
        let params = merge(merge(blank.clone(), given), json!({"cancel_upcoming": true}));
        assert_eq!(verdict(&app.admin("erase_guest", params)), "invalid_request");
    }
}
