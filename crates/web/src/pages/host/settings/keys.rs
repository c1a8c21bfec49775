//! The keys that open the venue's book: making and revoking them.

use askama::Template;
use axum::response::Response;
use maitre_engine::List;
use maitre_identity::{CreateKey, KeyView, ListKeys, RevokeKey};
use maitre_runtime::{Result, Secret};

use super::{
    frame::{Frame, adding_form, reload_as_saved},
    grants::{applies_here, chosen_venues, count_in_words, role_name},
};
use crate::pages::{Form, Page, host::stand::Stand, inputs::translated_choices};

#[derive(Template)]
#[template(path = "host/settings/keys.html")]
struct KeysSection<'a> {
    stand: &'a Stand,
    form: Form,
    /// The key that was just made.
    secret: Option<Secret>,
    keys: Vec<KeyView>,
}

impl KeysSection<'_> {
    fn scopes(&self) -> Vec<(String, String)> {
        translated_choices(
            &[("book", "settings-scope-book"), ("host", "settings-scope-host")],
            self.stand.locale,
        )
    }

    /// The other keys that would end with this one.
    fn made_by(&self, maker: &KeyView) -> String {
        count_in_words(
            self.keys.iter().filter(|key| key.ends_with(&maker.id)).count(),
            0,
            self.stand,
        )
    }
}

pub(super) async fn answer(page: &mut Page<'_>, frame: &Frame) -> Result<Response> {
    let (stand, mut secret) = (&frame.stand, None);
    if page.is_post {
        let outcome = perform(page, stand).await;
        match page.noting(outcome) {
            Some(None) => return reload_as_saved(page),
            outcome => secret = outcome.flatten(),
        }
    }
    let mut keys = page.run(ListKeys {}).await?.keys;
    keys.retain(|key| key.revoked_at.is_none() || key.ended_by_upgrade);
    keys.retain(|key| applies_here(key.venues.as_deref(), stand));
    frame.show(page, KeysSection { stand, form: adding_form(page), secret, keys })
}

/// Gives the new key, if one was made.
async fn perform(page: &mut Page<'_>, stand: &Stand) -> Result<Option<Secret>> {
    let form = &page.form;
    if let Some(id) = form.optional("id")? {
        let take_over = form.or_default("take_over")?;
        return page.run(RevokeKey { id, venues: List::default(), take_over }).await.map(|_| None);
    }
    let create = CreateKey {
        name: form.optional("name")?,
        scope: form.field("scope")?,
        read_only: form.or_default("read_only")?,
        venues: chosen_venues(form, stand),
    };
    Ok(page.run_once(create).await?.key)
}
