//! `maitre world`.

mod checks;
mod faults;
mod grading;
mod runs;
mod truth;
mod user;
mod weeks;
mod worlds;

use serde_json::{Value, json};

use crate::server::*;

const ADMIN: &str = "admin key";
const TONIGHT: &str = "/v2/restaurants/1234/reservations?date=2026-11-12";

pub(crate) fn sandbox(options: &[&str]) -> Server {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_maitre"));
    Server::start(
        command
            .env_clear()
            .env("MAITRE_WORLD_ADMIN_KEY", ADMIN)
            .args(["world", "serve"])
            .args(options),
    )
}

pub(crate) struct World<'a> {
    server: &'a Server,
    pub card: Value,
}

fn table_for(party: u8, at: &str) -> Value {
    json!({
        "rid": 1234, "date_time": format!("2026-11-{at}"), "party_size": party,
        "first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com",
    })
}

impl Server {
    pub(crate) fn world(&self, seed: Value, scenarios: Value) -> World<'_> {
        let made =
            self.call(ADMIN, "POST /admin/worlds", json!({"seed": seed, "scenarios": scenarios}));
        assert_eq!(made.status, 201, "{}", made.body);
        World { server: self, card: made.body }
    }

    fn starter(&self, scenarios: Value) -> World<'_> {
        self.world(json!("opentable-starter"), scenarios)
    }
}

impl World<'_> {
    pub(crate) fn id(&self) -> &str {
        self.card["world_id"].as_str().unwrap()
    }

    fn request(&self, line: &str) -> reqwest::blocking::RequestBuilder {
        let line = line.replacen(' ', &format!(" /w/{}", self.id()), 1);
        self.server.request(&line).bearer_auth(self.card["api_key"].as_str().unwrap())
    }

    fn call(&self, line: &str, body: Value) -> Answer {
        send(self.request(line).json(&body))
    }

    fn get(&self, path: &str) -> Answer {
        send(self.request(&format!("GET {path}")))
    }

    fn admin(&self, line: &str, body: Value) -> Answer {
        self.server.call(
            ADMIN,
            &line.replacen(' ', &format!(" /admin/worlds/{}", self.id()), 1),
            body,
        )
    }

    /// `changes`, `requests` or `mail`.
    fn list(&self, name: &str) -> Vec<Value> {
        self.admin(&format!("GET /{name}"), Value::Null).body[name].as_array().unwrap().clone()
    }

    fn state(&self) -> Value {
        self.admin("GET /state", Value::Null).body
    }

    fn party(&self, name: &str) -> Value {
        self.state()["reservations"]
            .as_array()
            .unwrap()
            .iter()
            .find(|r| r["last_name"] == name)
            .unwrap()
            .clone()
    }

    fn change(&self, name: &str, change: Value) -> Answer {
        self.call(
            &format!("PUT /v2/reservations/{}", self.party(name)["confirmation_number"]),
            change,
        )
    }

    fn offers(&self, party: u8, at: &str) -> bool {
        let query = format!("party_size={party}&start_date_time=2026-11-{at}&forward_minutes=0");
        self.get(&format!("/v2/restaurants/1234/availability?{query}")).body["times"] != json!([])
    }
}
