//! The words of a digest.

use std::ptr;

use maitre_engine::{AlertTopic, Contact, Day, Guest, PartySize, Reservation, Shift, Venue};
use maitre_integrations::Letter;
use maitre_runtime::{Result, WriteContext};
use maitre_store::NewsKind;
use maitre_text::Locale;

use super::{QueuedDigest, contents::Contents};
use crate::mail::to_venue::{full_name, labelled, needs_in_words, stand_links};

/// Beyond this, a section only says how many more it has. That of allergies is never cut.
const MOST_LISTED: usize = 100;

/// None if its reader no longer wants it, or if the venue is closed and there is nothing to tell.
pub(crate) fn digest_letter(
    ctx: &mut WriteContext,
    digest: &QueuedDigest,
    to: &str,
) -> Result<Option<Letter>> {
    let (venue, day) = (ctx.read_venue(digest.rid)?, digest.day);
    let recipients = venue.alert_recipients(AlertTopic::Digest);
    let Some(reader) = recipients.iter().find(|it| **it.address == *to) else { return Ok(None) };
    let contents = Contents::read(ctx.tx, &venue, digest, ctx.now)?;
    if venue.file.shifts_on(day).next().is_none() && contents.is_empty() {
        return Ok(None);
    }
    let locale = Locale::of(&venue.file, Some(reader.language));
    let heading = format!("{}, {}", venue.file.name, locale.long_date(&day));
    let total = covers_in_words(locale, contents.parties.iter());
    let mut paragraphs =
        vec![format!("{heading}\n{total}"), shifts(locale, &venue, day, &contents)];
    paragraphs.extend(sections(locale, &contents));
    paragraphs.push(stand_links(ctx.core, locale, &venue));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    Ok(Some(Letter {
        to: to.into(),
        subject: locale
            .say("staff-digest-subject")
            .with("day", heading)
            .with("total", total)
            .into(),
        text: paragraphs.join("\n\n") + "\n",
        ..Letter::default()
    }))
}

fn covers_in_words<'a>(locale: Locale, parties: impl Iterator<Item = &'a Reservation>) -> String {
    let sizes: Vec<u32> = parties.map(|r| r.sitting.party.get().into()).collect();
    let covers = locale.say("staff-covers").count(sizes.iter().sum::<u32>());
    format!("{covers}, {}", locale.say("staff-parties").count(sizes.len()))
}

fn shifts(locale: Locale, venue: &Venue, day: Day, contents: &Contents) -> String {
    let line = |shift: &Shift| {
        let is_in_shift = |r: &&Reservation| {
            venue.shift_near(day, r.sitting.at).is_some_and(|near| ptr::eq(near, shift))
        };
        let [first, last] =
            [shift.first_seating, shift.last_seating].map(|it| locale.time_of_day(&it));
        let name = shift.name.as_ref().map(|name| format!("{name}, ")).unwrap_or_default();
        let covers = covers_in_words(locale, contents.parties.iter().filter(is_in_shift));
        format!("- {name}{first}–{last} · {covers}")
    };
    let lines: Vec<_> = venue.file.shifts_on(day).map(line).collect();
    if lines.is_empty() { locale.say("staff-digest-closed").into() } else { lines.join("\n") }
}

fn sections(locale: Locale, contents: &Contents) -> Vec<String> {
    let with_date = |r: &Reservation| {
        party(locale, locale.short_date_time(&r.sitting.at), &r.contact, r.sitting.party)
    };
    let news = |wanted| {
        let of_kind = contents.news.iter().filter(|(kind, _)| *kind == wanted);
        of_kind.map(|(_, r)| with_date(r)).collect()
    };
    let notes = contents.parties.iter().filter_map(|r| {
        party_with_notes(locale, r, r.gpid.and_then(|gpid| contents.guests.get(&gpid)))
    });
    let requests = (contents.requests.iter())
        .map(|it| party(locale, locale.short_date_time(&it.at), &it.contact, it.party));
    let messages =
        (contents.messages.iter()).map(|(message, r)| with_date(r) + &indented(&message.text));
    let all = [
        ("staff-digest-notes", notes.collect(), usize::MAX),
        ("staff-digest-requests", requests.collect(), MOST_LISTED),
        ("staff-digest-messages", messages.collect(), MOST_LISTED),
        ("staff-digest-booked", news(NewsKind::Booked), MOST_LISTED),
        ("staff-digest-changed", news(NewsKind::Changed), MOST_LISTED),
        ("staff-digest-cancelled", news(NewsKind::Cancelled), MOST_LISTED),
    ];
    all.into_iter().filter_map(|(key, items, most)| section(locale, key, items, most)).collect()
}

fn section(locale: Locale, key: &'static str, items: Vec<String>, most: usize) -> Option<String> {
    let count = Some(items.len()).filter(|&count| count > 0)?;
    let more = (count > most).then(|| locale.say("staff-digest-more").count(count - most).into());
    let items = items.into_iter().take(most).chain(more);
    let lines: String = items.map(|item| format!("\n- {item}")).collect();
    Some(format!("{} ({count}){lines}", locale.say(key)))
}

fn party(locale: Locale, when: String, contact: &Contact, size: PartySize) -> String {
    let parts = [when, full_name(contact).trim().into(), locale.say("guests").count(size).into()];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// With the allergies and the notes of its guest's record too. None if there is nothing to say.
fn party_with_notes(locale: Locale, r: &Reservation, guest: Option<&Guest>) -> Option<String> {
    let mut extras = r.extras.clone();
    let on_record = guest.iter().flat_map(|guest| guest.allergies.iter());
    extras.allergies.0.extend(on_record.filter(|it| !r.extras.allergies.contains(it)).cloned());
    let notes = [
        ("staff-label-notes", r.notes.as_deref().unwrap_or_default().into()),
        ("staff-label-guest-notes", guest.map(|it| it.notes.to_string()).unwrap_or_default()),
    ];
    let lines = needs_in_words(locale, &extras) + &labelled(locale, notes);
    let heading = party(locale, locale.clock(&r.sitting.at), &r.contact, r.sitting.party);
    (!lines.is_empty()).then(|| heading + &indented(&lines))
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("\n    {line}")).collect()
}
