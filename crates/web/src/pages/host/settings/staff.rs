//! The venue's staff: inviting them, changing their roles and removing them.

use askama::Template;
use axum::response::Response;
use maitre_engine::List;
use maitre_identity::{
    ChangeStaffRole, InviteStaff, ListStaff, RevokeKey, Scope, StaffView, VenueOrBlank,
};
use maitre_notify::WEBHOOK_PREFIX;
use maitre_runtime::Result;

use super::{
    frame::{Frame, adding_form, reload_as_saved},
    grants::{applies_here, chosen_venues, count_in_words, role_name},
};
use crate::pages::{Form, Page, host::stand::Stand, inputs::translated_choices};

#[derive(Template)]
#[template(path = "host/settings/staff.html")]
struct StaffSection<'a> {
    stand: &'a Stand,
    form: Form,
    is_owner: bool,
    /// The link at which somebody who was just invited chooses a password.
    link: Option<String>,
    staff: Vec<StaffView>,
}

impl StaffSection<'_> {
    fn roles(&self) -> Vec<(String, String)> {
        let mut roles = vec![("host", "settings-role-host"), ("manager", "settings-role-manager")];
        roles.extend(self.is_owner.then_some(("admin", "settings-role-owner")));
        translated_choices(&roles, self.stand.locale)
    }

    /// The keys and webhooks that would end with a person's role.
    fn made_by(&self, person: &StaffView) -> String {
        let webhooks = person.made.iter().filter(|id| id.starts_with(WEBHOOK_PREFIX)).count();
        count_in_words(person.made.len() - webhooks, webhooks, self.stand)
    }
}

pub(super) async fn answer(page: &mut Page<'_>, frame: &Frame) -> Result<Response> {
    let (stand, mut link) = (&frame.stand, None);
    if page.is_post {
        let outcome = perform(page, stand).await;
        match page.noting(outcome) {
            Some(None) => return reload_as_saved(page),
            outcome => link = outcome.flatten(),
        }
    }
    let mut staff = page.run(ListStaff {}).await?.staff;
    staff.retain(|person| applies_here(person.venues.as_deref(), stand));
    let (form, is_owner) = (adding_form(page), page.caller.is_admin());
    frame.show(page, StaffSection { stand, form, is_owner, link, staff })
}

/// Gives the person's link to choose a password, if the change made one.
async fn perform(page: &mut Page<'_>, stand: &Stand) -> Result<Option<String>> {
    let form = page.form.clone();
    let (venues, take_over) = (chosen_venues(&form, stand), form.or_default("take_over")?);
    match (form.optional("id")?, form.has("scope")) {
        (Some(id), true) => {
            let venues = List(venues.0.into_iter().map(VenueOrBlank::Venue).collect());
            let change = ChangeStaffRole { id, scope: form.field("scope")?, venues, take_over };
            Ok(page.run(change).await?.staff.link)
        }
        (Some(id), false) => page.run(RevokeKey { id, venues, take_over }).await.map(|_| None),
        (None, _) => {
            let (email, scope) = (form.field("email")?, form.field("scope")?);
            Ok(page.run_once(InviteStaff { email, scope, venues }).await?.link)
        }
    }
}
