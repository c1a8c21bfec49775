//! The words of mail to a venue.

use maitre_engine::{Contact, Extras, Venue};
use maitre_integrations::Letter;
use maitre_text::Locale;

use crate::mail::notice::{Notice, NoticeKind};

/// A party's details, for its venue.
pub(crate) fn describe(contact: &Contact, extras: &Extras) -> String {
    let Extras { special_request, allergies, dietary, needs, answers, .. } = extras;
    let name =
        [&contact.first_name, &contact.last_name].map(|name| name.as_deref().unwrap_or_default());
    let lines = [
        ("Name", name.join(" ")),
        ("Email", contact.email.as_deref().unwrap_or_default().into()),
        ("Phone", contact.phone.as_deref().unwrap_or_default().into()),
        ("ALLERGIES", Locale::PLAIN.words(allergies)),
        ("Diet", Locale::PLAIN.words(dietary)),
        ("Needs", Locale::PLAIN.words(needs)),
        ("Request", special_request.as_deref().unwrap_or_default().into()),
    ];
    let given = lines.into_iter().filter(|(_, value)| !value.trim().is_empty());
    let answers = answers.iter().map(|it| format!("{} {}\n", it.question, it.answer));
    given.map(|(label, value)| format!("{label}: {value}\n")).chain(answers).collect()
}

impl Notice {
    pub(crate) fn letter_to_venue(&self, venue: &Venue, to: &str) -> Letter {
        let (locale, headline) = (Locale::for_staff(&venue.file), self.headline_for_venue());
        let more =
            self.guest.iter().map(|guest| guest.trim_end().to_owned()).chain(self.text.clone());
        let text =
            [format!("{headline}.")].into_iter().chain(self.paragraphs(locale, venue)).chain(more);
        Letter {
            to: to.into(),
            subject: self.subject_line(locale, venue, headline),
            text: text.map(|paragraph| paragraph + "\n\n").collect(),
            ..Letter::default()
        }
    }

    fn headline_for_venue(&self) -> &'static str {
        match self.kind {
            NoticeKind::Booked => "New booking",
            NoticeKind::Changed => "Changed booking",
            NoticeKind::Cancelled => "Cancelled booking",
            NoticeKind::Message => "Message from a guest",
            NoticeKind::Requested => "New request to accept or decline",
            NoticeKind::Offered => "Please ring this guest, for whom a table is briefly held",
            NoticeKind::Paid => "A guest has used their payment link",
            NoticeKind::Charged => "A guest has paid their fee",
            NoticeKind::RefundFailed => "A refund has failed, and the guest is still owed it",
            NoticeKind::FeeUnpaid => "A fee could not be charged",
            NoticeKind::ChargeUnknown => "Look in Stripe: a charge or a refund had no answer",
            NoticeKind::Disputed => "A payment is disputed: answer in Stripe",
            NoticeKind::DisputeWon => "A dispute has ended, and the payment stands",
            NoticeKind::DisputeLost => "A dispute is lost, and the payment has gone back",
            // A venue is sent none of the rest.
            _ => "About a booking",
        }
    }
}
