//! `maitre reservation run`: a conversation at a terminal. Its turns go to standard error.

use anyhow::{Context, Result};
use maitre_engine::LocalTime;
use maitre_text::Locale;
use serde_json::{Value, json};
use url::Url;

use crate::commands::{call_server, print};

const ENDINGS: [&str; 4] = ["confirmed", "cancelled", "booking_unknown", "cancellation_unknown"];

pub(super) fn run(url: &Url, request: Option<Value>) -> Result<()> {
    let mut conversation =
        call_server(url, "create_reservation", request.map_or_else(interview, Ok)?)?;
    loop {
        eprintln!("\n{}", show(&conversation["turn"]));
        let is_over = ENDINGS.iter().any(|status| conversation["status"] == *status);
        let Some(content) = (if is_over { None } else { ask(">")? }) else { break };
        let message = json!({"reservation_id": conversation["id"], "expected_revision": conversation["revision"], "content": content});
        conversation =
            call_server(url, "send_reservation_message", message).with_context(|| {
                format!(
                    "to see how it stands: maitre reservation get {}",
                    plain(&conversation["id"])
                )
            })?;
    }
    print(format_args!("{conversation:#}"))
}

/// The next line that is not blank, or None at the end of the input.
fn ask(prompt: &str) -> Result<Option<String>> {
    loop {
        eprint!("{prompt} ");
        let mut line = String::new();
        if std::io::stdin().read_line(&mut line)? == 0 {
            return Ok(None);
        }
        if !line.trim().is_empty() {
            return Ok(Some(line.trim().into()));
        }
    }
}

fn interview() -> Result<Value> {
    let answer = |prompt| ask(prompt)?.context("the input ended");
    let (first_name, last_name) = (answer("First name:")?, answer("Last name:")?);
    let phone_number = answer("Phone, with + and its country code:")?;
    let (place, request) =
        (answer("Where would you like to eat?")?, answer("What are you looking for?")?);
    let diner =
        json!({"first_name": first_name, "last_name": last_name, "phone_number": phone_number});
    Ok(json!({"diner": diner, "location": {"query": place}, "request": request}))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// A labelled line, unless the list is empty.
fn line(label: &str, list: &Value) -> String {
    let words: Vec<String> = items(list).map(plain).collect();
    if words.is_empty() { String::new() } else { format!("     {label}{}\n", words.join("; ")) }
}

fn times(option: &Value) -> String {
    let (mut text, mut day) = (String::new(), String::new());
    for time in items(&option["available_times"])
        .filter_map(|time| plain(&time["date_time"]).parse::<LocalTime>().ok())
    {
        let words = Locale::English.date_time(&time);
        let (date, clock) = words.rsplit_once(" at ").unwrap_or_default();
        if std::mem::replace(&mut day, date.into()) != date {
            text += &format!("     {date}:");
        }
        text += &format!(" {clock}");
    }
    text
}

fn show(turn: &Value) -> String {
    let mut text = String::new();
    for (n, place) in items(&turn["locations"]).enumerate() {
        text += &format!("  {}. {}\n", n + 1, plain(&place["label"]));
    }
    for (n, option) in items(&turn["options"]).enumerate() {
        let facts =
            [&option["name"], &option["cuisines"][0], &option["address"], &option["price_label"]]
                .map(plain);
        let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
        let (fit, caveats) = (line("", &option["fit"]), line("Note: ", &option["caveats"]));
        text += &format!("  {}. {}\n{fit}{caveats}{}\n\n", n + 1, facts.join(" | "), times(option));
    }
    if let Some(more @ 1..) = turn["more_available"].as_u64() {
        text += &format!("  There are {more} more: say \"more\".\n");
    }
    if let Some(prompt) = turn.get("confirmation_prompt") {
        let fields = [&prompt["restaurant"], &prompt["address"], &prompt["diner"]["last_name"]];
        let [restaurant, address, name] = fields.map(plain);
        text += &format!("  {restaurant}, {address}, in the name {name}\n");
        text +=
            &(line("They will be told: ", &prompt["needs"]) + &line("Note: ", &prompt["caveats"]));
    }
    text += &plain(&turn["message"]);
    let link = turn["confirmation"]["manage_url"].as_str();
    text + &link.map(|link| format!("\nTo change or cancel it: {link}")).unwrap_or_default()
}

/// A JSON string without its quotes, or any other value as it is written.
fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
