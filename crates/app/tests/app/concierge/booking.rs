//! From a summary to a booking, a change and a cancellation.

use super::*;

#[test]
fn one_sentence_and_two_messages_book_a_table_and_tell_the_kitchen() {
    let app = town(&format!("{ONE_TABLE}\ncuisine: Italian"));
    let talk =
        app.begin("Italian, two people, Friday at 7, vegetarian options. I am allergic to peanuts");
    let talk = app.say(&talk, "the first one at 8");
    let prompt = &talk["turn"]["confirmation_prompt"];
    assert_eq!(
        (&prompt["date_time"], &prompt["party_size"]),
        (&json!("2026-11-13T20:00"), &json!(2))
    );
    assert!(app.list(json!({})).is_empty() && !app.offers("2026-11-13T20:00", 2));
    let talk = app.say(&talk, "Yes please");
    assert_eq!(stage(&talk), ["confirmed", "confirmation"]);
    let [booked] = &app.list(json!({}))[..] else { panic!() };
    assert_eq!(
        talk["turn"]["confirmation"]["confirmation_number"],
        booked["confirmation_number"].to_string()
    );
    assert_eq!(
        json!([booked["allergies"], booked["dietary"], booked["phone"]]),
        json!([["peanuts"], ["vegetarian"], "+12125550123"])
    );
    let token = talk["turn"]["confirmation"]["manage_url"].as_str().unwrap().rsplit('/').next();
    let stranger = app.admit(None).unwrap();
    app.on(&stranger, "get_reservation", booked, json!({"manage_token": token})).unwrap();
}

#[test]
fn nothing_but_a_plain_yes_to_the_current_summary_books() {
    let app = town(ONE_TABLE);
    let replies = [
        "no",
        "maybe",
        "yes, but at 8",
        "yes if it is quiet",
        "yes for 3",
        "is that a yes?",
        "hold on",
        "yes, tomorrow",
    ];
    for reply in replies {
        let talk = app.say(&app.summary(), reply);
        assert_eq!(app.book_in_brief(), json!([]), "{reply}");
        assert_eq!(app.end(&talk, json!({})).unwrap()["status"], "cancelled");
        assert!(app.offers("19:00", 2), "{reply} left a hold");
    }
    let talk = app.say(&app.begin("Two of us tonight at 7"), "yes");
    assert_eq!((stage(&talk), app.book_in_brief()), (["confirmation_required"; 2], json!([])));
    app.say(&app.say(&talk, "yes, but at 8"), "yes");
    assert_eq!(app.book_in_brief(), json!([["20:00", 2, "confirmed"]]));
}

#[test]
fn yeses_at_once_on_two_nodes_make_one_booking() {
    let app = town(TWO_TABLES);
    let (yes, nodes) =
        (message(&app.summary(), "yes"), [app.maitre.clone(), app.second_node(None)]);
    let sent = (0..8).map(|n| {
        call(
            nodes[n % 2].clone(),
            app.agent.clone(),
            "send_reservation_message".into(),
            yes.clone(),
        )
    });
    let outcomes =
        app.runtime.block_on(async { tokio::task::JoinSet::from_iter(sent).join_all().await });
    let mut verdicts: Vec<_> = outcomes.iter().map(verdict).collect();
    verdicts.sort_unstable();
    assert_eq!(verdicts, [vec!["ok"], vec!["revision_conflict"; 7]].concat());
    assert_eq!(app.book_in_brief(), json!([["19:00", 2, "confirmed"]]));
}

#[test]
fn a_repeated_message_is_replayed_and_a_stale_one_changes_nothing() {
    let app = town(TWO_TABLES);
    let summary = app.summary();
    let yes = merge(message(&summary, "yes"), json!({"idempotency_key": "k"}));
    let [first, second] =
        [(); 2].map(|()| app.call(&app.agent, "send_reservation_message", yes.clone()).unwrap());
    assert_eq!(second, merge(first.clone(), json!({"replayed": true})));
    assert_eq!(verdict(&app.end(&summary, json!({}))), "revision_conflict");
    assert_eq!(app.poll(&summary), first);
    assert_eq!(app.book_in_brief(), json!([["19:00", 2, "confirmed"]]));
}

#[test]
fn a_lapsed_hold_is_taken_again_if_the_time_is_free_and_otherwise_gives_new_options() {
    let app = town(ONE_TABLE);
    let talk = app.summary();
    app.advance(6);
    let talk = app.say(&talk, "yes");
    assert_eq!(app.book_in_brief(), json!([["19:00", 2, "confirmed"]]));
    app.end(&talk, json!({})).unwrap();
    let talk = app.summary();
    app.advance(6);
    app.book("19:00", 3).unwrap();
    let talk = app.say(&talk, "yes");
    assert_eq!(stage(&talk), ["active", "options"]);
    let times = talk["turn"]["options"][0]["available_times"].as_array().unwrap();
    assert!(times.iter().all(|time| app.offers(time["date_time"].as_str().unwrap(), 2)));
    assert_eq!(app.book_in_brief(), json!([["19:00", 2, "cancelled"], ["19:00", 3, "confirmed"]]));
}

#[test]
fn a_booking_outlives_a_restart_and_its_search_and_changes_only_on_a_yes() {
    let mut app = town(ONE_TABLE);
    let (idle, talk) = (app.begin("Two tonight at 9"), app.say(&app.summary(), "yes"));
    app.restart(Default::default());
    app.advance(120);
    app.run_due_jobs();
    let late = app.call(&app.agent, "send_reservation_message", message(&idle, "the first"));
    assert_eq!(verdict(&late), "invalid_transition");
    let talk = app.say(&talk, "Can we make it 7:30, for three people?");
    assert_eq!(app.book_in_brief(), json!([["19:00", 2, "confirmed"]]));
    let talk = app.say(&talk, "yes");
    assert_eq!(app.book_in_brief(), json!([["19:30", 3, "confirmed"]]));
    let talk = app.say(&app.say(&talk, "please cancel it"), "no");
    assert_eq!(stage(&talk), ["confirmed", "confirmation"]);
    let talk = app.say(&app.say(&talk, "please cancel it"), "yes");
    assert_eq!(stage(&talk), ["cancelled", "cancellation"]);
    assert_eq!(app.book_in_brief(), json!([["19:30", 3, "cancelled"]]));
}

#[test]
fn reading_shows_what_other_doors_did() {
    let app = town(ONE_TABLE);
    let talk = app.say(&app.summary(), "yes");
    let booked = app.list(json!({})).remove(0);
    app.manage(&booked, json!({"date_time": at("21:00")})).unwrap();
    assert_eq!(app.poll(&talk)["turn"]["confirmation"]["date_time"], at("21:00"));
    app.mark(&booked, "cancelled").unwrap();
    assert_eq!(stage(&app.poll(&talk)), ["cancelled", "cancellation"]);
}

#[test]
fn a_fee_is_in_the_summary_and_is_never_charged_unasked() {
    let app = town(&format!(
        "{ONE_TABLE}\ncancellation: {{ free_until_hours: 24, from_party_size: 1, fee_per_person: 10 }}"
    ));
    let summary = app.summary();
    assert!(summary["turn"]["message"].as_str().unwrap().contains("costs 20.00 USD"));
    let talk = app.say(&summary, "yes");
    assert_eq!(verdict(&app.end(&talk, json!({}))), "fee_due");
    assert_eq!(app.end(&talk, json!({"accept_fee": 2000})).unwrap()["status"], "cancelled");
    assert_eq!(app.list(json!({}))[0]["fee"]["amount_minor"], 2000);
}

#[test]
fn another_key_cannot_use_a_conversation() {
    let app = town(ONE_TABLE);
    let (other, yes) = (app.key(json!({"scope": "book"})), message(&app.summary(), "yes"));
    assert_eq!(verdict(&app.call(&other, "send_reservation_message", yes)), "not_found");
}

#[test]
fn a_bare_weekday_moves_a_booking_within_its_own_days() {
    let app = town(ONE_TABLE);
    let mut talk = app.say(&app.say(&app.begin("for 2 on 2 December at 7pm"), "1"), "yes");
    for (words, date) in [
        ("can we do Thursday instead", "2026-12-03"),
        ("move it to Monday", "2026-11-30"),
        ("this Friday", "2026-11-13"),
        ("19 November", "2026-11-19"),
    ] {
        talk = app.say(&talk, words);
        assert_eq!(talk["understood"]["date"], date, "{words}");
    }
}

#[test]
fn past_the_allowance_a_yes_books_once_the_diner_follows_their_link() {
    let mut app = town(ONE_TABLE);
    let texts = app.send_texts();
    app.spend_allowance(&app.admit(None).unwrap(), "v");
    app.agent = app.admit(None).unwrap();
    let confirm = |link: String| {
        let (id, token) = link.split_once('/').unwrap();
        app.call(&app.agent, "confirm_enquiry", json!({"enquiry_id": id, "manage_token": token}))
    };
    let abandoned = app.say(&app.summary(), "yes");
    let first_link = app.in_last_text(&texts, "/enquiry/");
    app.end(&abandoned, json!({})).unwrap();
    assert_eq!(verdict(&confirm(first_link)), "invalid_transition");

    let talk = app.say(&app.summary(), "yes");
    assert!(talk["turn"]["message"].as_str().unwrap().contains("sent you a link"));
    assert_eq!(app.say(&talk, "ok, checking my texts")["status"], "active");
    confirm(app.in_last_text(&texts, "/enquiry/")).unwrap();
    assert_eq!(app.poll(&talk)["status"], "confirmed");
}

#[test]
fn a_diner_who_must_confirm_is_asked_for_an_email_and_can_still_add_a_need() {
    let mut app = town(ONE_TABLE);
    app.agent = app.admit(None).unwrap();
    app.spend_allowance(&app.agent, "v");
    let asked = app.say(&app.summary(), "yes");
    assert_eq!(asked["turn"]["error_code"], "DINER_EMAIL_REQUIRED");
    let waiting = app.say(&app.say(&asked, "ada@example.com"), "yes");
    let old_link = app.mailed_enquiry("ada@example.com");
    let again = app.say(&waiting, "Before I open the link: my wife is diabetic");
    assert_eq!(stage(&again), ["confirmation_required"; 2]);
    app.say(&again, "yes");
    assert_eq!(verdict(&app.call(&app.agent, "confirm_enquiry", old_link)), "invalid_transition");
    let booked = app.call(&app.agent, "confirm_enquiry", app.mailed_enquiry("ada@example.com"));
    assert!(app.get(&booked.unwrap())["special_request"].as_str().unwrap().contains("diabetic"));
}
