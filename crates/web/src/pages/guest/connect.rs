//! Signing in by code, to connect an agent, or to see one's bookings and agents.

use askama::Template;
use axum::response::Response;
use maitre_engine::{Day, DinerAddress};
use maitre_identity::{SignInAct, SignInPage, open_account, sign_in_page, take_sign_in_step};
use maitre_runtime::{Result, Secret, SystemEntropy};
use maitre_text::Locale;

use super::visit::{Visit, with_new_key};
use crate::pages::{Exposure, Form, Page, exposed, idempotency_key, redirect};

#[derive(Template)]
#[template(path = "guest/connect.html")]
struct Connect {
    t: Locale,
    step: SignInPage,
    /// The address that its forms post to.
    action: String,
    form: Form,
    sends_texts: bool,
}

impl Connect {
    fn date_of(&self, instant: &jiff::Timestamp) -> String {
        let day = Day::try_from(jiff::tz::Offset::UTC.to_datetime(*instant).date());
        day.map(|day| self.t.day_month_year(&day)).unwrap_or_default()
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let link = page.route.get("link").to_owned();
    proceed(page, &link).await
}

pub(super) async fn account(page: &mut Page<'_>) -> Result<Response> {
    if !page.is_post {
        return show(page, SignInPage::Email { agent: None }, "account");
    }
    let link = form_key(&page.form).unwrap_or_else(|| Secret::mint("", &SystemEntropy));
    open_account(&page.maitre(), &page.actor(), link.clone()).await?;
    proceed(page, &link.to_string()).await
}

/// The secret that the form was shown with. One that is too short to be that is ignored.
fn form_key(form: &Form) -> Option<Secret> {
    form.field("idempotency_key")
        .ok()
        .filter(|key: &Secret| key.to_string().len() >= idempotency_key().len())
}

fn show(page: &mut Page, step: SignInPage, path: &str) -> Result<Response> {
    let (visit, sends_texts) = (Visit::new(page, None, None), page.maitre().abilities.sends_texts);
    let connect = Connect {
        t: visit.t,
        step,
        action: visit.link(path),
        form: with_new_key(&page.form),
        sends_texts,
    };
    exposed(Exposure::Consent, visit.show(page, visit.t.say("account-title"), connect))
}

async fn proceed(page: &mut Page<'_>, link: &str) -> Result<Response> {
    let (maitre, actor, mut step) = (page.maitre(), page.actor(), None);
    let locale = Visit::new(page, None, None).t;
    if let Some(act) = act(&page.form, locale).filter(|_| page.is_post) {
        let outcome = take_sign_in_step(&maitre, &actor, link, act).await;
        step = page.noting(outcome);
    }
    let step = match step {
        Some(SignInPage::Redirect(to)) => return Ok(redirect(to)),
        Some(step) => step,
        None => sign_in_page(&maitre, &actor, link).await?,
    };
    show(page, step, &format!("connect/{link}"))
}

fn act(form: &Form, locale: Locale) -> Option<SignInAct> {
    let (proof, form_key) = (form.get("proof").into(), form_key(form));
    Some(if form.has("decision") {
        SignInAct::Decide { proof, approves: form.get("decision") == "approve" }
    } else if form.has("disconnect") {
        SignInAct::Disconnect { proof, connection: form.get("disconnect").parse().ok()? }
    } else if form.has("code") {
        SignInAct::Prove { code: form.get("code").into(), proof, form_key }
    } else {
        let address = form.get(if form.has("phone") { "phone" } else { "email" }).into();
        SignInAct::SendCode { address, proof, form_key, language: locale.language() }
    })
}

/// A name that cannot change the direction of the sentence around it.
fn isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
}
