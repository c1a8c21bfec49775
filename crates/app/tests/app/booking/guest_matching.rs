//! One record is one person, whichever addresses they use and whoever else uses them.

use serde_json::{Value, json};

use crate::support::*;

const HOME: &str = "ada@example.com";
const WORK: &str = "ada@work.example";
const PHONE: &str = "+12125550123";

pub(crate) fn person(first: &str, last: &str, email: &str, phone: &str) -> Value {
    json!({"first_name": first, "last_name": last, "email": email, "phone": phone})
}

pub(crate) fn ada() -> Value {
    person("Ada", "Lovelace", HOME, PHONE)
}

impl TestApp {
    /// Books on a day that nobody else has, and gives the booking as the owner sees it.
    pub(crate) fn book_again(&self, who: Value) -> Value {
        let venue = who.get("venue").cloned().unwrap_or("v".into());
        let listed = self.admin("list_venue_reservations", json!({"venue": venue, "limit": 1000}));
        let days = listed.unwrap()["reservations"].as_array().unwrap().len() as i32;
        let day = jiff::civil::date(2026, 11, 13) + jiff::Span::new().days(days);
        let params = merge(booking(&format!("{day}T19:00"), 2), who);
        // The override lets a host leave out part of the name.
        self.admin("book_reservation", merge(params, json!({"override": true}))).unwrap()
    }

    fn gpid(&self, who: Value) -> Value {
        self.book_again(who)["gpid"].clone()
    }
}

#[test]
fn a_booking_and_an_import_agree_on_who_is_a_known_guest() {
    for (first, last, email, phone, is_ada) in [
        ("Bob", "Stone", "", PHONE, false),
        ("Bob", "Lovelace", HOME, "", false),
        ("Bob", "Lovelace", HOME, PHONE, false),
        ("Ada", "Lovelace", WORK, PHONE, false),
        ("Ada", "Lovelace", "", "+12125550199", false),
        ("ADA", "love-lace", "ADA@example.com", "", true),
        ("Adá", "Lovelace", "", PHONE, true),
        ("Lovelace", "Ada", HOME, "+12125550199", true),
        ("", "Lovelace", "", PHONE, true),
        ("", "Ada Lovelace", "", PHONE, true),
        ("A.", "Lovelace", HOME, "", true),
        ("B.", "Lovelace", HOME, "", false),
    ] {
        let (booked, imported) = (TestApp::new(TWO_TABLES), TestApp::new(TWO_TABLES));
        let case = format!("{first},{last},{email},{phone}");
        let known = booked.gpid(ada());
        assert_eq!(booked.gpid(person(first, last, email, phone)) == known, is_ada, "{case}");
        imported.gpid(ada());
        let added = imported.import(format!("First name,Last name,Email,Phone\n{case}"))[1];
        assert_eq!(added == 0, is_ada, "{case}");
    }
}

#[test]
fn names_that_only_sound_alike_are_two_people() {
    let app = TestApp::new(TWO_TABLES);
    let [one, other, again] =
        ["伟", "威", "伟"].map(|first| app.gpid(person(first, "张", "", PHONE)));
    assert_eq!((one == other, one == again), (false, true));
}

#[test]
fn part_of_a_name_is_never_a_guess_between_two_people() {
    let app = TestApp::new(TWO_TABLES);
    let [short, ada, bob] =
        ["", "Ada", "Bob"].map(|first| app.gpid(person(first, "Lovelace", "", PHONE)));
    assert_eq!((ada == short, bob == short), (true, false));
    assert_eq!(app.gpid(person("Ada", "Lovelace", "", PHONE)), ada);

    let [tom, ann, either] =
        ["Tom", "Ann", ""].map(|first| app.gpid(person(first, "Lee", "", "+12125550141")));
    assert!(either != tom && either != ann);
}

#[test]
fn a_guest_is_found_among_the_many_whom_a_hotel_books_for() {
    let app = TestApp::new(TWO_TABLES);
    let rows: String = (0..80).map(|n| format!("Guest,No{n},desk@hotel.example\n")).collect();
    assert_eq!(app.import(format!("First name,Last name,Email\n{rows}")), [0, 80]);
    // On PostgreSQL, an import's ids may skip some.
    let [last, renamed] = ["No79", "No69"].map(|name| {
        app.admin("search_guests", json!({"query": name})).unwrap()["guests"][0]["gpid"].take()
    });
    assert_eq!(app.gpid(person("Guest", "No79", "desk@hotel.example", "")), last);
    assert_eq!(app.gpid(person("no79", "GUEST", "desk@hotel.example", "")), last);
    assert_ne!(app.gpid(person("", "No79", "desk@hotel.example", "")), last);

    app.admin("update_guest", json!({"gpid": renamed, "last_name": "Renamed"})).unwrap();
    for last in ["No69", "Renamed"] {
        assert_eq!(app.gpid(person("Guest", last, "desk@hotel.example", "")), renamed);
    }
}

#[test]
fn a_guest_is_found_by_a_second_phone_that_many_have_given() {
    let app = TestApp::new(TWO_TABLES);
    let rows: String = (0..80).map(|n| format!("Guest,No{n},{PHONE}\n")).collect();
    assert_eq!(app.import(format!("First name,Last name,Phone\n{rows}")), [0, 80]);
    let gpid = app.gpid(person("Ada", "Lovelace", HOME, "+12125550199"));
    assert_eq!(app.gpid(ada()), gpid);
    assert_eq!(app.gpid(person("Ada", "Lovelace", "", PHONE)), gpid);
    app.admin("update_guest", json!({"gpid": gpid, "last_name": "King"})).unwrap();
    assert_eq!(app.gpid(person("Ada", "King", "", PHONE)), gpid);
}

#[test]
fn an_address_that_a_booking_gave_finds_the_guest_but_is_not_put_on_their_record() {
    let app = TestApp::new(TWO_TABLES);
    let gpid = app.gpid(person("Ada", "Lovelace", HOME, ""));
    let record = app.admin("get_guest", json!({"gpid": gpid}));
    assert_eq!(app.gpid(ada()), gpid);
    assert_eq!(app.gpid(person("Ada", "Lovelace", "", PHONE)), gpid);
    assert_eq!(app.admin("get_guest", json!({"gpid": gpid})), record);
}

#[test]
fn a_merged_guest_keeps_every_name_and_address_and_no_duplicate_comes_back() {
    let app = TestApp::new(TWO_TABLES);
    let work = || person("Augusta", "King", WORK, "+12125550199");
    let (gpid, duplicate) = (app.gpid(ada()), app.gpid(work()));
    let merged = app.admin("merge_guests", json!({"gpid": gpid, "duplicate": duplicate})).unwrap();
    assert_eq!(
        ["email", "other_names", "other_emails", "other_phones", "notes"].map(|name| &merged[name]),
        [
            &json!(HOME),
            &json!(["Augusta King"]),
            &json!([WORK]),
            &json!(["+12125550199"]),
            &json!("")
        ]
    );
    for who in [work(), person("Ada", "Lovelace", WORK, ""), person("", "King", "", "2125550199")] {
        assert_eq!(app.gpid(who), gpid);
    }
    assert_eq!(app.import(format!("Name,Email\nAugusta King,{WORK}")), [0, 0]);
    for query in [WORK, "555-0199", "augusta", ""] {
        let found = app.admin("search_guests", json!({"query": query})).unwrap();
        assert_eq!(found["guests"].as_array().unwrap().len(), 1, "{query}");
    }
}

#[test]
fn a_host_edits_a_guests_other_addresses_and_a_changed_name_is_still_theirs() {
    let app = TestApp::new(TWO_TABLES);
    let gpid = app.gpid(ada());
    let update = |more| app.admin("update_guest", merge(json!({"gpid": gpid}), more));
    let more =
        json!({"last_name": "King", "other_emails": [WORK, HOME], "other_phones": "212 555 0199"});
    let guest = update(more).unwrap();
    assert_eq!(
        ["other_names", "other_emails", "other_phones"].map(|name| &guest[name]),
        [&json!(["Ada Lovelace"]), &json!([WORK]), &json!(["+12125550199"])]
    );
    assert_eq!(app.gpid(ada()), gpid);
    assert_eq!(update(json!({"other_phones": ["12"]})).unwrap_err()["field"], "other_phones");
    assert_eq!(
        verdict(&update(json!({"notes": "x", "expected_revision": 1}))),
        "revision_conflict"
    );
    update(json!({"other_emails": [], "expected_revision": guest["revision"]})).unwrap();
    assert_ne!(app.gpid(person("Ada", "King", WORK, "")), gpid);
}

/// A booking, a request and a conversation, each with its mail.
fn leave_traces(app: &TestApp, who: &Value, time: &str) -> Value {
    let made = app.book_with(&app.agent, time, 2, who.clone()).unwrap();
    app.call(&app.agent, "request_reservation", merge(booking("21:00", 2), who.clone())).unwrap();
    let diner = json!({
        "first_name": who["first_name"], "last_name": who["last_name"],
        "email": who["email"], "phone_number": who["phone"],
    });
    app.call(&app.agent, "create_reservation", json!({"diner": diner, "request": "Dinner"}))
        .unwrap();
    app.get(&made)
}

#[test]
fn exporting_and_erasing_one_person_leaves_another_who_has_the_same_addresses() {
    let names = |first| json!({"first_name": first, "last_name": "Lovelace"});
    for by in ["gpid", "email", "phone"] {
        let app = TestApp::new(&format!("{TWO_TABLES}\nmemberships: [{{ id: club, name: Club }}]"));
        let hers = leave_traces(&app, &ada(), "19:00");
        let his = leave_traces(&app, &merge(ada(), names("Bob")), "19:00");
        app.admin("add_member", json!({"venue": "v", "membership": "club", "email": HOME}))
            .unwrap();
        app.run_due_jobs();
        let bob = merge(json!({"email": HOME}), names("Bob"));
        let all_of_bob = || app.admin("export_guest", bob.clone()).unwrap();
        let (before, mut who) = (all_of_bob(), json!({by: hers[by]}));
        if by != "gpid" {
            let refusal = app.admin("erase_guest", who.clone()).unwrap_err();
            assert!(refusal["message"].as_str().unwrap().contains("Ada Lovelace, Bob Lovelace"));
            who = merge(who, names("Ada"));
        }
        let all = app.admin("export_guest", who.clone()).unwrap();
        assert!(!all.to_string().contains("Bob"), "{by}: {all}");
        assert_eq!(all["enquiries"].as_array().unwrap().len(), 1, "{by}");

        app.admin("erase_guest", merge(who, json!({"cancel_upcoming": true}))).unwrap();
        assert_eq!((app.get(&his), &app.get(&hers)["email"]), (his, &Value::Null));
        let after = all_of_bob();
        for list in ["guests", "reservations", "enquiries", "conversations", "deliveries"] {
            assert!(!before[list].as_array().unwrap().is_empty(), "{by} {list}");
            let kept = after[list].as_array().unwrap();
            assert!(
                before[list].as_array().unwrap().iter().all(|one| kept.contains(one)),
                "{by} {list}"
            );
        }
        assert_eq!(after["memberships"].as_array().unwrap().len(), 1, "{by}");
    }
}

#[test]
fn erasing_a_merged_guest_by_one_address_reaches_what_is_under_the_other() {
    let app = TestApp::new(TWO_TABLES);
    let work = person("Ada", "Lovelace", WORK, "+12125550199");
    let (gpid, duplicate) = (app.gpid(ada()), app.gpid(work.clone()));
    app.call(&app.agent, "request_reservation", merge(booking("21:00", 2), work)).unwrap();
    app.admin("merge_guests", json!({"gpid": gpid, "duplicate": duplicate})).unwrap();
    app.admin("erase_guest", json!({"email": HOME, "cancel_upcoming": true})).unwrap();
    let left = app.admin("export_guest", json!({"email": WORK})).unwrap();
    for list in ["guests", "reservations", "enquiries", "deliveries"] {
        assert_eq!(left[list], json!([]), "{list}");
    }
}

#[test]
fn a_second_email_or_phone_in_an_imported_row_is_the_guests_too() {
    let app = TestApp::new(TWO_TABLES);
    app.import(format!("Name,Email,Phone,Mobile\nAda Lovelace,{HOME},{PHONE},212 555 0199"));
    assert_eq!(app.gpid(person("Ada", "Lovelace", "", "+12125550199")), "gp_1");
    let guest = app.admin("get_guest", json!({"gpid": "gp_1"})).unwrap();
    assert_eq!(guest["other_phones"], json!(["+12125550199"]));
}

#[test]
fn erasing_a_guest_ends_their_payment_link_and_not_that_of_another_with_their_email() {
    let app = TestApp::taking_cards(DEPOSIT);
    let gpid = app.gpid(ada());
    let [hers, his] = [("16:00", "Ada"), ("19:00", "Bob")].map(|(time, first)| {
        let who = merge(ada(), json!({"first_name": first}));
        app.book_with(&app.agent, time, 2, who).unwrap_err()
    });
    app.admin("erase_guest", json!({"gpid": gpid, "cancel_upcoming": true})).unwrap();
    assert_eq!(verdict(&app.pay(&hers, "approved")), "not_found");
    assert_eq!(app.pay(&his, "approved").unwrap()["state"], "done");
}
