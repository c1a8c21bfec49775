//! Getting in and out: signing in, links to choose a password, and letting an agent in.

use askama::Template;
use axum::response::Response;
use maitre_identity::{
    ConnectedAgent, SESSION_LIFE, answer_host_agent, end_session, host_agent, invitee, join_staff,
    send_password_link, sign_in_staff,
};
use maitre_runtime::{Result, Secret};

use super::{COOKIE, form_token};
use crate::{
    http::respond,
    pages::{Exposure, Form, Page, base, exposed, redirect},
};

enum Step {
    SignIn,
    Forgot {
        is_sent: bool,
    },
    /// With no address for the first owner.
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
struct Access {
    step: Step,
    form: Form,
}

fn show(page: &Page, title: &str, step: Step) -> Result<Response> {
    page.show(title, Access { step, form: page.form.clone() })
}

/// With no session, it takes the cookie away.
fn enter(page: &Page, session: Option<Secret>, path: &str) -> Result<Response> {
    let (mut response, seconds) =
        (page.go_to(path)?, session.as_ref().map_or(0, |_| SESSION_LIFE.as_secs()));
    let secure = if page.exchange.doors.public_url.scheme() == "https" { "; Secure" } else { "" };
    let (value, base) =
        (session.map(|session| session.to_string()).unwrap_or_default(), base(page.exchange));
    respond::set(
        &mut response,
        "set-cookie",
        format!(
            "{COOKIE}={value}; Path={base}host; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}"
        ),
    );
    Ok(response)
}

pub(super) fn ask_to_sign_in(page: &Page) -> Result<Response> {
    page.go_to(&format!(
        "host/sign-in?next={}",
        form_urlencoded::byte_serialize(page.path().as_bytes()).collect::<String>()
    ))
}

pub(super) async fn sign_in(page: &mut Page<'_>) -> Result<Response> {
    if page.is_post {
        let session = sign_in_staff(
            &page.maitre(),
            &page.actor(),
            page.form.get("email"),
            page.form.get("password").into(),
        )
        .await;
        if let Some(session) = page.noting(session) {
            let is_ours = |next: &&str| {
                next.starts_with("host/")
                    && next
                        .bytes()
                        .all(|byte| byte.is_ascii_alphanumeric() || b"/-_".contains(&byte))
            };
            return enter(
                page,
                Some(session),
                Some(page.query.get("next")).filter(is_ours).unwrap_or("host"),
            );
        }
    }
    show(page, "Sign in", Step::SignIn)
}

pub(super) async fn sign_out(page: &mut Page<'_>) -> Result<Response> {
    let Some(session) = page.session.as_ref().filter(|_| page.is_post) else {
        return page.go_to("host");
    };
    end_session(&page.maitre(), &page.actor(), &session.to_string()).await?;
    enter(page, None, "host/sign-in")
}

pub(super) async fn forgot(page: &mut Page<'_>) -> Result<Response> {
    let sent = if page.is_post {
        send_password_link(&page.maitre(), &page.actor(), page.form.get("email")).await
    } else {
        Ok(())
    };
    let is_sent = page.noting(sent).is_some() && page.is_post;
    show(page, "Choose a new password", Step::Forgot { is_sent })
}

pub(super) async fn join(page: &mut Page<'_>) -> Result<Response> {
    let (maitre, link) = (page.maitre(), page.segment(1));
    let (name, email) = invitee(&maitre, &link).await?.unzip();
    if page.is_post {
        let session = join_staff(
            &maitre,
            &page.actor(),
            &link,
            ["name", "email", "password"].map(|field| page.form.get(field).into()),
        )
        .await;
        if let Some(session) = page.noting(session) {
            return enter(page, Some(session), "host");
        }
    }
    page.form = page.form.clone().or("name", name.flatten().as_deref().unwrap_or_default());
    show(page, "Welcome", Step::Join { email: email.map(|email| email.to_string()) })
}

pub(super) async fn authorize(page: &mut Page<'_>) -> Result<Response> {
    let (maitre, link) = (page.maitre(), page.segment(1));
    if page.is_post {
        return answer_host_agent(
            &maitre,
            &page.actor(),
            &link,
            page.form.get("decision") == "approve",
        )
        .await
        .map(redirect);
    }
    let step =
        Step::Authorize { agent: host_agent(&maitre, &link).await?, token: form_token(page) };
    exposed(Exposure::Consent, show(page, "Connect an agent", step))
}
