//! What the forms and buttons of the host stand do.

use maitre_engine::{Day, LocalTime, MajorUnits, Table};
use maitre_runtime::{Error, Result};
use serde_json::{Value, json};

use crate::pages::{Form, Page, host::Venue};

/// Does what was posted, and gives what to add to the page's address.
pub(super) async fn perform(page: &mut Page<'_>, venue: &Venue) -> Result<String> {
    let (form, act) = (page.form.clone(), page.form.get("do").to_owned());
    let (party, mut new) = (
        form.filled(json!({}), &["confirmation_number", "expected_revision"]),
        json!({"venue": venue.rid}),
    );
    let enquiry = form.filled(json!({}), &["enquiry_id"]);
    if ["book", "block"].contains(&&*act) {
        new["date_time"] = json!(page.typed_time(venue.rid).await?);
    }
    let (action, mut params) = match &*act {
        "state" => {
            ("modify_reservation", form.filled(party, &["state", "accept_fee", "waive_fee"]))
        }
        "edit" => ("modify_reservation", edit(page, venue, party).await?),
        "move" => ("modify_reservation", drop_at(&form, venue, party)),
        "book" => (
            "book_reservation",
            form.filled(
                new,
                &[
                    "party_size",
                    "first_name",
                    "last_name",
                    "phone",
                    "email",
                    "special_request",
                    "allergies",
                    "tables",
                ],
            ),
        ),
        "walk-in" => (
            "seat_walk_in",
            form.filled(new, &["party_size", "last_name", "tables", "duration_minutes"]),
        ),
        "wait" => {
            ("quote_wait", form.filled(new, &["party_size", "last_name", "phone", "minutes"]))
        }
        "block" => ("block_tables", form.filled(new, &["tables", "duration_minutes", "reason"])),
        "unblock" => ("unblock_tables", form.filled(new, &["block_id"])),
        "accept" => ("accept_request", form.filled(enquiry, &["tables"])),
        "decline" => ("decline_request", enquiry),
        "leave" => ("leave_waitlist", enquiry),
        "retry-refund" => ("retry_refund", form.filled(json!({}), &["charge_id"])),
        "refund" => ("refund_payment", refund(&form)?),
        "reply" => ("message_guest", form.filled(json!({}), &["confirmation_number", "text"])),
        "dismiss" => {
            ("dismiss_messages", form.filled(json!({}), &["confirmation_number", "up_to"]))
        }
        "cancel-stranded" => {
            ("cancel_stranded_reservations", form.filled(new, &["confirmation_numbers", "text"]))
        }
        "keep-stranded" => {
            ("keep_stranded_reservations", form.filled(new, &["confirmation_numbers"]))
        }
        _ => return Err(Error::invalid("do", "is not one of this page's")),
    };
    params = form.filled(params, &["idempotency_key", "override"]);
    if let Some(typed) = params["tables"].as_str() {
        params["tables"] = tables(typed, venue);
    }
    let done: Value = page.call(action, params).await?;
    let (number, revision) = (&done["confirmation_number"], &done["revision"]);
    Ok(match &*act {
        "state" => format!(
            "&done={number}&undo={}&revision={revision}",
            form.get("from")
                .parse::<maitre_engine::State>()
                .map_err(|problem| Error::invalid("from", problem))?
        ),
        "cancel-stranded" | "keep-stranded" => "&new=stranded".into(),
        "reply" => format!("&party={number}"),
        "refund" => {
            format!("&party={}", form.get("confirmation_number").parse::<u64>().unwrap_or(0))
        }
        "book" | "edit" => {
            format!("&done={number}&on={}", done["service_day"].as_str().unwrap_or_default())
        }
        _ if number.is_null() => String::new(),
        _ => format!("&done={number}"),
    })
}

/// The sum is typed in major units. With none, it is all that was paid.
fn refund(form: &Form) -> Result<Value> {
    let mut params = form.filled(json!({}), &["confirmation_number"]);
    if form.has("sum") {
        let sum = serde_json::from_value::<MajorUnits>(form.get("sum").trim().into()).ok();
        let money = sum
            .zip(form.get("currency").parse().ok())
            .filter(|(sum, currency)| sum.is_exact(*currency));
        let (sum, currency) =
            money.ok_or_else(|| Error::invalid("sum", "must be an amount, such as 12.50"))?;
        params["amount_minor"] = sum.money(currency).amount_minor.into();
    }
    Ok(params)
}

/// Commas or plus signs part the names, unless the whole is the name of one table.
fn tables(typed: &str, venue: &Venue) -> Value {
    let own = |name: &str| {
        let named = |is_it: &dyn Fn(&Table) -> bool| venue.tables.iter().find(|table| is_it(table));
        let found = named(&|table| *table.id == *name).or(named(&|table| table.id.matches(name)));
        found.map(|table| table.id.to_string())
    };
    let names = typed.split([',', '+']).map(str::trim).filter(|name| !name.is_empty());
    let parts = || names.map(|name| own(name).unwrap_or(name.into())).collect();
    own(typed.trim()).map_or_else(parts, |whole| json!([whole]))
}

/// A booking, with the fields that the panel's form has.
pub(super) async fn editable(page: &mut Page<'_>, number: &Value) -> Result<Value> {
    let mut stored: Value =
        page.call("get_reservation", json!({"confirmation_number": number})).await?;
    let at: LocalTime =
        serde_json::from_value(stored["date_time"].clone()).map_err(Error::internal)?;
    (stored["date"], stored["time"]) = (stored["service_day"].clone(), at.clock().into());
    Ok(stored)
}

async fn edit(page: &mut Page<'_>, venue: &Venue, party: Value) -> Result<Value> {
    let form = page.form.clone();
    // The panel may be newer than what was typed in it, so its revision alone is not enough.
    let stored = editable(page, &party["confirmation_number"]).await?;
    form.check_no_clash(&stored)?;
    let mut params = form.changed(
        form.changed_lists(form.with_contact_changes(party), &["tables", "allergies"]),
        &["party_size", "duration_minutes", "special_request", "notes"],
    );
    if form.changed(json!({}), &["date", "time"]) != json!({}) {
        params["date_time"] = json!(page.typed_time(venue.rid).await?);
    }
    if form.has("unpin") {
        params["tables"] = json!([]);
    }
    Ok(params)
}

/// A party that is too large for the table it was dropped on takes a combination that has it.
fn drop_at(form: &Form, venue: &Venue, mut params: Value) -> Value {
    if let (Ok(day), Ok(minute)) =
        (form.get("date").parse::<Day>(), form.get("minute").parse::<u16>())
    {
        params["date_time"] = json!(LocalTime::after(day, minute.into()));
    }
    let size = form.get("party_size").parse().unwrap_or(0);
    if let Some(table) = venue.tables.iter().find(|table| *table.id == *form.get("table")) {
        let joined = venue.combinations.iter().filter(|joined| {
            table.max.get() < size && size <= joined.max.get() && joined.tables.contains(&table.id)
        });
        params["tables"] = joined
            .min_by_key(|joined| joined.max)
            .map_or(json!([table.id]), |joined| json!(joined.tables));
    }
    params
}
