//! Places, questions and options.

use super::*;

/// Adds a venue with one table. Its key is made from its name.
fn open(app: &TestApp, north: u32, name: &str, yaml: &str) {
    let key = name.to_lowercase().replace(' ', "-");
    app.apply(&in_town(north, &format!("key: {key}\nname: {name}\n{ONE_TABLE}\n{yaml}"))).unwrap();
}

#[test]
fn options_are_ranked_by_fit_and_distance_and_claim_only_what_is_known() {
    let app = town(&format!("{ONE_TABLE}\ncuisine: Sushi"));
    open(&app, 1, "Near", "cuisine: Italian");
    open(&app, 2, "Fitting", "cuisine: Italian\ntags: [vegan]");
    open(&app, 9, "Far", "cuisine: Pizza");
    open(&app, 1, "Nutty", "cuisine: Italian\ncannot_cater_for: [nuts]");
    open(&app, 1, "Stairs", "cuisine: Italian\ntags: [no wheelchair access]");
    open(&app, 90, "Upstate", "cuisine: Italian");
    let words = "Italian for 2 tonight at 7, vegan, with a wheelchair and a peanut allergy";
    let talk = app.begin_in("Manhattan", &words.replace("with a wheelchair and", "and"));
    assert!(names(&talk).contains(&"Stairs"));
    let talk = app.begin(words);
    assert_eq!(names(&talk), ["Fitting", "Near", "Far"]);
    let said = |n: usize, list: &str| talk["turn"]["options"][n][list].to_string();
    assert!(said(0, "fit").contains("vegan") && !said(0, "caveats").contains("vegan"));
    assert!(said(1, "caveats").contains("vegan") && !said(1, "fit").contains("vegan"));
    assert!(said(0, "caveats").contains("peanuts") && said(0, "caveats").contains("wheelchair"));
    assert!(!names(&app.begin("2 people tonight at 7, not sushi")).contains(&"V"));
}

#[test]
fn a_restaurants_name_is_known_without_at_and_common_words_are_not_names() {
    let app = town(ONE_TABLE);
    for name in ["The Table", "Kuroshio Counter", "Italian Kitchen"] {
        open(&app, 1, name, "cuisine: Italian");
    }
    let cases = [
        ("Kuroshio Counter for 2 tonight at 7", 1),
        ("2 people tonight at 7 at kuroshio counter", 1),
        ("Is The Table free for 2 tonight at 7?", 1),
        ("Table for two tonight at 7", 4),
        ("an italian kitchen for two tonight at 7", 3),
    ];
    for (words, count) in cases {
        let talk = app.begin(words);
        assert_eq!(names(&talk).len(), count, "{words}");
        app.end(&talk, json!({})).unwrap();
    }
    assert_eq!(app.begin(cases[0].0)["turn"]["confirmation_prompt"]["caveats"], json!([]));
}

#[test]
fn ids_win_over_words_and_a_new_search_voids_them() {
    let app = town(ONE_TABLE);
    (1..=7).for_each(|n| open(&app, n, &format!("Number {n}"), ""));
    let talk = app.begin("2 people tonight at 7");
    assert_eq!((names(&talk).len(), &talk["turn"]["more_available"]), (6, &json!(2)));
    let page = json!({"reservation_id": talk["id"], "offset": 6, "limit": 1});
    let page = app.call(&app.agent, "list_reservation_options", page).unwrap();
    assert_eq!(
        json!([page["total_available"], page["more_available"], page["next_offset"]]),
        json!([8, 1, 7])
    );
    let (option, time) = (&page["options"][0], &page["options"][0]["available_times"][0]);
    let choice = format!("The first at 9pm for six: {} {}", option["option_id"], time["time_id"]);
    let talk = app.say(&talk, &choice);
    let prompt = &talk["turn"]["confirmation_prompt"];
    assert_eq!(
        json!([prompt["restaurant"], prompt["date_time"], prompt["party_size"]]),
        json!([option["name"], time["date_time"], 2])
    );
    let talk = app.say(&app.say(&talk, "something Thai tomorrow instead"), &choice);
    assert_eq!(stage(&talk), ["active", "options"]);
}

#[test]
fn what_is_missing_or_ambiguous_is_asked() {
    let app = town(ONE_TABLE);
    let mut talk = app.begin("I would like a table");
    for reply in ["Friday or Saturday", "Saturday", "7pm"] {
        talk = app.say(&talk, reply);
        assert_eq!(stage(&talk), ["active", "question"], "{reply}");
    }
    let talk = app.say(&talk, "3");
    let read = &talk["understood"];
    assert_eq!(
        json!([read["date"], read["time"], read["party_size"]]),
        json!(["2026-11-14", "19:00", 3])
    );
    assert_eq!(names(&talk), ["V"]);
}

#[test]
fn the_place_is_asked_when_ambiguous_sets_the_day_and_can_be_changed() {
    let app = town(ONE_TABLE);
    let talk = app.begin_in("Portland", "2 people tomorrow at 7pm");
    assert_eq!(stage(&talk), ["active", "location_options"]);
    let talk = app.say(&talk, talk["turn"]["locations"][1]["location_id"].as_str().unwrap());
    assert_eq!(talk["understood"]["location"], "Portland, ME, US");
    assert_eq!(
        app.begin_in("Tokyo", "2 people tomorrow at 7pm")["understood"]["date"],
        "2026-11-14"
    );
    for (place, reply) in
        [("Boise", "try New York instead"), ("Boise", "new york"), ("Xqzt", "NYC")]
    {
        assert_eq!(names(&app.say(&app.begin_in(place, "2 people tonight at 7"), reply)), ["V"]);
    }
}

#[test]
fn a_wrong_phone_number_is_asked_for_again() {
    let app = town(ONE_TABLE);
    let mut params = request("New York", "2 people tonight at 7");
    params["diner"]["phone_number"] = json!("12");
    let talk = app.call(&app.agent, "create_reservation", params).unwrap();
    assert_eq!(talk["turn"]["error_code"], "DINER_PHONE_INVALID");
    assert_eq!(names(&app.say(&talk, "It is +1 212 555 0199.")), ["V"]);
}

#[test]
fn a_full_night_gives_the_nearest_times_or_the_waitlist() {
    let app = town(ONE_TABLE);
    app.book("19:00", 2).unwrap();
    let begin = || app.begin("2 people tonight at 7");
    let summary = app.say(&begin(), "the first one");
    assert!(summary["turn"]["message"].as_str().unwrap().starts_with("This is the nearest time"));
    app.say(&begin(), "put me on the waitlist");
    let waiting = app.call(&app.host, "list_enquiries", json!({"venue": "v"})).unwrap();
    assert_eq!(waiting["enquiries"][0]["date_time"], at("19:00"));
}

#[test]
fn a_search_for_venues_passes_over_idle_words() {
    let app = town(&format!("{ONE_TABLE}\ncuisine: Italian"));
    let count = |params| {
        app.call(&app.agent, "search_venues", params).unwrap()["venues"].as_array().unwrap().len()
    };
    let asked = [
        json!({"query": "an italian restaurant in new york"}),
        json!({"place": "NYC"}),
        json!({"place": "New York City"}),
        json!({"query": "thai food"}),
    ];
    assert_eq!(asked.map(count), [1, 1, 1, 0]);
}
