//! The page that a payment link opens. The card itself is typed at the processor.

use askama::Template;
use axum::response::Response;
use maitre_payments::{PayAct, PayPage, pay};
use maitre_runtime::{Error, PaymentState, Result};

use crate::pages::{Exposure, Form, Page, exposed, form::choices, redirect};

#[derive(Template)]
#[template(path = "guest/pay.html")]
struct Pay {
    at: PayPage,
    form: Form,
    token: String,
}

impl Pay {
    fn cards(&self) -> Vec<(String, String)> {
        choices(&[
            ("approved", "Is approved"),
            ("declined", "Is declined"),
            ("declined_later", "Is approved, but declines any fee"),
        ])
    }
}

impl Page<'_> {
    /// Goes on to the payment page, if the form was refused for want of a card.
    pub(super) fn payment_asked_for(&self) -> Option<Response> {
        let url = self.form.problem.as_ref()?.details.payment_url.as_ref()?;
        self.go_to(&url[url.rfind("pay/")?..]).ok()
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let (id, token) = page
        .segment(0)
        .parse()
        .ok()
        .zip(page.segment(1).parse().ok())
        .ok_or_else(|| Error::not_found("payment"))?;
    let (maitre, actor) = (page.maitre(), page.actor());
    if page.is_post {
        let act =
            PayAct::Pay { saves_card: page.form.has("save"), card: page.form.get("card").into() };
        let outcome = pay(&maitre, &actor, id, Clone::clone(&token), act).await;
        if let Some(PayPage { next, .. }) = page.noting(outcome) {
            return next.map_or_else(|| page.go_to(&page.path()), |url| Ok(redirect(url)));
        }
    }
    let at = pay(&maitre, &actor, id, token, PayAct::Show).await?;
    exposed(
        Exposure::Consent,
        page.show("Payment", Pay { at, form: page.form.clone(), token: page.segment(1) }),
    )
}
