//! What is around each section of the settings: the bar, the menu and the section's title.

use askama::Template;
use axum::response::Response;
use maitre_runtime::{Error, Result};

use super::sections::{SECTIONS, Section};
use crate::pages::{Form, Page, host::stand::Stand, idempotency_key};

#[derive(Clone, Copy)]
pub(super) enum Screen {
    /// A section of the venue file.
    Editor(&'static Section),
    Pictures,
    Share,
    MailingList,
    Staff,
    Keys,
    Webhooks,
    Transfer,
    Audit,
    Server,
    Archive,
}

#[derive(Clone, Copy)]
pub(super) struct MenuItem {
    /// Its name in the page's path.
    pub name: &'static str,
    /// The key of a message.
    title: &'static str,
    pub screen: Screen,
}

impl MenuItem {
    fn is_listed_for(&self, stand: &Stand) -> bool {
        stand.is_owner || !matches!(self.screen, Screen::Server)
    }
}

pub(super) fn menu() -> impl Iterator<Item = MenuItem> {
    let item = |name, title, screen| MenuItem { name, title, screen };
    let editors = SECTIONS.iter().map(move |one| item(one.name, one.title, Screen::Editor(one)));
    editors.chain([
        item("pictures", "settings-logo-and-photos", Screen::Pictures),
        item("share", "settings-booking-page", Screen::Share),
        item("mailing-list", "settings-mailing-list", Screen::MailingList),
        item("staff", "settings-staff", Screen::Staff),
        item("keys", "settings-keys", Screen::Keys),
        item("webhooks", "settings-webhooks", Screen::Webhooks),
        item("import", "settings-import-and-export", Screen::Transfer),
        item("audit", "settings-audit-log", Screen::Audit),
        item("server", "settings-server", Screen::Server),
        item("archive", "settings-archive-or-delete", Screen::Archive),
    ])
}

pub(super) struct Frame {
    pub stand: Stand,
    pub current: MenuItem,
}

#[derive(Template)]
#[template(path = "host/settings/frame.html")]
struct SettingsPage<'a> {
    stand: &'a Stand,
    current: MenuItem,
    body: String,
}

impl Frame {
    pub(super) fn show(&self, page: &Page, body: impl Template) -> Result<Response> {
        let (stand, current) = (&self.stand, self.current);
        let body = body.render().map_err(Error::internal)?;
        stand.show(
            page,
            &stand.say(current.title).to_string(),
            SettingsPage { stand, current, body },
        )
    }
}

/// Reloads the section after a change that has nothing more to show.
pub(super) fn reload_as_saved(page: &Page) -> Result<Response> {
    page.go_to(&format!("{}?saved=1", page.path()))
}

/// The form that adds to a section's list. It keeps what was typed only if that was refused.
pub(super) fn adding_form(page: &Page) -> Form {
    let form = if page.form.problem.is_some() { page.form.clone() } else { page.form.emptied() };
    form.or("idempotency_key", idempotency_key())
}
