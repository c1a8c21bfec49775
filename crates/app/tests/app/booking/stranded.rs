//! Bookings that a forced change leaves the venue unable to serve.

use serde_json::{Value, json};

use crate::support::*;

const SATURDAY: &str = "2026-11-14T19:00";
const CLOSED: &str = "closures: [{ from: 2026-11-14 }]";
/// To 20:00 on Friday, an hour after the reminders are due.
const UNTIL_REMINDERS: i64 = 32 * 60;

fn at_v(app: &TestApp, name: &str, more: Value) -> Value {
    app.call(&app.host, name, merge(json!({"venue": "v"}), more)).unwrap()
}

fn stranded(app: &TestApp) -> Value {
    let listed = at_v(app, "list_stranded_reservations", json!({}));
    let listed = listed["reservations"].as_array().unwrap();
    assert_eq!(at_v(app, "get_service", json!({}))["stranded"], listed.len());
    listed.iter().map(|r| json!([r["confirmation_number"], r["stranded"]])).collect()
}

fn mail(app: &TestApp, made: &Value) -> Vec<String> {
    app.kinds_of_mail(app.get(made)["email"].as_str().unwrap())
}

#[test]
fn a_guest_whom_the_venue_cannot_serve_is_listed_and_not_reminded() {
    let rooms = "tables: [{ id: T1, max: 4, area: patio, accessible: true }, { id: T2, max: 2 }]";
    for (wishes, changed, reason) in [
        (json!({}), format!("{rooms}\n{CLOSED}"), "closed"),
        (json!({}), rooms.replace("max: 4", "max: 2"), "no_table"),
        (json!({"area": "patio"}), rooms.replace("area: patio, ", ""), "area_gone"),
        (json!({"needs": "wheelchair"}), rooms.replace(", accessible: true", ""), "access_gone"),
    ] {
        let app = TestApp::new(rooms);
        let made = app.book_with(&app.agent, SATURDAY, 4, wishes).unwrap();
        app.force_venue(&changed);
        app.manage(&made, json!({"notes": "Ring them"})).unwrap();
        app.advance(UNTIL_REMINDERS);
        assert_eq!(stranded(&app), json!([[made["confirmation_number"], reason]]));
        assert_eq!(mail(&app, &made), ["booked"], "{reason}");
    }
}

#[test]
fn a_booking_is_reminded_again_once_it_is_kept_or_moved_or_the_venue_reopens() {
    let remedies: [fn(&TestApp, &Value); 3] = [
        |app, made| {
            let one = json!({"confirmation_numbers": [made["confirmation_number"]]});
            at_v(app, "keep_stranded_reservations", one);
        },
        |app, made| {
            let earlier =
                json!({"date_time": "2026-11-14T18:00", "override": true, "notify": false});
            app.manage(made, earlier).unwrap();
        },
        |app, _| drop(app.apply(TWO_TABLES).unwrap()),
    ];
    for remedy in remedies {
        let app = TestApp::new(TWO_TABLES);
        let made = app.book(SATURDAY, 2).unwrap();
        app.force_venue(&format!("{TWO_TABLES}\n{CLOSED}"));
        remedy(&app, &made);
        app.advance(UNTIL_REMINDERS);
        assert_eq!(stranded(&app), json!([]));
        assert_eq!(mail(&app, &made), ["booked", "reminder"]);
    }
}

#[test]
fn one_step_cancels_and_tells_them_all_and_gives_their_deposits_back() {
    let app = TestApp::taking_cards(DEPOSIT);
    let paid = app.book_paying(&app.agent, "19:00", 2, "approved");
    let by_host = |time, more| {
        app.book_with(&app.host, time, 2, merge(json!({"override": true}), more)).unwrap()
    };
    let by_phone = by_host("16:00", json!({"email": null, "phone": "2125550123"}));
    let other_day = by_host(SATURDAY, json!({}));
    app.force_venue(&format!("{ONE_TABLE}\n{}\nclosures: [{{ from: {TODAY} }}]", DEPOSIT));

    let cancel =
        || at_v(&app, "cancel_stranded_reservations", json!({"text": "A pipe has burst."}));
    let [first, second] = [&by_phone, &paid].map(|made| &made["confirmation_number"]);
    assert_eq!(cancel(), json!({"cancelled": [first, second], "not_told": [first]}));
    assert_eq!(cancel(), json!({"cancelled": [], "not_told": []}));
    assert_eq!(app.charges(), ["prepayment 2000 succeeded", "refund 2000 succeeded"]);
    assert_eq!(mail(&app, &paid), ["booked", "cancelled", "message", "refunded"]);
    assert_eq!((&app.get(&paid)["fee"], stranded(&app)), (&Value::Null, json!([])));
    assert_eq!(app.get(&other_day)["state"], "confirmed");
}

#[test]
fn a_stranded_guest_pays_nothing_for_cancelling_or_for_not_coming() {
    let app = TestApp::taking_cards(DEPOSIT);
    let [absent, cancels] =
        ["16:00", "19:00"].map(|time| app.book_paying(&app.agent, time, 2, "approved"));
    app.force_venue(&format!("{ONE_TABLE}\n{}\nclosures: [{{ from: {TODAY} }}]", DEPOSIT));
    app.cancel(&cancels).unwrap();
    app.advance(5 * 60);
    app.mark(&absent, "no_show").unwrap();
    app.advance(60);
    assert_eq!(app.charges()[2..], ["refund 2000 succeeded"; 2]);
}

#[test]
fn a_change_strands_only_the_bookings_that_it_lists() {
    let closed = json!({"file": venue(&format!("{TWO_TABLES}\n{CLOSED}"))});
    for (action, params) in [("update_venue", closed), ("archive_venue", json!({"venue": "v"}))] {
        let app = TestApp::new(TWO_TABLES);
        let book = |time| number_of(&app.book_with(&app.host, time, 2, json!({})).unwrap());
        let numbers =
            [SATURDAY, "2026-11-14T17:00"].map(|time| book(time)["confirmation_number"].clone());
        let send = |listed: &[Value], force: bool| {
            app.admin(action, merge(params.clone(), json!({"may_strand": listed, "force": force})))
        };
        for (listed, force) in
            [(&numbers[..0], true), (&numbers[..1], true), (&numbers[..1], false)]
        {
            let refusal = send(listed, force).unwrap_err();
            assert_eq!(refusal["stranded"].as_array().unwrap().len(), 2, "{action}");
            assert_eq!(stranded(&app), json!([]));
        }
        send(&numbers, false).unwrap();
        assert_eq!(stranded(&app).as_array().unwrap().len(), 2);
    }
}
