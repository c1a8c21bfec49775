//! The page that a payment link opens. The card itself is typed at the processor.

use askama::Template;
use axum::response::Response;
use maitre_payments::{PayAct, PayPage, pay};
use maitre_runtime::{Error, PaymentState, PaymentView, Result, Secret};

use crate::pages::{Exposure, Form, Page, exposed, inputs::choices, redirect};

#[derive(Template)]
#[template(path = "guest/pay.html")]
struct Pay {
    at: PayPage,
    form: Form,
    token: Secret,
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

/// A redirect to the payment page, if the form was refused for want of a card.
pub(super) fn go_to_payment(page: &Page) -> Option<Response> {
    let payment = page.form.problem.as_ref()?.details.payment.as_ref()?;
    page.go_to(&payment_path(payment)).ok()
}

/// The page of a payment that has just been given a link, from the `<base>`.
pub(in crate::pages) fn payment_path(payment: &PaymentView) -> String {
    let token = payment.manage_token.as_ref().map(ToString::to_string).unwrap_or_default();
    format!("pay/{}/{token}", payment.payment_id)
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let link = page.route.get("id").parse().ok().zip(page.route.field::<Secret>("token").ok());
    let (id, token) = link.ok_or_else(|| Error::not_found("payment"))?;
    let (maitre, actor) = (page.maitre(), page.actor());
    if page.is_post {
        let act =
            PayAct::Pay { saves_card: page.form.has("save"), card: page.form.get("card").into() };
        let outcome = pay(&maitre, &actor, id, token.clone(), act).await;
        if let Some(PayPage { next, .. }) = page.noting(outcome) {
            return next.map_or_else(|| page.go_to(&page.path()), |url| Ok(redirect(url)));
        }
    }
    let at = pay(&maitre, &actor, id, token.clone(), PayAct::Show).await?;
    exposed(Exposure::Consent, page.show("Payment", Pay { at, form: page.form.clone(), token }))
}
