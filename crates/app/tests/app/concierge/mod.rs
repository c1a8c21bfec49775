//! Conversations with the concierge.

mod after_booking;
mod booking;
mod cards;
mod care;
mod following;
mod languages;
mod lost_answers;
mod opening;
mod questions;
mod rooms_and_menus;
mod search;
mod waiting;

use serde_json::{Value, json};

use crate::support::*;

/// A venue near Times Square, or further north by so many hundredths of a degree.
fn in_town(north: u32, yaml: &str) -> String {
    let latitude = 40.758 + f64::from(north) / 100.0;
    let position = format!("latitude: {latitude}, longitude: -73.985");
    format!("address: {{ city: New York, region: NY, country: US, {position} }}\n{yaml}")
}

fn town(yaml: &str) -> TestApp {
    TestApp::new(&in_town(0, yaml))
}

/// Three restaurants with one table each. Marlow is the nearest, and Cardamom House the cheapest.
fn street() -> TestApp {
    let app =
        TestApp::new(&on_street(0, "name: Marlow\ncuisine: French\nprice_per_person: 70", MARLOW));
    let others = [
        (1, "key: fico\nname: Osteria Fico\ncuisine: Italian\nprice_per_person: 55"),
        (2, "key: cardamom\nname: Cardamom House\ncuisine: Indian\nprice_per_person: 30"),
    ];
    for (north, yaml) in others {
        app.apply(&on_street(north, yaml, ONE_TABLE)).unwrap();
    }
    app
}

const MARLOW: &str = "
phone: '+12125550140'
tables: [{ id: T1, max: 12 }]
facts: { parking: There is a garage next door., dress code: No jacket is needed. }
cancellation: { free_until_hours: 24, fee_per_person: 10 }
shifts:
  - days: [tue, wed, thu, fri, sat]
    first_seating: '17:00'
    last_seating: '21:30'
    turn_times: [{ up_to: 20, minutes: 300 }]
    restrictions: [{ request_only: true, from_party_size: 9 }]";

fn on_street(north: u32, yaml: &str, more: &str) -> String {
    let street = format!("{{ street: 1{north} Vine Street,");
    in_town(north, &format!("{yaml}\n{more}")).replacen('{', &street, 1)
}

fn request(place: &str, words: &str) -> Value {
    let diner = json!({"country": "US", "first_name": "Ada", "last_name": "Lovelace", "phone_number": "212 555 0123"});
    json!({"diner": diner, "location": {"query": place}, "request": words})
}

fn message(talk: &Value, content: &str) -> Value {
    json!({"reservation_id": talk["id"], "expected_revision": talk["revision"], "content": content})
}

/// The restaurants that it offers, as options or in a summary.
fn names(talk: &Value) -> Vec<&str> {
    if let Some(name) = talk["turn"]["confirmation_prompt"]["restaurant"].as_str() {
        return vec![name];
    }
    let options = talk["turn"]["options"].as_array().unwrap_or_else(|| panic!("{talk:#}"));
    options.iter().map(|option| option["name"].as_str().unwrap()).collect()
}

/// Its status, and the type of its turn.
fn stage(talk: &Value) -> [&str; 2] {
    [&talk["status"], &talk["turn"]["type"]].map(|word| word.as_str().unwrap())
}

impl TestApp {
    fn begin_in(&self, place: &str, words: &str) -> Value {
        self.call(&self.agent, "create_reservation", request(place, words)).unwrap()
    }

    fn begin(&self, words: &str) -> Value {
        self.begin_in("New York", words)
    }

    fn say(&self, talk: &Value, content: &str) -> Value {
        self.call(&self.agent, "send_reservation_message", message(talk, content)).unwrap()
    }

    /// Begins a conversation from lines of `message => part of the reply`. A reply must have each
    /// part that ` & ` separates, and none that starts with `!`.
    #[track_caller]
    fn play(&self, script: &str) -> Value {
        self.play_on(Value::Null, script)
    }

    #[track_caller]
    fn play_on(&self, mut talk: Value, script: &str) -> Value {
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (words, parts) = line.split_once(" => ").unwrap();
            talk = if talk.is_null() { self.begin(words) } else { self.say(&talk, words) };
            let reply = talk["turn"]["message"].as_str().unwrap();
            for part in parts.split(" & ") {
                let is_right = match part.strip_prefix('!') {
                    Some(unwanted) => !reply.contains(unwanted),
                    None => reply.contains(part),
                };
                assert!(is_right, "{words}\nwanted: {part}\ngot: {reply}");
            }
        }
        talk
    }

    /// A summary for two at Marlow, on Saturday the 14th at seven.
    fn at_marlow(&self) -> Value {
        self.play("Marlow on Saturday at 7pm for two => Shall I book")
    }

    fn booked_at_marlow(&self) -> Value {
        self.play_on(self.at_marlow(), "yes => is booked")
    }

    fn poll(&self, talk: &Value) -> Value {
        self.call(&self.agent, "poll_reservation", json!({"reservation_id": talk["id"]})).unwrap()
    }

    fn end(&self, talk: &Value, more: Value) -> Outcome {
        let params = json!({"reservation_id": talk["id"], "expected_revision": talk["revision"]});
        self.call(&self.agent, "cancel_conversation", merge(params, more))
    }

    /// A summary for two, tonight at seven.
    fn summary(&self) -> Value {
        let talk = self.say(&self.begin("Two of us tonight at 7"), "the first one");
        assert_eq!(stage(&talk), ["confirmation_required"; 2]);
        talk
    }

    /// Each reservation's time, size and state.
    fn book_in_brief(&self) -> Value {
        let brief = |r: &Value| {
            json!([r["date_time"].as_str().unwrap()[11..], r["party_size"], r["state"]])
        };
        self.list(json!({})).iter().map(brief).collect()
    }
}
