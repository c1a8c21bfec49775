//! What mail to a guest and to a venue have in common: the facts of a notice, in words.

use maitre_engine::Venue;
use maitre_runtime::Subject;
use maitre_text::Locale;

use crate::mail::notice::{Notice, NoticeKind};

impl Notice {
    pub(crate) fn subject_line(&self, locale: Locale, venue: &Venue, headline: &str) -> String {
        format!("{headline}: {}, {}", venue.file.name, locale.date_time(&self.at))
    }

    /// What is booked or asked for, a line each.
    pub(super) fn facts(&self, locale: Locale, venue: &Venue) -> Vec<String> {
        let (key, number) = match self.subject {
            Subject::Reservation(number) => ("confirmation-number", number.to_string()),
            Subject::Enquiry(id) => ("enquiry-number", id.to_string()),
            Subject::Payment(id) => ("payment-number", id.to_string()),
        };
        let mut lines =
            vec![locale.date_time(&self.at), locale.say("party-of").count(self.party).into()];
        lines.extend(venue.event_at(self.at).map(ToString::to_string));
        lines.extend(self.area_in_words(locale));
        lines.extend(self.menu.iter().chain(&self.upgrades).cloned());
        lines.push(locale.say(key).with("number", number).into());
        lines.extend(self.sum(locale));
        lines
    }

    pub(super) fn area_in_words(&self, locale: Locale) -> Option<String> {
        self.area.as_ref().map(|area| locale.say("area-is").with("area", area).into())
    }

    pub(super) fn sum(&self, locale: Locale) -> Option<String> {
        let sum = self.fee.as_ref()?;
        let key = match self.kind {
            NoticeKind::Refunded | NoticeKind::RefundFailed => "sum-refund",
            NoticeKind::NotBooked => "sum-to-refund",
            NoticeKind::PrepaymentKept => "sum-kept",
            NoticeKind::PaymentRequested | NoticeKind::PaymentReminder => "sum-to-pay",
            NoticeKind::ChargeUnknown
            | NoticeKind::Disputed
            | NoticeKind::DisputeWon
            | NoticeKind::DisputeLost => "staff-sum",
            _ => "sum-fee",
        };
        Some(locale.say_sum(key, sum).into())
    }

    /// The changes, the facts, the terms and the receipt, as plain text.
    pub(super) fn paragraphs(&self, locale: Locale, venue: &Venue) -> Vec<String> {
        let receipt = self.receipt.iter().flat_map(|bill| {
            let lines = locale.bill(bill).into_iter().map(|(label, sum)| format!("{label}: {sum}"));
            [locale.say("receipt").into()].into_iter().chain(lines)
        });
        let all = [
            self.changes.clone(),
            self.facts(locale, venue),
            self.terms.clone(),
            self.warnings.clone(),
            receipt.collect(),
        ];
        all.into_iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect()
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
