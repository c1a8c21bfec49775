//! The page that a payment link opens. The card itself is typed at the processor.

use askama::Template;
use axum::response::Response;
use maitre_booking::{warnings_about_booking, warnings_about_needs};
use maitre_payments::{PAID, PayAct, PayPage, pay};
use maitre_runtime::{Code, Error, PaymentState, PaymentView, Result, Secret};
use maitre_text::Locale;

use super::visit::Visit;
use crate::pages::{Exposure, Form, Page, exposed, inputs::choices, redirect};

#[derive(Template)]
#[template(path = "guest/pay.html")]
struct Pay<'a> {
    t: Locale,
    visit: &'a Visit,
    at: PayPage,
    form: &'a Form,
    token: Secret,
    path: String,
    /// The address at which to look again.
    again: String,
    /// The guest may have paid, and the processor has yet to say so.
    awaits_processor: bool,
}

/// A link and not a redirect, since a frame in another site must not show the payment page.
#[derive(Template)]
#[template(path = "guest/card.html")]
struct Introduction {
    t: Locale,
    url: String,
    at: PayPage,
}

impl Pay<'_> {
    fn cards(&self) -> Vec<(String, String)> {
        choices(&[
            ("approved", "Is approved"),
            ("declined", "Is declined"),
            ("declined_later", "Is approved, but declines any fee"),
        ])
    }

    fn warnings(&self) -> Vec<String> {
        match (&self.at.table, &self.at.reservation) {
            _ if self.at.is_fee => Vec::new(),
            (Some((venue, ..)), Some(r)) if self.at.due.is_some() => {
                warnings_about_booking(self.t, venue, r)
            }
            (Some((venue, ..)), _) => warnings_about_needs(self.t, venue, &self.at.extras),
            (None, _) => Vec::new(),
        }
    }

    fn terms(&self) -> Vec<String> {
        let terms = self.at.payment.terms.zip(self.at.table.as_ref());
        terms.map(|(terms, &(.., party))| self.t.terms(&terms, party)).unwrap_or_default()
    }

    fn is_cancelled(&self) -> bool {
        self.at.reservation.as_ref().is_some_and(|r| r.state == maitre_engine::State::Cancelled)
    }
}

/// The page of a payment that has just been given a link, from the `<base>`.
pub(in crate::pages) fn payment_path(payment: &PaymentView) -> String {
    let token = payment.manage_token.as_ref().map(ToString::to_string).unwrap_or_default();
    format!("pay/{}/{token}", payment.payment_id)
}

fn linked(page: &Page) -> Result<(i64, Secret)> {
    let link = page.route.get("id").parse().ok().zip(page.route.field("token").ok());
    link.ok_or_else(|| Error::not_found("payment"))
}

async fn take_step(page: &mut Page<'_>, act: PayAct) -> Result<(PayPage, Visit)> {
    let ((id, token), maitre, actor) = (linked(page)?, page.maitre(), page.actor());
    let at = pay(&maitre, &actor, id, token, act).await?;
    let visit =
        Visit::new(page, at.table.as_ref().map(|(venue, ..)| venue.clone()), at.extras.language);
    Ok((at, visit))
}

pub(super) async fn introduce(page: &mut Page<'_>) -> Result<Response> {
    let (at, visit) = take_step(page, PayAct::Show).await?;
    let url = visit.link(page.path().trim_end_matches("/next"));
    let body = Introduction { t: visit.t, url, at };
    exposed(Exposure::Framed, visit.show(page, visit.t.say("pay-title"), body))
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    if page.is_post {
        let act = match page.form.has("give_up") {
            true => PayAct::GiveUp,
            false => PayAct::Pay {
                saves_card: page.form.has("save"),
                card: page.form.get("card").into(),
            },
        };
        let outcome = take_step(page, act).await;
        if let Some((PayPage { next, .. }, visit)) = page.noting(outcome) {
            return next
                .map_or_else(|| page.go_to(&visit.link(page.path())), |url| Ok(redirect(url)));
        }
    }
    let (at, visit) = take_step(page, PayAct::Show).await?;
    let awaits_processor = at.is_begun && (at.is_unknown || page.query.has(PAID));
    let body = Pay {
        t: visit.t,
        visit: &visit,
        at,
        form: &page.form,
        token: linked(page)?.1,
        path: page.path(),
        again: visit.link_with(page.path(), [(PAID, page.query.get(PAID))]),
        awaits_processor,
    };
    exposed(Exposure::Consent, visit.show(page, visit.t.say("pay-title"), body))
}
