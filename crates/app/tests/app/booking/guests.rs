//! The guest book.

use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::support::*;

fn zoe() -> Value {
    json!({"first_name": "Zoë", "last_name": "O’Neil", "email": "zoe@example.com", "phone": "2125550123"})
}

fn search(app: &TestApp, caller: &Caller, query: &str) -> Vec<Value> {
    let found = app.call(caller, "search_guests", json!({"query": query})).unwrap();
    found["guests"].as_array().unwrap().clone()
}

#[test]
fn typing_a_guests_email_neither_reads_nor_changes_their_record() {
    let app = TestApp::new(TWO_TABLES);
    let gpid = app.book_with(&app.host, "16:00", 2, zoe()).unwrap()["gpid"].clone();
    let private = json!({"gpid": gpid, "notes": "Critic", "allergies": ["sesame"]});
    let record = app.call(&app.host, "update_guest", private).unwrap();
    let typed = json!({"first_name": "Zoe", "last_name": "ONeil", "email": "ZOE@example.com"});
    let stranger = app.book_with(&app.agent, "19:00", 2, typed).unwrap();
    assert_eq!([&stranger["gpid"], &stranger["phone"]], [&json!(null); 2]);
    assert_eq!((&stranger["first_name"], &stranger["allergies"]), (&json!("Zoe"), &json!([])));
    assert_eq!(app.get(&stranger)["gpid"], gpid);
    assert_eq!(app.call(&app.host, "get_guest", json!({"gpid": gpid})).unwrap(), record);
}

#[test]
fn a_host_books_a_known_guest_with_their_allergies() {
    let app = TestApp::new(TWO_TABLES);
    let first = app.book_with(&app.host, "16:00", 2, zoe()).unwrap();
    let gpid = json!({"gpid": first["gpid"]});
    app.mark(&first, "seated").unwrap();
    let updated =
        app.call(&app.host, "update_guest", merge(gpid.clone(), json!({"allergies": "sesame"})));
    assert_eq!(updated.unwrap()["visits"], 1);
    let params = merge(gpid, json!({"venue": "v", "date_time": at("20:00"), "party_size": 2}));
    let second = app.call(&app.host, "book_reservation", params.clone()).unwrap();
    assert_eq!((&second["first_name"], &second["allergies"]), (&json!("Zoë"), &json!(["sesame"])));
    assert_eq!(verdict(&app.call(&app.agent, "book_reservation", params)), "forbidden");
}

#[test]
fn guests_are_found_however_their_details_are_typed() {
    let app = TestApp::new(TWO_TABLES);
    app.book_with(&app.agent, "16:00", 2, zoe()).unwrap();
    app.book("16:00", 2).unwrap();
    for query in ["zoe", "O'NEIL", "oneil zo", "Zoe@Example.com", "(212) 555-0123", "+12125550123"]
    {
        assert_eq!(search(&app, &app.host, query).len(), 1, "{query}");
    }
    for query in ["%", "_", "' OR 1=1 --", "oe@example.com"] {
        assert_eq!(search(&app, &app.host, query).len(), 0, "{query}");
    }
}

#[test]
fn two_people_who_share_a_phone_stay_two_guests() {
    let app = TestApp::new(TWO_TABLES);
    let gpid =
        |time, more| app.book_with(&app.host, time, 2, merge(zoe(), more)).unwrap()["gpid"].clone();
    let first = gpid("16:00", json!({}));
    assert_eq!(gpid("18:00", json!({"email": null})), first);
    assert_ne!(gpid("20:00", json!({"email": "sam@example.com"})), first);
}

#[test]
fn only_venues_in_one_group_share_guests() {
    let app = TestApp::new(&format!("{ONE_TABLE}\ngroup: family"));
    let gpid = app.book_with(&app.host, "16:00", 2, zoe()).unwrap()["gpid"].clone();
    for (key, group, shares) in [("sister", "family", true), ("rival", "other", false)] {
        app.apply(&format!("{ONE_TABLE}\nkey: {key}\ngroup: {group}")).unwrap();
        let host = app.key(json!({"scope": "host", "venues": [key]}));
        assert_eq!(search(&app, &host, "zoe").len(), usize::from(shares));
        for name in ["get_guest", "update_guest"] {
            assert_eq!(app.call(&host, name, json!({"gpid": gpid})).is_ok(), shares);
        }
        let by_id = app.book_with(&host, "20:00", 2, json!({"venue": key, "gpid": gpid}));
        assert_eq!(verdict(&by_id), if shares { "ok" } else { "not_found" });
        let typed = app.book_with(&host, "16:00", 2, merge(zoe(), json!({"venue": key}))).unwrap();
        assert_eq!(typed["gpid"] == gpid, shares);
    }
}

#[test]
fn guests_are_found_by_a_whole_tag_in_any_case_a_page_at_a_time() {
    let app = TestApp::new(TWO_TABLES);
    let tags = ["Habitué", "habitués", "critic, HABITUÉ", "100%", "", "habitué"];
    let tagged = |(n, tags): (usize, &str)| {
        let guest = json!({"last_name": format!("Guest{n}"), "email": format!("g{n}@example.com")});
        let made = app.book_with(&app.host, &format!("2026-11-2{n}T19:00"), 2, guest).unwrap();
        app.call(&app.host, "update_guest", json!({"gpid": made["gpid"], "tags": tags})).unwrap();
        made["gpid"].clone()
    };
    let gpids: Vec<_> = tags.into_iter().enumerate().map(tagged).collect();
    let find = |params: Value| {
        let found = app.call(&app.host, "search_guests", params).unwrap();
        let gpids = found["guests"].as_array().unwrap().iter().map(|guest| guest["gpid"].clone());
        (gpids.collect::<Value>(), found["next_cursor"].clone())
    };
    let (first, cursor) = find(json!({"tag": "habituÉ", "limit": 2}));
    assert_eq!(first, json!([gpids[0], gpids[2]]));
    let rest = find(json!({"tag": "habituÉ", "limit": 2, "cursor": cursor}));
    assert_eq!(rest, (json!([gpids[5]]), Value::Null));
    assert_eq!(find(json!({"tag": "habitué", "query": "Guest2"})).0, json!([gpids[2]]));
    assert_eq!(find(json!({"tag": "%"})).0, json!([]));

    app.admin(
        "apply_venues",
        json!({"venues": [merge(venue(ONE_TABLE), json!({"key": "w", "rid": 77}))]}),
    )
    .unwrap();
    let neighbour = app.key(json!({"scope": "host", "venues": ["w"]}));
    let seen = app.call(&neighbour, "search_guests", json!({"tag": "critic"})).unwrap();
    assert_eq!(seen["guests"], json!([]));
}
