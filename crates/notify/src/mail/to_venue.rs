//! The words of mail to a venue and to its staff.

use maitre_engine::{Contact, Extras, Venue};
use maitre_integrations::Letter;
use maitre_runtime::Core;
use maitre_text::Locale;

use crate::mail::notice::{Notice, NoticeKind};

/// A party's details, for its venue.
pub(crate) fn describe(locale: Locale, contact: &Contact, extras: &Extras) -> String {
    let lines = [
        ("staff-label-name", full_name(contact)),
        ("staff-label-email", contact.email.as_deref().unwrap_or_default().into()),
        ("staff-label-phone", contact.phone.as_deref().unwrap_or_default().into()),
    ];
    labelled(locale, lines) + &needs_in_words(locale, extras)
}

pub(super) fn full_name(contact: &Contact) -> String {
    let names = [&contact.first_name, &contact.last_name];
    names.map(|name| name.as_deref().unwrap_or_default()).join(" ")
}

/// What a party has told the venue, a line each.
pub(super) fn needs_in_words(locale: Locale, extras: &Extras) -> String {
    let Extras { special_request, allergies, dietary, needs, answers, .. } = extras;
    let lines = [
        ("staff-label-allergies", locale.words(allergies)),
        ("staff-label-diet", locale.words(dietary)),
        ("staff-label-needs", locale.words(needs)),
        ("staff-label-request", special_request.as_deref().unwrap_or_default().into()),
    ];
    let answers = answers.iter().map(|it| format!("{} {}\n", it.question, it.answer));
    [labelled(locale, lines)].into_iter().chain(answers).collect()
}

/// A line for each value that is not blank, after the message that labels it.
pub(super) fn labelled(
    locale: Locale,
    lines: impl IntoIterator<Item = (&'static str, String)>,
) -> String {
    let given = lines.into_iter().filter(|(_, value)| !value.trim().is_empty());
    given.map(|(key, value)| format!("{} {value}\n", locale.say(key))).collect()
}

/// The links to the host stand, and to the page at which mail is chosen.
pub(super) fn stand_links(core: &Core, locale: Locale, venue: &Venue) -> String {
    let stand = core.url(&format!("/host/v/{}", venue.file.key));
    let links = [("staff-link-stand", stand.clone()), ("staff-link-choices", stand + "/me")];
    labelled(locale, links).trim_end().into()
}

impl Notice {
    pub(crate) fn letter_to_venue(&self, core: &Core, venue: &Venue, to: &str) -> Letter {
        let locale = self.locale(venue);
        let headline = locale.say(self.headline_for_venue()).to_string();
        let more =
            self.guest.iter().map(|guest| guest.trim_end().to_owned()).chain(self.text.clone());
        let links = self.staff.as_ref().map(|_| stand_links(core, locale, venue));
        let text =
            [format!("{headline}.")].into_iter().chain(self.paragraphs(locale, venue)).chain(more);
        Letter {
            to: to.into(),
            subject: self.subject_line(locale, venue, &headline),
            text: text.chain(links).map(|paragraph| paragraph + "\n\n").collect(),
            ..Letter::default()
        }
    }

    fn headline_for_venue(&self) -> &'static str {
        match self.kind {
            NoticeKind::Booked => "staff-mail-booked",
            NoticeKind::Changed => "staff-mail-changed",
            NoticeKind::Cancelled => "staff-mail-cancelled",
            NoticeKind::Message => "staff-mail-message",
            NoticeKind::Requested => "staff-mail-requested",
            NoticeKind::Offered => "staff-mail-offered",
            NoticeKind::Paid => "staff-mail-paid",
            NoticeKind::Charged => "staff-mail-charged",
            NoticeKind::RefundFailed => "staff-mail-refund-failed",
            NoticeKind::FeeUnpaid => "staff-mail-fee-unpaid",
            NoticeKind::ChargeUnknown => "staff-mail-charge-unknown",
            NoticeKind::Disputed => "staff-mail-disputed",
            NoticeKind::DisputeWon => "staff-mail-dispute-won",
            NoticeKind::DisputeLost => "staff-mail-dispute-lost",
            // A venue is sent none of the rest.
            _ => "staff-mail-other",
        }
    }
}
