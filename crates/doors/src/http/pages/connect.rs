//! Signing in by emailed code, to connect an agent or to see those that are connected.

use askama::Template;
use axum::{http::StatusCode, response::Response};
use maitre_ops::{Door, Result, SignInAct, SignInPage};

use super::{Page, redirect, show, status};

#[derive(Template)]
#[template(path = "connect.html")]
struct Connect {
    step: SignInPage,
    /// Where its forms go.
    action: String,
    problem: Option<String>,
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let link = page.segment(0);
    proceed(page, &link).await
}

pub(super) async fn account(page: &mut Page<'_>) -> Result<Response> {
    if page.form.is_none() {
        let (step, action) = (SignInPage::Email { agent: None }, page.url("/account"));
        return show(StatusCode::OK, Connect { step, action, problem: None });
    }
    let visit = page.exchange.visit(page.caller.clone(), Door::Page);
    let link = page.exchange.doors.maitre.open_account(&visit).await?;
    proceed(page, &link).await
}

async fn proceed(page: &mut Page<'_>, link: &str) -> Result<Response> {
    let (maitre, visit) =
        (page.exchange.doors.maitre.clone(), page.exchange.visit(page.caller.clone(), Door::Page));
    let (step, problem) = match act(page) {
        Some(act) => match maitre.sign_in(&visit, link, act).await {
            Ok(step) => (step, None),
            Err(error) => (maitre.sign_in_page(&visit, link).await?, Some(error)),
        },
        None => (maitre.sign_in_page(&visit, link).await?, None),
    };
    if let SignInPage::Redirect(to) = step {
        return Ok(redirect(to));
    }
    let (status, action) = (status(problem.as_ref()), page.url(&format!("/connect/{link}")));
    show(status, Connect { step, action, problem: problem.map(|error| error.message.clone()) })
}

fn act(page: &Page) -> Option<SignInAct> {
    let (form, proof) = (page.form.as_ref()?, page.field("proof"));
    Some(if form.contains_key("decision") {
        SignInAct::Decide { proof, approves: page.field("decision") == "approve" }
    } else if form.contains_key("disconnect") {
        SignInAct::Disconnect { proof, connection: page.field("disconnect").parse().ok()? }
    } else if form.contains_key("code") {
        SignInAct::Prove { code: page.field("code") }
    } else {
        SignInAct::SendCode { email: page.field("email") }
    })
}
