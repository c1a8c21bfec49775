//! `maitre reservation run`: a conversation at a terminal. Its turns go to standard error.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use url::Url;

use crate::commands::{call_server, print};

const ENDINGS: [&str; 4] = ["confirmed", "cancelled", "booking_unknown", "cancellation_unknown"];

pub(super) fn run(url: &Url, request: Option<Value>) -> Result<()> {
    let mut conversation =
        call_server(url, "create_reservation", request.map_or_else(interview, Ok)?)?;
    loop {
        eprintln!("\n{}", show(&conversation));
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

/// The turn's message, after what it leaves out to stay short and before any link.
fn show(conversation: &Value) -> String {
    let (turn, mut text) = (&conversation["turn"], String::new());
    for (n, option) in items(&turn["options"]).enumerate() {
        let facts =
            [&option["name"], &option["cuisines"][0], &option["address"], &option["price_label"]]
                .map(plain);
        let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
        let (fit, caveats) = (line("", &option["fit"]), line("Note: ", &option["caveats"]));
        text += &format!("  {}. {}\n{fit}{caveats}", n + 1, facts.join(" | "));
    }
    let prompt = &turn["confirmation_prompt"];
    text += &(line("Note: ", &prompt["caveats"]) + &line("Terms: ", &prompt["notices"]));
    text += &plain(&turn["message"]);
    let links = [
        ("To pay", &conversation["payment_url"]),
        ("To change or cancel it", &turn["confirmation"]["manage_url"]),
    ];
    text.extend(
        links.iter().filter_map(|(aim, link)| Some(format!("\n{aim}: {}", link.as_str()?))),
    );
    text
}

/// A JSON string without its quotes, or any other value as it is written.
fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
