//! What a guest must know although their booking or their enquiry goes through. A warning quotes
//! the venue's words, and never the guest's.

use std::{collections::BTreeSet, sync::Arc};

use maitre_engine::{
    Contact, Enquiry, Extras, Line, Reservation, Rid, Text, Venue, Wishes, is_denial,
};
use maitre_language::{Context, Reading, read, topics};
use maitre_places::fold;
use maitre_runtime::Core;
use maitre_text::Locale;

const ACCESS: &str = "wheelchair";

fn access_tags(venue: &Venue) -> impl Iterator<Item = &Line<100>> {
    venue.file.tags.iter().filter(|tag| Wishes::need_access(std::slice::from_ref(tag)))
}

/// Which of `needs` the venue says that it cannot cater for, in the venue's own words.
pub fn unmet<'v>(venue: &'v Venue, needs: &[&str]) -> Vec<&'v str> {
    let denies_access = access_tags(venue).any(|tag| is_denial(tag));
    let listed = venue.file.cannot_cater_for.iter().map(|label| &**label);
    let mut cannot: Vec<&str> = listed.chain(denies_access.then_some(ACCESS)).collect();
    cannot.dedup();
    if cannot.is_empty() {
        return cannot;
    }
    // Plain words are compared too, for needs that are no known topic, such as kiwi.
    let words = |text: &str| -> String {
        fold(text)
            .split_whitespace()
            .map(|word| format!(" {} ", word.trim_end_matches('s')))
            .collect()
    };
    let wanted: Vec<_> = needs.iter().map(|need| (topics(&fold(need)), words(need))).collect();
    cannot.retain(|label| {
        let (own_topics, own_words) = (topics(&fold(label)), words(label));
        wanted.iter().any(|(topics, words)| {
            topics.iter().any(|topic| own_topics.contains(topic))
                || !own_words.is_empty() && words.contains(&own_words)
                || topics.is_empty() && !words.is_empty() && own_words.contains(words)
        })
    });
    cannot
}

pub(crate) fn read_request(text: &Text<2000>) -> Reading {
    read(text, &Context::at(Default::default()))
}

/// The warnings about a party's needs, and that a forced change to the venue has stranded its
/// booking.
pub fn warnings_about_booking(locale: Locale, venue: &Venue, r: &Reservation) -> Vec<String> {
    let mut warnings = warnings_about_needs(locale, venue, &r.extras);
    warnings.extend(r.stranded(venue).map(|_| locale.say("warn-stranded").into()));
    warnings
}

/// The warnings about a party's allergies, diets and needs, including those in its special request.
pub fn warnings_about_needs(locale: Locale, venue: &Venue, extras: &Extras) -> Vec<String> {
    let labels = extras.allergies.iter().chain(&*extras.dietary).chain(&*extras.needs);
    // Parsing a special request takes longer than a booking does, so it is done only where it could
    // matter.
    let may_matter = |text: &&Text<2000>| {
        !venue.file.cannot_cater_for.is_empty() || Wishes::need_access(&[Line::stored(&***text)])
    };
    let asked = extras.special_request.as_ref().filter(may_matter).map(read_request);
    let asked = asked.map(|reading| reading.preferences).unwrap_or_default();
    let needs_access =
        Wishes::need_access(&extras.needs) || asked.needs.iter().any(|need| need == ACCESS);
    let asked = asked.allergies.iter().chain(&asked.dietary).chain(&asked.needs);
    let needs = labels.map(|label| &**label).chain(asked.map(String::as_str));
    let needs: Vec<&str> = needs.chain(needs_access.then_some(ACCESS)).collect();
    if needs.is_empty() || venue.provider().is_some() {
        return Vec::new();
    }
    let unmet = unmet(venue, &needs);
    let mut warnings = Vec::new();
    if !unmet.is_empty() {
        warnings.push(locale.say("warn-cannot-cater").with("needs", locale.words(&unmet)).into());
    }
    let is_access_stated = venue.has_accessible_table()
        || access_tags(venue).next().is_some()
        || unmet.iter().any(|label| topics(label).contains(&ACCESS));
    warnings.extend((needs_access && !is_access_stated).then(|| locale.say("warn-access").into()));
    warnings
}

/// The warnings about a wait: the needs that any of its venues cannot meet, and the terms on which a
/// table would be booked at once. `own` is the venue that has had its needs warned of already.
pub fn warnings_about_wait(
    locale: Locale,
    parts: &[(Enquiry, Arc<Venue>)],
    own: Rid,
) -> BTreeSet<String> {
    let mut warnings = BTreeSet::new();
    for (part, venue) in parts.iter().filter(|(part, _)| part.state.is_pending()) {
        let needs = warnings_about_needs(locale, venue, &part.extras)
            .into_iter()
            .filter(|_| venue.rid != own);
        warnings.extend(needs.map(|warning| format!("{}: {warning}", venue.file.name)));
        warnings.extend(warning_about_auto_accept(locale, part, venue));
    }
    warnings
}

fn warning_about_auto_accept(locale: Locale, enquiry: &Enquiry, venue: &Venue) -> Option<String> {
    let Enquiry { at, party, .. } = *enquiry;
    let (name, fees) = (
        &venue.file.name,
        locale.terms(&venue.terms_in(enquiry.wishes.area.as_ref(), at), party).join(" "),
    );
    match enquiry.books_itself(venue) {
        _ if !enquiry.auto_accept => None,
        false => Some(locale.say("warn-only-offered").with("restaurant", name).into()),
        true => (!fees.is_empty()).then(|| {
            format!("{} {fees}", locale.say("warn-booked-on-terms").with("restaurant", name))
        }),
    }
}

pub fn can_write_to(core: &Core, contact: &Contact) -> bool {
    contact.email.is_some() || contact.phone.is_some() && core.abilities.sends_texts
}

pub fn warnings_for(
    locale: Locale,
    core: &Core,
    venue: &Venue,
    contact: &Contact,
    extras: &Extras,
) -> Vec<String> {
    let mut warnings = warnings_about_needs(locale, venue, extras);
    if contact.is_reachable() && !can_write_to(core, contact) && venue.provider().is_none() {
        warnings.push(locale.say("warn-no-texts").into());
    }
    warnings
}
