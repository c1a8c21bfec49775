//! The words of mail and texts. A guest's mail holds nothing that a caller typed, since whoever
//! books can name any address.

use maitre_engine::{Contact, Email, Extras, Labels, Venue, minute_of};
use maitre_integrations::Letter;
use maitre_runtime::{Subject, limits::CONFIRMATION_LIFE};
use maitre_text::Locale;

use crate::mail::notice::{Notice, NoticeKind};

/// A party's details, for its venue.
pub(crate) fn describe(contact: &Contact, extras: &Extras) -> String {
    let Extras { special_request, allergies, dietary, needs, upgrades } = extras;
    let list = |labels: &Labels| labels.iter().map(|label| &**label).collect::<Vec<_>>().join(", ");
    let name =
        [&contact.first_name, &contact.last_name].map(|name| name.as_deref().unwrap_or_default());
    let upgrades =
        upgrades.iter().map(|upgrade| format!("{} x {}", upgrade.quantity, upgrade.name));
    let lines = [
        ("Name", name.join(" ")),
        ("Email", contact.email.as_deref().unwrap_or_default().into()),
        ("Phone", contact.phone.as_deref().unwrap_or_default().into()),
        ("ALLERGIES", list(allergies)),
        ("Diet", list(dietary)),
        ("Needs", list(needs)),
        ("Upgrades", upgrades.collect::<Vec<_>>().join(", ")),
        ("Request", special_request.as_deref().unwrap_or_default().into()),
    ];
    let given = lines.into_iter().filter(|(_, value)| !value.trim().is_empty());
    given.map(|(label, value)| format!("{label}: {value}\n")).collect()
}

impl Notice {
    /// `link` opens the manage page. A notice to the venue has none.
    pub fn letter(&self, venue: &Venue, to: &str, link: &str) -> Letter {
        let (file, when) = (&venue.file, Locale::English.date_time(&self.at));
        let mut text = format!("{}.\n\n{}\n", self.headline(), self.facts(venue));
        if let Some(receipt) = &self.receipt {
            let lines = Locale::English.bill(receipt).into_iter();
            let lines: String = lines.map(|(label, sum)| format!("{label}: {sum}\n")).collect();
            text += &format!("Receipt\n{lines}\n");
        }
        text.extend(self.guest.iter().map(|guest| format!("{guest}\n")));
        text.extend(self.text.iter().map(|message| format!("{message}\n\n")));
        if self.guest.is_none() {
            text += &format!(
                "{}:\n{link}\n\n{}\n",
                self.invitation(venue),
                signature(venue).join("\n")
            );
        }
        Letter {
            to: to.into(),
            from_name: self.guest.is_none().then(|| file.name.to_string()),
            reply_to: file.email.as_ref().filter(|_| self.guest.is_none()).map(Email::to_string),
            subject: format!("{}: {}, {when}", self.headline(), file.name),
            calendar: None,
            text,
        }
    }

    pub fn short(&self, venue: &Venue, link: &str) -> String {
        let (name, when, party) =
            (&venue.file.name, Locale::English.date_time(&self.at), self.party);
        let sum = self.sum().map(|sum| format!("{sum}."));
        let area = self.area.as_ref().map(|area| format!("Area: {area}."));
        let news = self.text.as_ref().filter(|_| self.kind == NoticeKind::AreaClosed);
        let more: String = (area.iter().chain(news).chain(&sum).chain(&self.warnings))
            .map(|it| format!(" {it}"))
            .collect();
        format!(
            "{name}: {}. {when}, party of {party}.{more} {}: {link}",
            self.headline(),
            self.invitation(venue)
        )
    }

    fn headline(&self) -> &'static str {
        match (self.kind, self.guest.is_some()) {
            (NoticeKind::Booked, false) => "Your table is booked",
            (NoticeKind::Booked, true) => "New booking",
            (NoticeKind::Changed, false) => "Your booking has changed",
            (NoticeKind::Changed, true) => "Changed booking",
            (NoticeKind::Cancelled, false) => "Your booking is cancelled",
            (NoticeKind::Cancelled, true) => "Cancelled booking",
            (NoticeKind::Message, false) => "A message about your booking",
            (NoticeKind::Message, true) => "Message from a guest",
            (NoticeKind::Requested, false) => {
                "Your request is with the staff, and is not a booking yet"
            }
            (NoticeKind::Requested, true) => "New request to accept or decline",
            (NoticeKind::Reminder, _) => "A reminder of your booking",
            (NoticeKind::Declined, _) => "Sorry, there is no table for you this time",
            (NoticeKind::Waitlisted, _) => "You are on the waitlist",
            (NoticeKind::ToConfirm, _) => "Please confirm that you asked for this table",
            (NoticeKind::Offered, false) => "A table has come free",
            (NoticeKind::Offered, true) => {
                "Please ring this guest, for whom a table is briefly held"
            }
            (NoticeKind::PaymentRequested, _) if self.fee.is_none() => {
                "Please leave a card to keep your booking"
            }
            (NoticeKind::PaymentRequested, _) => "Please pay to keep your booking",
            (NoticeKind::PaymentReminder, _) if self.fee.is_none() => {
                "A reminder: your booking still needs a card"
            }
            (NoticeKind::PaymentReminder, _) => "A reminder: your booking is not paid yet",
            (NoticeKind::Paid, false) => "Thank you, your table is booked",
            (NoticeKind::Paid, true) => "A guest has used their payment link",
            (NoticeKind::AreaClosed, _) => "The area that you chose is closed",
            (NoticeKind::Charged, false) => "A fee has been charged to your card",
            (NoticeKind::Charged, true) => "A guest has paid their fee",
            (NoticeKind::Refunded, _) => "A refund is on its way to your card",
            (NoticeKind::PrepaymentKept, _) => {
                "We missed you, and what you paid in advance is kept"
            }
            (NoticeKind::NotBooked, _) => {
                "Sorry, your payment came too late to book or change the table"
            }
            (NoticeKind::RefundFailed, false) => "Your refund has failed, and we will put it right",
            (NoticeKind::RefundFailed, true) => {
                "A refund has failed, and the guest is still owed it"
            }
            (NoticeKind::FeeUnpaid, false) => "A fee could not be charged to your card",
            (NoticeKind::FeeUnpaid, true) => "A fee could not be charged",
            (NoticeKind::ChargeUnknown, _) => "Look in Stripe: a charge or a refund had no answer",
            (NoticeKind::Disputed, _) => "A payment is disputed: answer in Stripe",
            (NoticeKind::DisputeWon, _) => "A dispute has ended, and the payment stands",
            (NoticeKind::DisputeLost, _) => "A dispute is lost, and the payment has gone back",
        }
    }

    fn invitation(&self, venue: &Venue) -> String {
        match (self.kind, self.until) {
            (kind, Some(until)) => {
                let until = Locale::English.date_time(&venue.zone().local(minute_of(until)));
                let next = match kind {
                    NoticeKind::Offered => "Take it or let it go",
                    _ => "After that it is cancelled, with no fee. Keep it here",
                };
                format!("It is held for you until {until}. {next}")
            }
            (kind, _) if kind.confirms() || kind == NoticeKind::AreaClosed => {
                "Change it, cancel it or write to us".into()
            }
            (NoticeKind::Reminder, _) => "Please confirm that you are coming, or cancel".into(),
            (NoticeKind::ToConfirm, _) => format!(
                "Nothing is booked unless you confirm here within {} minutes",
                CONFIRMATION_LIFE.as_mins()
            ),
            (NoticeKind::Message, _) => "Read it and reply".into(),
            (NoticeKind::Requested | NoticeKind::Waitlisted, _) => {
                "See how it stands, or withdraw".into()
            }
            (NoticeKind::FeeUnpaid, _) => "Please pay it here".into(),
            _ => "The details".into(),
        }
    }

    fn facts(&self, venue: &Venue) -> String {
        let mut facts = format!(
            "{} ({} time)\nParty of {}\n",
            Locale::English.date_time(&self.at),
            venue.zone(),
            self.party
        );
        facts.extend(self.area.iter().map(|area| format!("Area: {area}\n")));
        facts.extend(self.menu.iter().map(|menu| format!("{menu}\n")));
        facts += &match self.subject {
            Subject::Reservation(number) => format!("Confirmation number {number}\n"),
            Subject::Enquiry(id) => format!("Enquiry {id}\n"),
            Subject::Payment(id) => format!("Payment {id}\n"),
        };
        let sentences =
            self.sum().into_iter().chain(self.terms.clone()).chain(self.warnings.clone());
        facts.extend(sentences.map(|sentence| format!("{sentence}\n")));
        facts
    }

    fn sum(&self) -> Option<String> {
        let label = match self.kind {
            NoticeKind::Refunded | NoticeKind::RefundFailed => "Refund",
            NoticeKind::NotBooked => "To be refunded",
            NoticeKind::PrepaymentKept => "Kept",
            NoticeKind::PaymentRequested | NoticeKind::PaymentReminder => "To pay",
            NoticeKind::ChargeUnknown
            | NoticeKind::Disputed
            | NoticeKind::DisputeWon
            | NoticeKind::DisputeLost => "Sum",
            _ => "Fee",
        };
        self.fee.map(|sum| format!("{label}: {sum}"))
    }
}

pub(crate) fn signature(venue: &Venue) -> Vec<&str> {
    let (file, address) = (&venue.file, &venue.file.address);
    let lines = [
        Some(&*file.name),
        address.street.as_deref(),
        address.city.as_deref(),
        file.phone.as_deref(),
    ];
    lines.into_iter().flatten().collect()
}
