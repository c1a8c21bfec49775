//! Who may do what, how often, and the record of it.

use maitre_app::flush_audit;
use maitre_identity::issue_token;
use maitre_runtime::{Actor, Code};
use serde_json::json;

use crate::support::*;

#[test]
fn a_reservation_that_is_not_yours_does_not_exist() {
    let app = TestApp::new(ONE_TABLE);
    app.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let party = app.book("19:00", 2).unwrap();
    let others = [json!({"scope": "book"}), json!({"scope": "host", "venues": ["w"]})];
    for stranger in others.map(|key| app.key(key)).into_iter().chain(app.admit(None)) {
        let period = json!({"venue": "v", "party_size": 2, "start_date_time": at("19:00")});
        let tries = [
            ("get_reservation", json!({})),
            ("get_reservation", json!({"manage_token": "manage_guess"})),
            ("modify_reservation", json!({"state": "seated"})),
            ("cancel_reservation", json!({})),
            ("get_availability", period),
        ];
        for (name, more) in tries {
            let real = app.on(&stranger, name, &party, more.clone()).unwrap_err();
            let unreal =
                app.on(&stranger, name, &json!({"confirmation_number": 5}), more).unwrap_err();
            assert_eq!(
                (&real["code"], &real["message"]),
                (&json!("not_found"), &unreal["message"])
            );
        }
        let listed = app.call(&stranger, "list_venue_reservations", json!({"venue": "v"}));
        assert!(listed.is_err() || listed.unwrap()["reservations"] == json!([]));
    }
    assert_eq!(app.get(&party)["revision"], 1);
}

#[test]
fn a_manage_token_opens_one_reservation_and_no_staff_fields() {
    let app = TestApp::new(TWO_TABLES);
    let nobody = app.admit(None).unwrap();
    let [mine, other] = [(); 2].map(|()| app.book_with(&nobody, "19:00", 2, json!({})).unwrap());
    app.manage(&mine, json!({"notes": "Tips badly"})).unwrap();
    let token = json!({"manage_token": mine["manage_token"]});
    let seen = app.on(&nobody, "get_reservation", &mine, token.clone()).unwrap();
    assert_eq!([&seen["notes"], &seen["gpid"], &seen["manage_token"]], [&json!(null); 3]);
    assert_eq!(verdict(&app.on(&nobody, "get_reservation", &other, token.clone())), "not_found");
    let staff = [json!({"state": "seated"}), json!({"tables": ["T2"]}), json!({"override": true})];
    for field in staff.into_iter().chain([json!({"duration_minutes": 600}), json!({"notes": ""})]) {
        let outcome = app.on(&nobody, "modify_reservation", &mine, merge(token.clone(), field));
        assert_eq!(verdict(&outcome), "forbidden");
    }
    assert_eq!(verdict(&app.on(&nobody, "cancel_reservation", &mine, token)), "ok");
}

#[test]
fn a_key_for_one_venue_cannot_write_at_another() {
    let app = TestApp::new(ONE_TABLE);
    app.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    assert_eq!(verdict(&app.book_with(&app.host, "19:00", 2, json!({"venue": "w"}))), "forbidden");
    let tables =
        |key| app.call(&app.host, "get_venue", json!({"venue": key})).unwrap()["tables"].clone();
    assert!(tables("v").is_array() && tables("w").is_null());
}

#[test]
fn a_caller_with_no_key_cannot_empty_the_room() {
    let tables: Vec<_> = (0..12).map(|n| json!({"id": format!("T{n}"), "max": 4})).collect();
    let app = TestApp::new(&format!("tables: {}", json!(tables)));
    let nobody = app.admit(None).unwrap();
    let hold = json!({"venue": "v", "date_time": at("19:00"), "party_size": 2});
    let holds = [(); 5].map(|()| app.call(&nobody, "create_hold", hold.clone()));
    assert_eq!(holds.each_ref().map(verdict), ["ok", "ok", "ok", "ok", "rate_limited"]);
    let bookings = [(); 5].map(|()| app.book_with(&nobody, "19:00", 2, json!({})));
    assert_eq!(bookings.each_ref().map(verdict), ["ok", "ok", "ok", "ok", "confirmation_required"]);
    let ada = json!({"email": "ada@example.com"});
    let tomorrow = app.book_with(&nobody, "2026-11-13T19:00", 2, ada).unwrap();
    let move_back = |token: &str| {
        let back = json!({"manage_token": token, "date_time": at("19:00")});
        verdict(&app.on(&nobody, "modify_reservation", &tomorrow, back)).to_owned()
    };
    assert_eq!(move_back(tomorrow["manage_token"].as_str().unwrap()), "rate_limited");
    let mailed = app.in_last_mail("ada@example.com", "/manage/");
    assert_eq!(move_back(mailed.split_once('/').unwrap().1), "ok");
    assert_eq!(verdict(&app.book("19:00", 2)), "ok");
}

#[test]
fn tokens_expire_and_end_with_their_key() {
    let app = TestApp::new(ONE_TABLE);
    let key = app.admin("create_key", json!({"scope": "host"})).unwrap();
    let id = key["id"].as_str().unwrap();
    let issue = |id: &str, secret: &str| {
        let caller = app.admit(Some(secret))?;
        app.runtime
            .block_on(issue_token(&app.maitre, &Actor { caller, ..app.actor() }, id, secret))
            .map(|t| t.access_token)
    };
    let works = |secret: &str| app.admit(Some(secret)).is_ok_and(|caller| caller.is_host());
    let secret = key["key"].as_str().unwrap();
    assert!(issue("key_other", secret).is_err());
    let token = issue(id, secret).unwrap();
    assert!(works(&token) && issue(id, &token).is_err());
    app.advance(60);
    assert!(!works(&token));
    let token = issue(id, secret).unwrap();
    let rotated = app.admin("rotate_key", json!({"id": id})).unwrap();
    let new_secret = rotated["key"].as_str().unwrap();
    assert!(!works(secret) && !works(&token) && works(new_secret));
    let token = issue(id, new_secret).unwrap();
    app.admin("revoke_key", json!({"id": id})).unwrap();
    assert!(!works(new_secret) && !works(&token));
}

#[test]
fn each_caller_has_its_own_rate_limit_which_resets() {
    let app = TestApp::new(ONE_TABLE);
    let key = app.admin("create_key", json!({"scope": "book"})).unwrap();
    let node = app.second_node(Some(2));
    let admit = |bearer, address: &str| {
        app.runtime.block_on(node.admit(bearer, (address.parse().unwrap(), ""), "t"))
    };
    for (bearer, addresses) in [
        (key["key"].as_str(), ["192.0.2.1"; 3]),
        (None, ["2001:db8::1", "2001:db8::2", "2001:db8::3"]),
    ] {
        let [first, second, third] = addresses.map(|address| admit(bearer, address));
        assert_eq!([first, second].map(|admission| admission.quota.unwrap().remaining), [1, 0]);
        let refusal = third.caller.unwrap_err();
        assert_eq!(
            (refusal.code, refusal.details.retry_after_seconds),
            (Code::RateLimited, Some(60))
        );
    }
    assert!(admit(None, "192.0.2.1").caller.is_ok());
    app.advance(1);
    assert!(admit(key["key"].as_str(), "192.0.2.1").caller.is_ok());
}

#[test]
fn writes_private_reads_and_refusals_are_audited() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book("19:00", 2).unwrap();
    app.get(&party);
    app.change(&party, json!({"party_size": 9})).unwrap_err();
    app.offers("19:00", 2);
    app.runtime.block_on(flush_audit(&app.maitre));
    let params = json!({"subject": "100001", "fields": "operation,outcome"});
    let expected = [
        ("modify_reservation", "slot_unavailable"),
        ("get_reservation", "ok"),
        ("book_reservation", "ok"),
    ];
    let expected =
        expected.map(|(operation, outcome)| json!({"operation": operation, "outcome": outcome}));
    assert_eq!(
        app.call(&app.host, "list_audit", params.clone()).unwrap()["entries"],
        json!(expected)
    );
    app.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let rival = app.key(json!({"scope": "host", "venues": ["w"]}));
    assert_eq!(app.call(&rival, "list_audit", params).unwrap()["entries"], json!([]));
    let searches = app.admin("list_recent_searches", json!({})).unwrap();
    assert_eq!(searches["entries"][0]["operation"], "get_availability");
}
