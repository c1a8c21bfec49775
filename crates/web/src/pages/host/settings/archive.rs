//! Archiving, reopening and deleting the venue.

use askama::Template;
use axum::response::Response;
use maitre_booking::{ArchiveVenue, DeleteVenue, ReopenVenue};
use maitre_runtime::Result;

use super::{
    frame::{Frame, reload_as_saved},
    would_strand::{Agreed, WouldStrand},
};
use crate::pages::{Form, Page, host::stand::Stand};

#[derive(Template)]
#[template(path = "host/settings/archive.html")]
struct Archive<'a> {
    stand: &'a Stand,
    path: String,
    form: &'a Form,
    is_owner: bool,
    would_strand: Option<WouldStrand<'a>>,
}

pub(super) async fn answer(page: &mut Page<'_>, frame: &Frame) -> Result<Response> {
    let stand = &frame.stand;
    if page.is_post {
        let outcome = act(page, stand).await;
        if let Some(response) = page.noting(outcome) {
            return Ok(response);
        }
    }
    let form = &page.form;
    let would_strand = WouldStrand::of(form, "settings-archive-anyway");
    let is_owner = page.caller.is_admin();
    frame.show(page, Archive { stand, path: page.path(), form, is_owner, would_strand })
}

async fn act(page: &mut Page<'_>, stand: &Stand) -> Result<Response> {
    let venue = stand.venue_ref();
    match page.form.get("do") {
        "delete" => page.run(DeleteVenue { venue }).await.and_then(|_| page.go_to("host?query=")),
        "reopen" => page.run(ReopenVenue { venue }).await.and_then(|_| reload_as_saved(page)),
        _ => {
            let Agreed { bookings, force } = Agreed::read(&page.form)?;
            let applied = page.run(ArchiveVenue { venue, force, may_strand: Some(bookings) });
            match applied.await?.stranded.is_empty() {
                true => reload_as_saved(page),
                false => page.go_to(&format!("{}?new=stranded", stand.home)),
            }
        }
    }
}
