//! Signing in by code, to connect an agent, or to see one's bookings and agents.

use askama::Template;
use axum::response::Response;
use maitre_engine::DinerAddress;
use maitre_identity::{SignInAct, SignInPage, open_account, sign_in_page, take_sign_in_step};
use maitre_runtime::Result;

use crate::pages::{Exposure, Form, Page, exposed, redirect};

#[derive(Template)]
#[template(path = "guest/connect.html")]
struct Connect {
    step: SignInPage,
    /// The address that its forms post to.
    action: String,
    form: Form,
    sends_texts: bool,
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let link = page.route.get("link").to_owned();
    proceed(page, &link).await
}

pub(super) async fn account(page: &mut Page<'_>) -> Result<Response> {
    if !page.is_post {
        return show(page, SignInPage::Email { agent: None }, "account".into());
    }
    let link = open_account(&page.maitre(), &page.actor()).await?;
    proceed(page, &link).await
}

fn show(page: &Page, step: SignInPage, action: String) -> Result<Response> {
    let (form, sends_texts) = (page.form.clone(), page.maitre().abilities.sends_texts);
    let connect = Connect { step, action, form, sends_texts };
    exposed(Exposure::Consent, page.show("Sign in to your bookings", connect))
}

async fn proceed(page: &mut Page<'_>, link: &str) -> Result<Response> {
    let (maitre, actor, mut step) = (page.maitre(), page.actor(), None);
    if let Some(act) = act(&page.form).filter(|_| page.is_post) {
        let outcome = take_sign_in_step(&maitre, &actor, link, act).await;
        step = page.noting(outcome);
    }
    match step {
        Some(SignInPage::Redirect(to)) => Ok(redirect(to)),
        Some(step) => show(page, step, format!("connect/{link}")),
        None => sign_in_page(&maitre, &actor, link)
            .await
            .and_then(|step| show(page, step, format!("connect/{link}"))),
    }
}

fn act(form: &Form) -> Option<SignInAct> {
    let proof = form.get("proof").into();
    Some(if form.has("decision") {
        SignInAct::Decide { proof, approves: form.get("decision") == "approve" }
    } else if form.has("disconnect") {
        SignInAct::Disconnect { proof, connection: form.get("disconnect").parse().ok()? }
    } else if form.has("code") {
        SignInAct::Prove { code: form.get("code").into(), proof }
    } else {
        SignInAct::SendCode {
            address: form.get(if form.has("phone") { "phone" } else { "email" }).into(),
            proof,
        }
    })
}
