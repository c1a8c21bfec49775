//! Conversations with the concierge.

mod booking;
mod cards;
mod care;
mod lost_answers;
mod search;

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
