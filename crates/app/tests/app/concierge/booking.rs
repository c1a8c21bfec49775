//! From a summary to a booking, a change and a cancellation.

use super::*;

#[test]
fn one_sentence_and_two_messages_book_a_table_and_tell_the_kitchen() {
    let house = town(&format!("{ONE_TABLE}\ncuisine: Italian"));
    let talk = house
        .begin("Italian, two people, Friday at 7, vegetarian options. I am allergic to peanuts");
    let talk = house.say(&talk, "the first one at 8");
    let prompt = &talk["turn"]["confirmation_prompt"];
    assert_eq!(
        (&prompt["date_time"], &prompt["party_size"]),
        (&json!("2026-11-13T20:00"), &json!(2))
    );
    assert!(house.list(json!({})).is_empty() && !house.offers("2026-11-13T20:00", 2));
    let talk = house.say(&talk, "Yes please");
    assert_eq!(stage(&talk), ["confirmed", "confirmation"]);
    let [booked] = &house.list(json!({}))[..] else { panic!() };
    assert_eq!(
        talk["turn"]["confirmation"]["confirmation_number"],
        booked["confirmation_number"].to_string()
    );
    assert_eq!(
        json!([booked["allergies"], booked["dietary"], booked["phone"]]),
        json!([["peanuts"], ["vegetarian"], "+12125550123"])
    );
    let token = talk["turn"]["confirmation"]["manage_url"].as_str().unwrap().rsplit('/').next();
    let stranger = house.admit(None).unwrap();
    house.on(&stranger, "get_reservation", booked, json!({"manage_token": token})).unwrap();
}

#[test]
fn nothing_but_a_plain_yes_to_the_current_summary_books() {
    let house = town(ONE_TABLE);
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
        let talk = house.say(&house.summary(), reply);
        assert_eq!(house.book_in_brief(), json!([]), "{reply}");
        assert_eq!(house.end(&talk, json!({})).unwrap()["status"], "cancelled");
        assert!(house.offers("19:00", 2), "{reply} left a hold");
    }
    let talk = house.say(&house.begin("Two of us tonight at 7"), "yes");
    assert_eq!((stage(&talk), house.book_in_brief()), (["confirmation_required"; 2], json!([])));
    house.say(&house.say(&talk, "yes, but at 8"), "yes");
    assert_eq!(house.book_in_brief(), json!([["20:00", 2, "confirmed"]]));
}

#[test]
fn yeses_at_once_on_two_nodes_make_one_booking() {
    let house = town(TWO_TABLES);
    let (yes, nodes) =
        (message(&house.summary(), "yes"), [house.maitre.clone(), house.second_node(None)]);
    let sent = (0..8).map(|n| {
        call(
            nodes[n % 2].clone(),
            house.agent.clone(),
            "send_reservation_message".into(),
            yes.clone(),
        )
    });
    let outcomes =
        house.runtime.block_on(async { tokio::task::JoinSet::from_iter(sent).join_all().await });
    let mut verdicts: Vec<_> = outcomes.iter().map(verdict).collect();
    verdicts.sort_unstable();
    assert_eq!(verdicts, [vec!["ok"], vec!["revision_conflict"; 7]].concat());
    assert_eq!(house.book_in_brief(), json!([["19:00", 2, "confirmed"]]));
}

#[test]
fn a_repeated_message_is_replayed_and_a_stale_one_changes_nothing() {
    let house = town(TWO_TABLES);
    let summary = house.summary();
    let yes = merge(message(&summary, "yes"), json!({"idempotency_key": "k"}));
    let [first, second] = [(); 2]
        .map(|()| house.call(&house.agent, "send_reservation_message", yes.clone()).unwrap());
    assert_eq!(second, merge(first.clone(), json!({"replayed": true})));
    assert_eq!(verdict(&house.end(&summary, json!({}))), "revision_conflict");
    assert_eq!(house.poll(&summary), first);
    assert_eq!(house.book_in_brief(), json!([["19:00", 2, "confirmed"]]));
}

#[test]
fn a_lapsed_hold_is_taken_again_if_the_time_is_free_and_otherwise_gives_new_options() {
    let house = town(ONE_TABLE);
    let talk = house.summary();
    house.advance(6);
    let talk = house.say(&talk, "yes");
    assert_eq!(house.book_in_brief(), json!([["19:00", 2, "confirmed"]]));
    house.end(&talk, json!({})).unwrap();
    let talk = house.summary();
    house.advance(6);
    house.book("19:00", 3).unwrap();
    let talk = house.say(&talk, "yes");
    assert_eq!(stage(&talk), ["active", "options"]);
    let times = talk["turn"]["options"][0]["available_times"].as_array().unwrap();
    assert!(times.iter().all(|time| house.offers(time["date_time"].as_str().unwrap(), 2)));
    assert_eq!(
        house.book_in_brief(),
        json!([["19:00", 2, "cancelled"], ["19:00", 3, "confirmed"]])
    );
}

#[test]
fn a_booking_outlives_a_restart_and_its_search_and_changes_only_on_a_yes() {
    let mut house = town(ONE_TABLE);
    let (idle, talk) = (house.begin("Two tonight at 9"), house.say(&house.summary(), "yes"));
    house.restart(Default::default());
    house.advance(120);
    house.run_due_jobs();
    let late = house.call(&house.agent, "send_reservation_message", message(&idle, "the first"));
    assert_eq!(verdict(&late), "invalid_transition");
    let talk = house.say(&talk, "Can we make it 7:30, for three people?");
    assert_eq!(house.book_in_brief(), json!([["19:00", 2, "confirmed"]]));
    let talk = house.say(&talk, "yes");
    assert_eq!(house.book_in_brief(), json!([["19:30", 3, "confirmed"]]));
    let talk = house.say(&house.say(&talk, "please cancel it"), "no");
    assert_eq!(stage(&talk), ["confirmed", "confirmation"]);
    let talk = house.say(&house.say(&talk, "please cancel it"), "yes");
    assert_eq!(stage(&talk), ["cancelled", "cancellation"]);
    assert_eq!(house.book_in_brief(), json!([["19:30", 3, "cancelled"]]));
}

#[test]
fn reading_shows_what_other_doors_did() {
    let house = town(ONE_TABLE);
    let talk = house.say(&house.summary(), "yes");
    let booked = house.list(json!({})).remove(0);
    house.manage(&booked, json!({"date_time": at("21:00")})).unwrap();
    assert_eq!(house.poll(&talk)["turn"]["confirmation"]["date_time"], at("21:00"));
    house.mark(&booked, "cancelled").unwrap();
    assert_eq!(stage(&house.poll(&talk)), ["cancelled", "cancellation"]);
}

#[test]
fn a_fee_is_in_the_summary_and_is_never_charged_unasked() {
    let house = town(&format!(
        "{ONE_TABLE}\ncancellation: {{ free_until_hours: 24, from_party_size: 1, fee_per_person: 10 }}"
    ));
    let summary = house.summary();
    assert!(summary["turn"]["message"].as_str().unwrap().contains("costs 20.00 USD"));
    let talk = house.say(&summary, "yes");
    assert_eq!(verdict(&house.end(&talk, json!({}))), "fee_due");
    assert_eq!(house.end(&talk, json!({"accept_fee": 2000})).unwrap()["status"], "cancelled");
    assert_eq!(house.list(json!({}))[0]["fee"]["amount_minor"], 2000);
}

#[test]
fn another_key_cannot_use_a_conversation() {
    let house = town(ONE_TABLE);
    let (other, yes) = (house.key(json!({"scope": "book"})), message(&house.summary(), "yes"));
    assert_eq!(verdict(&house.call(&other, "send_reservation_message", yes)), "not_found");
}

#[test]
fn a_bare_weekday_moves_a_booking_within_its_own_days() {
    let house = town(ONE_TABLE);
    let mut talk = house.say(&house.say(&house.begin("for 2 on 2 December at 7pm"), "1"), "yes");
    for (words, date) in [
        ("can we do Thursday instead", "2026-12-03"),
        ("move it to Monday", "2026-11-30"),
        ("this Friday", "2026-11-13"),
        ("19 November", "2026-11-19"),
    ] {
        talk = house.say(&talk, words);
        assert_eq!(talk["understood"]["date"], date, "{words}");
    }
}
