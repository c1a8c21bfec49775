//! `search_venues`, asked as people ask.

use maitre_app::Settings;
use maitre_integrations::{Geocoder, Integrations};
use serde_json::{Value, json};

use crate::support::*;

/// `v` has no address. The others are three in New York and one in San Francisco.
fn country() -> TestApp {
    let app = TestApp::new(ONE_TABLE);
    let places = [
        (
            "lanterna",
            "Osteria Lanterna",
            "Italian",
            "West Village, city: New York",
            40.734,
            -74.003,
        ),
        ("kumo", "Kumo", "Sushi", "Williamsburg, city: New York", 40.714, -73.961),
        ("heron", "The Copper Heron", "American", "Midtown, city: New York", 40.755, -73.984),
        ("fog", "Fog Line", "Thai", "Mission, city: San Francisco, region: CA", 37.76, -122.42),
    ];
    for (key, name, cuisine, place, latitude, longitude) in places {
        let position = format!("latitude: {latitude}, longitude: {longitude}");
        let address = format!("address: {{ neighborhood: {place}, country: US, {position} }}");
        app.apply(&format!("key: {key}\nname: {name}\ncuisine: {cuisine}\n{address}\n{ONE_TABLE}"))
            .unwrap();
    }
    app
}

fn search(app: &TestApp, params: Value) -> Value {
    app.call(&app.agent, "search_venues", params).unwrap()
}

fn ids(list: &Value) -> String {
    let ids = list.as_array().into_iter().flatten().map(|venue| venue["id"].as_str().unwrap());
    ids.collect::<Vec<_>>().join(" ")
}

fn fill(app: &TestApp, venue: &str, day: &str) {
    for time in ["16:00", "18:00", "20:00", "22:00"] {
        let more = json!({"venue": venue});
        app.book_with(&app.agent, &format!("{day}T{time}"), 2, more).unwrap();
    }
}

#[test]
fn places_coordinates_and_near_misses_find_their_venues_nearest_first() {
    let app = country();
    let cases = [
        (json!({"place": "Manhattan"}), "heron lanterna kumo"),
        (json!({"place": "Brooklyn"}), "kumo lanterna heron"),
        (json!({"place": "New York, NY"}), "lanterna kumo heron"),
        (json!({"place": "in the West Village", "radius_km": 1}), "lanterna"),
        (json!({"place": "SF"}), "fog"),
        (json!({"place": "CA"}), "fog"),
        (json!({"latitude": 40.75, "longitude": "-73.98", "radius_km": 1.5}), "heron"),
        (
            json!({"latitude": 40.75, "longitude": -73.98, "radius_km": 5000}),
            "heron lanterna kumo fog",
        ),
        (json!({"query": "Osteria Laterna"}), "lanterna"),
        (json!({"query": "Lantrn"}), "lanterna"),
        (json!({"query": "copperheron"}), "heron"),
        (json!({"query": "SF"}), "fog"),
        (json!({"query": "sushi in Brooklyn"}), "kumo"),
        (json!({"query": "Manhattan itallian"}), "lanterna"),
        (json!({"cuisine": "Japanese"}), "kumo"),
        (json!({"venues": ["kumo", "Coper Heron", 900002]}), "kumo heron lanterna"),
        (json!({"venues": "fog, Osteria Lanterna"}), "fog lanterna"),
    ];
    for (params, expected) in cases {
        assert_eq!(ids(&search(&app, params.clone())["venues"]), expected, "{params}");
    }
    let near = search(&app, json!({"latitude": 40.734, "longitude": -73.991, "limit": 1}));
    assert_eq!(near["venues"][0]["distance_km"], 1.0);
}

#[test]
fn pages_of_a_ranked_search_have_each_venue_once() {
    let app = country();
    for (params, expected) in [
        (json!({"place": "Brooklyn"}), "kumo lanterna heron"),
        (json!({"query": "Brooklyn"}), "kumo lanterna heron"),
        (json!({"venues": ["fog", "v", "kumo"]}), "fog v kumo"),
        (json!({}), "v lanterna kumo heron fog"),
    ] {
        let (mut seen, mut cursor) = (Vec::new(), json!(""));
        while !cursor.is_null() {
            let page = search(&app, merge(params.clone(), json!({"limit": 1, "cursor": cursor})));
            seen.push(ids(&page["venues"]));
            cursor = page["next_cursor"].clone();
        }
        assert_eq!(seen.join(" "), expected);
    }
}

#[test]
fn several_venues_and_days_are_one_call() {
    let app = country();
    fill(&app, "kumo", "2026-11-14");
    fill(&app, "kumo", "2026-11-15");
    fill(&app, "heron", "2026-11-14");
    let weekend = json!({"date": "2026-11-14", "to_date": "2026-11-15", "time": "19:00"});
    let three = json!({"venues": ["lanterna", "kumo", "heron"], "party_size": 2});
    let found = search(&app, merge(three.clone(), weekend));
    assert_eq!(ids(&found["venues"]), "lanterna heron");
    let days = |n: usize| {
        let times = found["venues"][n]["times"].as_array().unwrap();
        let mut days: Vec<_> = times.iter().map(|time| &time.as_str().unwrap()[8..10]).collect();
        days.dedup();
        days
    };
    assert_eq!((days(0), days(1)), (vec!["14", "15"], vec!["15"]));
    let full = &found["unavailable"][0];
    assert_eq!((&full["id"], &full["reason"]), (&json!("kumo"), &json!("full")));
    assert_eq!(full["alternatives"][0], "2026-11-13T19:00");
    assert!(found["hint"].as_str().unwrap().contains("join_waitlist"));

    let next = search(&app, merge(three, json!({"date": "2026-11-14", "next_free": true})));
    let first = |n: usize| next["venues"][n]["times"][0].as_str().unwrap();
    assert_eq!([0, 1, 2].map(first), ["2026-11-14T16:00", "2026-11-16T16:00", "2026-11-15T16:00"]);
}

#[test]
fn an_empty_answer_says_why_and_what_to_try() {
    let app = country();
    fill(&app, "fog", "2026-11-14");
    let in_sf = |date, party| json!({"place": "SF", "date": date, "party_size": party});
    let cases = [
        (json!({"place": "Zzyzxville"}), "unknown_place", "latitude and longitude"),
        (json!({"place": "Philadelphia"}), "none_nearby", "km away: raise radius_km"),
        (json!({"place": "SF", "cuisine": "Greek"}), "no_match", "without cuisine"),
        (json!({"query": "Le Bernardin"}), "no_match", "without query"),
        (json!({"venues": ["nowhere"]}), "no_match", "venues[0] is no restaurant"),
        (json!({"place": "SF", "party_size": 9}), "party_size", "request_reservation"),
        (in_sf("2026-11-14", 2), "full", "join_waitlist"),
        (in_sf("2026-11-15", 9), "party_size", "request_reservation"),
        (in_sf("2027-11-14", 2), "window", "window_days"),
    ];
    for (params, reason, hint) in cases {
        let found = search(&app, params.clone());
        assert_eq!((&found["venues"], &found["reason"]), (&json!([]), &json!(reason)), "{params}");
        assert!(found["hint"].as_str().unwrap().contains(hint), "{found}");
    }
    let night = json!({"venue": "fog", "date": "2026-11-14", "party_size": 2});
    let slots = app.call(&app.agent, "search_availability", night).unwrap();
    assert!(slots["hint"].as_str().unwrap().contains("join_waitlist"));
}

#[test]
fn a_search_that_makes_no_sense_names_its_field() {
    let app = country();
    let cases = [
        (json!({"latitude": 40}), "longitude"),
        (json!({"place": "SF", "radius_km": -1}), "radius_km"),
        (json!({"date": "2026-11-14", "to_date": "2026-11-13", "party_size": 2}), "to_date"),
        (json!({"date": "2026-11-14", "to_date": "2028-11-14", "party_size": 2}), "to_date"),
        (json!({"next_free": true}), "party_size"),
    ];
    for (params, field) in cases {
        assert_eq!(app.call(&app.agent, "search_venues", params).unwrap_err()["field"], field);
    }
}

#[test]
fn a_key_for_some_venues_finds_no_others() {
    let app = country();
    let key = app.key(json!({"scope": "book", "venues": ["kumo"]}));
    for params in [json!({"place": "NYC"}), json!({"venues": ["fog", "Fog Line", "kumo"]})] {
        assert_eq!(ids(&app.call(&key, "search_venues", params).unwrap()["venues"]), "kumo");
    }
}

#[test]
fn an_unknown_place_goes_to_the_geocoder() {
    let mut app = country();
    let hit = json!([{"display_name": "Dolores Park", "lat": "37.7596", "lon": "-122.4269"}]);
    let url = serve(move |_| (200, hit.clone()));
    let geocoder = Some(Geocoder::new(&url.parse().unwrap()).unwrap());
    let integrations = Some(Integrations { geocoder, ..Integrations::default() });
    app.restart(Settings { integrations, ..Settings::default() });
    let found = search(&app, json!({"place": "Dolores Park", "time": "19:00", "party_size": 2}));
    assert_eq!((ids(&found["venues"]), &found["near"]), ("fog".into(), &json!(["Dolores Park"])));
}

#[test]
fn facts_keep_their_order_and_their_words() {
    let facts = "facts: { parking: None., dogs: yes, corkage: 25.50, wifi: '', dress_code: }";
    let app = TestApp::new(&format!("{ONE_TABLE}\n{facts}\nmenu_url: https://example.com/menu"));
    let venue = app.call(&app.agent, "get_venue", json!({"venue": "v"})).unwrap();
    assert_eq!(venue["facts"].to_string(), r#"{"parking":"None.","dogs":"yes","corkage":"25.50"}"#);
    assert_eq!(venue["menu_url"], "https://example.com/menu");
    for (bad, field) in
        [("menu_url: javascript:alert(1)", "menu_url"), ("facts: { Dogs: a, dogs: b }", "facts")]
    {
        let file = format!("key: v\nname: V\ntimezone: UTC\n{ONE_TABLE}\n{}\n{bad}", dinner(""));
        assert_eq!(maitre_engine::read_venue(&file).unwrap_err().field.unwrap(), field);
    }
}

#[test]
fn a_venue_with_the_most_and_longest_tags_is_stored_and_found() {
    let (app, mut dice) = (country(), fastrand::Rng::with_seed(1));
    // Random letters, since PostgreSQL would compress a pattern.
    let mut tag = || (0..100).map(|_| dice.lowercase()).collect::<String>();
    let tags = json!((0..50).map(|_| tag()).collect::<Vec<_>>());
    let address = "address: { city: Boston, country: US, latitude: 42.36, longitude: -71.06 }";
    app.apply(&format!("key: tagged\ntags: {tags}\n{address}\n{ONE_TABLE}")).unwrap();
    assert_eq!(ids(&search(&app, json!({"place": "Boston"}))["venues"]), "tagged");
}
