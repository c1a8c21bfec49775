//! The guest book.

use askama::Template;
use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use maitre_runtime::{Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Stand,
    tonight::{Named, Party},
};
use crate::pages::{Form, Page};

const FIELDS: [&str; 5] = ["first_name", "last_name", "email", "phone", "notes"];
const LISTS: [&str; 5] = ["other_names", "other_emails", "other_phones", "allergies", "tags"];

#[derive(Deserialize)]
struct Guest {
    gpid: String,
    #[serde(flatten)]
    who: Named,
    allergies: Vec<String>,
    tags: Vec<String>,
    visits: i64,
}

#[derive(Deserialize)]
struct Found {
    guests: Vec<Guest>,
    next_cursor: Option<String>,
}

#[derive(Template)]
#[template(path = "host/guests.html")]
struct Search {
    stand: Stand,
    form: Form,
    found: Found,
}

#[derive(Template)]
#[template(path = "host/guest.html")]
struct One {
    stand: Stand,
    form: Form,
    guest: Guest,
    /// Latest first.
    history: Vec<Party>,
    /// Others with the same email, phone or last name.
    alike: Vec<Guest>,
    is_saved: bool,
}

pub(super) async fn search(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page).await?;
    let found = page
        .call(
            "search_guests",
            page.query.filled(json!({"venue": stand.venue.rid, "limit": 50}), &["query", "cursor"]),
        )
        .await?;
    let search = Search { stand, form: page.query.clone(), found };
    search.stand.show(page, "Guests", &search)
}

/// One host's allergy or note never silently takes the place of another's.
async fn update(page: &mut Page<'_>, own: &Value) -> Result<Value> {
    let stored: Value = page.call("get_guest", own.clone()).await?;
    page.form.check_no_clash(&stored)?;
    let mut params = page.form.changed_lists(page.form.changed(own.clone(), &FIELDS), &LISTS);
    params["expected_revision"] = stored["revision"].clone();
    page.call("update_guest", params).await
}

pub(super) async fn one(page: &mut Page<'_>) -> Result<Response> {
    let (stand, own) = (Stand::open(page).await?, json!({"gpid": page.segment(3)}));
    if page.form.has("export") {
        let all: Value = page.call("export_guest", own).await?;
        let saved = [(header::CONTENT_DISPOSITION, r#"attachment; filename="guest.json""#)];
        return Ok((saved, format!("{all:#}")).into_response());
    } else if page.form.has("erase") {
        let erased = page
            .call::<Value>("erase_guest", page.form.filled(own.clone(), &["cancel_upcoming"]))
            .await;
        if page.noting(erased).is_some() {
            return page.go_to(&format!("{}/guests", stand.home));
        }
    } else if page.is_post {
        let outcome = match page.form.has("duplicate") {
            true => {
                page.call::<Value>("merge_guests", page.form.filled(own.clone(), &["duplicate"]))
                    .await
            }
            false => update(page, &own).await,
        };
        if page.noting(outcome).is_some() {
            return page.go_to(&format!("{}?saved=1", page.path()));
        }
    }
    let stored: Value = page.call("get_guest", own).await?;
    let guest: Guest = serde_json::from_value(stored.clone()).map_err(Error::internal)?;
    let theirs = json!({"venue": stand.venue.rid, "gpid": guest.gpid, "limit": 1000});
    let (mut history, mut alike) =
        (page.list("list_venue_reservations", theirs, "reservations").await?, Vec::<Guest>::new());
    history.reverse();
    for query in ["email", "phone", "last_name"].map(|field| &stored[field]) {
        if !query.is_string() {
            continue;
        }
        let mut found: Vec<Guest> = page
            .list(
                "search_guests",
                json!({"venue": stand.venue.rid, "query": query, "limit": 8}),
                "guests",
            )
            .await?;
        found.retain(|other| {
            other.gpid != guest.gpid && alike.iter().all(|known| known.gpid != other.gpid)
        });
        alike.extend(found);
    }
    let mut form = page.form.over(&stored);
    form.explain_conflict("Somebody else has just changed this guest. Check it, and save again.");
    let one = One {
        stand,
        form,
        guest,
        history,
        alike,
        is_saved: page.query.has("saved") && !page.is_post,
    };
    one.stand.show(page, &one.guest.who.name(), &one)
}
