//! What the staff and keys sections share: where access applies, and what ends with it.

use maitre_engine::{List, Rid};
use maitre_identity::Scope;
use maitre_runtime::VenueRef;

use crate::pages::{Form, host::stand::Stand};

/// The venues that the form is about: this one, or none to mean all of them.
pub(super) fn chosen_venues(form: &Form, stand: &Stand) -> List<VenueRef, 1000> {
    let is_everywhere = form.get("scope").parse() == Ok(Scope::Admin) || form.has("everywhere");
    List(if is_everywhere { Vec::new() } else { vec![stand.venue_ref()] })
}

/// Whether access to `venues`, where None is all of them, includes this venue.
pub(super) fn applies_here(venues: Option<&[Rid]>, stand: &Stand) -> bool {
    venues.is_none_or(|venues| venues.contains(&stand.venue.rid))
}

/// Such as "2 keys and 1 webhook". Empty if there are none.
pub(super) fn count_in_words(keys: usize, webhooks: usize, stand: &Stand) -> String {
    let counts = [(keys, "settings-key-count"), (webhooks, "settings-webhook-count")];
    let words = counts
        .into_iter()
        .filter(|(n, _)| *n > 0)
        .map(|(n, key)| stand.say(key).count(n).to_string());
    words
        .reduce(|one, other| {
            stand.say("settings-both").with("one", one).with("other", other).into()
        })
        .unwrap_or_default()
}

pub(super) fn role_name(scope: &Scope, stand: &Stand) -> String {
    let key = match scope {
        Scope::Admin => "settings-owner",
        Scope::Manager => "settings-manager",
        Scope::Host => "settings-host",
        Scope::Book => "settings-book",
    };
    stand.say(key).into()
}
