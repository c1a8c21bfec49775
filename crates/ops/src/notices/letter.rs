//! The words of mail and texts. A guest's mail holds nothing that a caller typed, since whoever
//! books can name any address.

use maitre_engine::*;
use maitre_integrations::Letter;

use super::{Kind, Notice};
use crate::runtime::Subject;

/// A party's details, for its venue.
pub(super) fn describe(contact: &Contact, extras: &Extras) -> String {
    let list = |labels: &Labels| labels.iter().map(|label| &**label).collect::<Vec<_>>().join(", ");
    let name =
        [&contact.first_name, &contact.last_name].map(|name| name.as_deref().unwrap_or_default());
    let upgrades =
        extras.upgrades.iter().map(|upgrade| format!("{} x {}", upgrade.quantity, upgrade.name));
    let lines = [
        ("Name", name.join(" ")),
        ("Email", contact.email.as_deref().unwrap_or_default().into()),
        ("Phone", contact.phone.as_deref().unwrap_or_default().into()),
        ("ALLERGIES", list(&extras.allergies)),
        ("Diet", list(&extras.dietary)),
        ("Needs", list(&extras.needs)),
        ("Upgrades", upgrades.collect::<Vec<_>>().join(", ")),
        ("Request", extras.special_request.as_deref().unwrap_or_default().into()),
    ];
    let given = lines.into_iter().filter(|(_, value)| !value.trim().is_empty());
    given.map(|(label, value)| format!("{label}: {value}\n")).collect()
}

impl Notice {
    /// `link` opens the manage page. A notice to the venue has none.
    pub fn letter(&self, venue: &Venue, to: &str, link: &str) -> Letter {
        let (file, when) = (&venue.file, self.at.in_words());
        let mut text = format!("{}.\n\n{}\n", self.headline(), self.facts(venue));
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
        let (name, when, party) = (&venue.file.name, self.at.in_words(), self.party);
        let sum = self.sum().map(|sum| format!("{sum}."));
        let more: String = sum.iter().chain(&self.warnings).map(|it| format!(" {it}")).collect();
        format!(
            "{name}: {}. {when}, party of {party}.{more} {}: {link}",
            self.headline(),
            self.invitation(venue)
        )
    }

    fn headline(&self) -> &'static str {
        match (self.kind, self.guest.is_some()) {
            (Kind::Booked, false) => "Your table is booked",
            (Kind::Booked, true) => "New booking",
            (Kind::Changed, false) => "Your booking has changed",
            (Kind::Changed, true) => "Changed booking",
            (Kind::Cancelled, false) => "Your booking is cancelled",
            (Kind::Cancelled, true) => "Cancelled booking",
            (Kind::Message, false) => "A message about your booking",
            (Kind::Message, true) => "Message from a guest",
            (Kind::Requested, false) => "Your request is with the staff, and is not a booking yet",
            (Kind::Requested, true) => "New request to accept or decline",
            (Kind::Reminder, _) => "A reminder of your booking",
            (Kind::Declined, _) => "Sorry, there is no table for you this time",
            (Kind::Waitlisted, _) => "You are on the waitlist",
            (Kind::Offered, false) => "A table has come free",
            (Kind::Offered, true) => "Please ring this guest, for whom a table is briefly held",
            (Kind::Charged, false) => "A fee has been charged to your card",
            (Kind::Charged, true) => "A guest has paid their fee",
            (Kind::Refunded, _) => "A refund is on its way to your card",
            (Kind::PrepaymentKept, _) => "We missed you, and what you paid in advance is kept",
            (Kind::NotBooked, _) => "Sorry, your payment came too late to book or change the table",
            (Kind::RefundFailed, false) => "Your refund has failed, and we will put it right",
            (Kind::RefundFailed, true) => "A refund has failed, and the guest is still owed it",
            (Kind::FeeUnpaid, false) => "A fee could not be charged to your card",
            (Kind::FeeUnpaid, true) => "A fee could not be charged",
            (Kind::ChargeUnknown, _) => "Look in Stripe: a charge or a refund had no answer",
            (Kind::Disputed, _) => "A payment is disputed: answer in Stripe",
            (Kind::DisputeWon, _) => "A dispute has ended, and the payment stands",
            (Kind::DisputeLost, _) => "A dispute is lost, and the payment has gone back",
        }
    }

    fn invitation(&self, venue: &Venue) -> String {
        match (self.kind, self.until) {
            (_, Some(until)) => {
                let until = venue.zone().local(minute_of(until)).in_words();
                format!("It is held for you until {until}. Take it or let it go")
            }
            (Kind::Booked | Kind::Changed, _) => "Change it, cancel it or write to us".into(),
            (Kind::Reminder, _) => "Please confirm that you are coming, or cancel".into(),
            (Kind::Message, _) => "Read it and reply".into(),
            (Kind::Requested | Kind::Waitlisted, _) => "See how it stands, or withdraw".into(),
            (Kind::FeeUnpaid, _) => "Please pay it here".into(),
            _ => "The details".into(),
        }
    }

    fn facts(&self, venue: &Venue) -> String {
        let mut facts =
            format!("{} ({} time)\nParty of {}\n", self.at.in_words(), venue.zone(), self.party);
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
            Kind::Refunded | Kind::RefundFailed => "Refund",
            Kind::NotBooked => "To be refunded",
            Kind::PrepaymentKept => "Kept",
            Kind::ChargeUnknown | Kind::Disputed | Kind::DisputeWon | Kind::DisputeLost => "Sum",
            _ => "Fee",
        };
        self.fee.map(|sum| format!("{label}: {sum}"))
    }
}

pub(super) fn signature(venue: &Venue) -> Vec<&str> {
    let (file, address) = (&venue.file, &venue.file.address);
    let lines = [
        Some(&*file.name),
        address.street.as_deref(),
        address.city.as_deref(),
        file.phone.as_deref(),
    ];
    lines.into_iter().flatten().collect()
}
