//! Signing in and out, choosing a password from a link, and authorising an agent.

use askama::Template;
use axum::response::Response;
use maitre_identity::{
    ConnectedAgent, answer_host_agent, end_session, host_agent, invitee, join_staff,
    remember_device, send_password_link, sign_in_staff,
};
use maitre_runtime::{Result, Secret};

use super::form_token::form_token;
use crate::pages::{
    Exposure, Form, Page,
    cookies::{DEVICE, SESSION},
    exposed, redirect,
};

enum Step {
    SignIn,
    Forgot {
        is_sent: bool,
    },
    /// The first owner has no `email` yet, and is asked for one.
    Join {
        email: Option<String>,
    },
    Authorize {
        agent: ConnectedAgent,
        token: String,
    },
}

#[derive(Template)]
#[template(path = "host/access.html")]
struct AccessPage {
    step: Step,
    form: Form,
}

fn show(page: &Page, title: &'static str, step: Step) -> Result<Response> {
    page.show(
        &page.form.locale.say(title).to_string(),
        AccessPage { step, form: page.form.clone() },
    )
}

/// Redirects to `path` and sets the session's cookie, or with no session, removes the cookie.
async fn go_with_session(
    page: &mut Page<'_>,
    session: Option<Secret>,
    path: &str,
) -> Result<Response> {
    let mut response = page.go_to(path)?;
    SESSION.set(page.exchange, &mut response, session.clone());
    if let Some(session) = session {
        let device = remember_device(&page.maitre(), &page.actor(), &session).await?;
        DEVICE.set(page.exchange, &mut response, Some(device));
    }
    Ok(response)
}

pub(super) fn ask_to_sign_in(page: &Page) -> Result<Response> {
    let next: String = form_urlencoded::byte_serialize(page.path().as_bytes()).collect();
    page.go_to(&format!("host/sign-in?next={next}"))
}

/// Signing in leads only to the host stand's own pages, whatever a link's `next` says.
fn is_host_path(path: &str) -> bool {
    path.starts_with("host/")
        && path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_".contains(&byte))
}

pub(super) async fn sign_in(page: &mut Page<'_>) -> Result<Response> {
    if page.is_post {
        let (email, password) = (page.form.get("email"), page.form.get("password").into());
        let session = sign_in_staff(&page.maitre(), &page.actor(), email, password).await;
        if let Some(session) = page.noting(session) {
            let next = Some(page.query.get("next")).filter(|next| is_host_path(next));
            let next = next.unwrap_or("host").to_owned();
            return go_with_session(page, Some(session), &next).await;
        }
    }
    show(page, "access-sign-in", Step::SignIn)
}

pub(super) async fn sign_out(page: &mut Page<'_>) -> Result<Response> {
    let Some(session) = page.session.as_ref().filter(|_| page.is_post) else {
        return page.go_to("host");
    };
    end_session(&page.maitre(), &page.actor(), &session.to_string()).await?;
    go_with_session(page, None, "host/sign-in").await
}

pub(super) async fn forgot(page: &mut Page<'_>) -> Result<Response> {
    let sent = if page.is_post {
        send_password_link(&page.maitre(), &page.actor(), page.form.get("email")).await
    } else {
        Ok(())
    };
    let is_sent = page.noting(sent).is_some() && page.is_post;
    show(page, "access-new-password", Step::Forgot { is_sent })
}

pub(super) async fn join(page: &mut Page<'_>) -> Result<Response> {
    let (maitre, link) = (page.maitre(), page.route.get("link").to_owned());
    let (name, email) = invitee(&maitre, &link).await?.unzip();
    if page.is_post {
        let typed = ["name", "email", "password"].map(|field| page.form.get(field).into());
        let session = join_staff(&maitre, &page.actor(), &link, typed).await;
        if let Some(session) = page.noting(session) {
            return go_with_session(page, Some(session), "host").await;
        }
    }
    page.form = page.form.clone().or("name", name.flatten().as_deref().unwrap_or_default());
    show(page, "access-welcome", Step::Join { email: email.map(|email| email.to_string()) })
}

pub(super) async fn authorize(page: &mut Page<'_>) -> Result<Response> {
    let (maitre, link) = (page.maitre(), page.route.get("link").to_owned());
    if page.is_post {
        let approves = page.form.get("decision") == "approve";
        return answer_host_agent(&maitre, &page.actor(), &link, approves).await.map(redirect);
    }
    let step =
        Step::Authorize { agent: host_agent(&maitre, &link).await?, token: form_token(page) };
    exposed(Exposure::Consent, show(page, "access-connect-an-agent", step))
}
