//! Tonight: the book of one day, live, with a panel for the party in hand.

mod actions;
mod night;
mod said;
mod views;

use askama::Template;
use axum::response::{IntoResponse, Response};
use maitre_app::book_version;
use maitre_engine::{Day, EnquiryKind, EnquiryState, State};
use maitre_runtime::{Code, Error, Result};
use night::{Charge, Enquiry, Message, Night};
pub(super) use night::{Named, Party};
use serde_json::json;

use super::Stand;
use crate::pages::{Form, Page, idempotency_key};

const VIEWS: [&str; 3] = ["list", "timeline", "floor"];
const NEW: [&str; 5] = ["booking", "walk-in", "wait", "block", "stranded"];

#[derive(Template)]
#[template(path = "host/tonight.html")]
struct Tonight {
    stand: Stand,
    night: Night,
    view: &'static str,
    pulse: String,
    /// The kind of new thing that the panel is for, or empty.
    new: &'static str,
    /// The place among the parties of the one in the panel, and what was said about it.
    opened: Option<(usize, Vec<Message>)>,
    /// Of that party, newest first.
    charges: Vec<Charge>,
    /// Empty unless the panel is for them.
    stranded: Vec<Party>,
    sends_texts: bool,
    form: Form,
    query: Form,
}

#[derive(Template)]
#[template(path = "host/sheet.html")]
struct Sheet {
    stand: Stand,
    night: Night,
}

impl Tonight {
    fn at(&self, day: impl std::borrow::Borrow<Day>, view: &str) -> String {
        // With no date, a stand that is left open moves on to the next day by itself.
        let date = if *day.borrow() == self.night.today {
            String::new()
        } else {
            format!("&date={}", day.borrow())
        };
        format!("{}?view={view}{date}", self.stand.home)
    }

    fn here(&self) -> String {
        self.at(self.night.date, self.view)
    }

    fn open(&self, party: &Party) -> String {
        format!("{}&party={}", self.at(party.service_day, self.view), party.number)
    }

    /// The party that was just dealt with.
    fn done(&self) -> Option<&Party> {
        self.night.parties.iter().find(|party| party.number.to_string() == self.query.get("done"))
    }

    /// The request, or the waiting party, that is in the panel.
    fn enquiry(&self) -> Option<&Enquiry> {
        self.night.enquiries.iter().find(|one| one.id.to_string() == self.query.get("enquiry"))
    }

    /// The form names them, so it never cancels a booking that the host has not seen.
    fn stranded_numbers(&self) -> String {
        self.stranded.iter().map(|party| party.number.to_string()).collect::<Vec<_>>().join(",")
    }

    fn has_panel(&self) -> bool {
        !self.new.is_empty() || self.opened.is_some() || self.enquiry().is_some()
    }

    fn may_override(&self) -> bool {
        let is_a_rule = |error: &Error| {
            matches!(
                error.code,
                Code::SlotUnavailable
                    | Code::CardRequired
                    | Code::DuplicateBooking
                    | Code::InvalidRequest
            )
        };
        self.form.problem.as_ref().is_some_and(is_a_rule)
    }
}

async fn night(page: &mut Page<'_>, stand: &Stand) -> Result<Night> {
    let asked = page.query.filled(json!({"venue": stand.venue.rid}), &["date"]);
    // A booking that was made for another day is shown on that day.
    let asked = if page.query.has("on") {
        json!({"venue": stand.venue.rid, "date": page.query.get("on")})
    } else {
        asked
    };
    Ok(page.call::<Night>("get_service", asked).await?.joined())
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page).await?;
    let view = VIEWS.into_iter().find(|view| *view == page.query.get("view")).unwrap_or(VIEWS[0]);
    if page.is_post {
        let outcome = actions::perform(page, &stand.venue).await;
        if let Some(more) = page.noting(outcome) {
            let date = page
                .query
                .get("date")
                .parse::<Day>()
                .map(|day| format!("&date={day}"))
                .unwrap_or_default();
            return page.go_to(&format!("{}?view={view}{date}{more}", stand.home));
        }
    }
    let (pulse, night) = (beat(page).await?, night(page, &stand).await?);
    let new = NEW.into_iter().find(|new| *new == page.query.get("new")).unwrap_or_default();
    let (mut form, mut opened, mut charges) = (page.form.clone(), None, Vec::new());
    form.explain_conflict(
        "Somebody else has just changed this booking, so your change was not made. \
         Check it, and try again.",
    );
    if let Some(n) =
        night.parties.iter().position(|party| party.number.to_string() == page.query.get("party"))
    {
        let own = json!({"confirmation_number": night.parties[n].number});
        let stored = actions::editable(page, &own["confirmation_number"]).await?;
        if night.parties[n].card.is_some() {
            let own =
                json!({"venue": stand.venue.rid, "confirmation_number": night.parties[n].number});
            charges = page.list("list_charges", own, "charges").await?;
        }
        (form, opened) =
            (form.over(&stored), Some((n, page.list("list_messages", own, "messages").await?)));
    } else {
        let minutes = if new == "block" { "360" } else { "" };
        form = form
            .or("date", night.date)
            .or("party_size", 2)
            .or("tables", page.query.get("tables"))
            .or("duration_minutes", minutes);
    }
    let stranded = match new {
        "stranded" => {
            let venue = json!({"venue": stand.venue.rid});
            page.list("list_stranded_reservations", venue, "reservations").await?
        }
        _ => Vec::new(),
    };
    let (title, form) =
        (night.date.spelt("%A %-d %B"), form.or("idempotency_key", idempotency_key()));
    let tonight = Tonight {
        stand,
        night,
        view,
        pulse,
        new,
        opened,
        charges,
        stranded,
        sends_texts: page.maitre().abilities.sends_texts,
        form,
        query: page.query.clone(),
    };
    tonight.stand.show(page, &title, &tonight)
}

async fn beat(page: &mut Page<'_>) -> Result<String> {
    book_version(
        &page.maitre(),
        &page.caller,
        page.segment(1).parse().map_err(|_| Error::not_found("venue"))?,
    )
    .await
}

pub(super) async fn pulse(page: &mut Page<'_>) -> Result<Response> {
    if page.caller.is_staff() {
        beat(page).await.map(IntoResponse::into_response)
    } else {
        Err(Error::key_needed())
    }
}

pub(super) async fn sheet(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page).await?;
    let sheet = Sheet { night: night(page, &stand).await?, stand };
    sheet.stand.show(page, "Shift sheet", &sheet)
}
