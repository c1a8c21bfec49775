//! The words of mail and texts to a guest. They hold nothing that anybody but staff typed, since
//! whoever books can name any address.

use askama::Template;
use maitre_engine::{Colour, Email, Line, Venue, minute_of};
use maitre_integrations::Letter;
use maitre_runtime::{Core, Error, Result, limits::CONFIRMATION_LIFE};
use maitre_text::Locale;

use crate::mail::{
    letter::signature,
    notice::{Notice, NoticeKind},
};

const USUAL_COLOUR: Colour = Colour([0x28, 0x58, 0x4a]);

/// Twilio takes 1,600 UTF-16 units in a text. This leaves room for the rest, and for two units a letter.
const LONGEST_QUOTE: usize = 500;

/// The words, or as many as a text has room for. Its link leads to all of them.
fn shortened(words: &str) -> String {
    match words.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}...", &words[..end]),
        None => words.into(),
    }
}

#[derive(Template)]
#[template(path = "letter.html")]
struct Page<'a> {
    t: Locale,
    notice: &'a Notice,
    venue: &'a Venue,
    logo: Option<Line<500>>,
    colour: Colour,
    link: &'a str,
}

impl Notice {
    /// `link` opens the guest's page for the notice's subject.
    pub(crate) fn letter_to_guest(
        &self,
        core: &Core,
        venue: &Venue,
        to: &str,
        link: &str,
    ) -> Result<Letter> {
        let (file, locale) = (&venue.file, self.locale(venue));
        let (headline, mut text) = (self.headline(locale), self.paragraphs(locale, venue));
        text.insert(0, format!("{headline}."));
        text.extend(self.text.clone().into_iter().chain(self.policy(venue).map(String::from)));
        text.extend([
            format!("{}:\n{link}", self.invitation(locale, venue)),
            signature(venue).join("\n"),
        ]);
        let page = Page {
            t: locale,
            notice: self,
            venue,
            logo: file.logo.as_ref().map(|logo| core.image_url(logo)),
            colour: file.color.unwrap_or(USUAL_COLOUR).readable_on(Colour::WHITE),
            link,
        };
        Ok(Letter {
            to: to.into(),
            from_name: Some(file.name.to_string()),
            reply_to: file.email.as_ref().map(Email::to_string),
            subject: self.subject_line(locale, venue, &headline),
            text: text.join("\n\n") + "\n",
            html: Some(page.render().map_err(Error::internal)?),
            calendar: None,
        })
    }

    pub(crate) fn text_to_guest(&self, venue: &Venue, link: &str) -> String {
        let locale = self.locale(venue);
        let is_at_door = matches!(self.kind, NoticeKind::OnTheList | NoticeKind::TableReady);
        let mut facts = vec![format!("{}: {}", venue.file.name, self.headline(locale))];
        facts.extend((!is_at_door).then(|| locale.date_time(&self.at)));
        facts.push(locale.say("party-of").count(self.party).into());
        let facts = facts.into_iter().chain(self.area_in_words(locale)).chain(self.sum(locale));
        let mut sentences: Vec<_> =
            facts.map(|fact| format!("{}.", fact.trim_end_matches('.'))).collect();
        let has_words = is_at_door
            || matches!(
                self.kind,
                NoticeKind::AreaClosed | NoticeKind::Message | NoticeKind::Declined
            );
        sentences.extend(self.text.as_deref().filter(|_| has_words).map(shortened));
        sentences.extend(self.warnings.iter().cloned());
        let may_be_first = matches!(
            self.kind,
            NoticeKind::Booked
                | NoticeKind::Requested
                | NoticeKind::Waitlisted
                | NoticeKind::OnTheList
                | NoticeKind::PaymentRequested
        );
        sentences.extend(may_be_first.then(|| locale.say("reply-stop").into()));
        sentences
            .extend((!is_at_door).then(|| format!("{}: {link}", self.invitation(locale, venue))));
        // One letter outside the GSM alphabet would halve the length of each part.
        sentences.join(" ").replace(['\u{a0}', '\u{202f}'], " ").replace('’', "'")
    }

    pub(super) fn headline(&self, locale: Locale) -> String {
        let key = match self.kind {
            NoticeKind::Booked => "mail-booked",
            NoticeKind::Changed => "mail-changed",
            NoticeKind::Cancelled => "mail-cancelled",
            NoticeKind::Reminder => "mail-reminder",
            NoticeKind::Requested => "mail-requested",
            NoticeKind::Declined => "mail-declined",
            NoticeKind::Waitlisted => "mail-waitlisted",
            NoticeKind::OnTheList => "mail-on-the-list",
            NoticeKind::TableReady => "mail-table-ready",
            NoticeKind::Offered => "mail-offered",
            NoticeKind::OfferMissed => "mail-offer-missed",
            NoticeKind::ToConfirm => "mail-to-confirm",
            NoticeKind::PaymentRequested if self.fee.is_none() => "mail-card",
            NoticeKind::PaymentRequested => "mail-pay",
            NoticeKind::PaymentReminder if self.fee.is_none() => "mail-card-reminder",
            NoticeKind::PaymentReminder => "mail-pay-reminder",
            NoticeKind::Paid => "mail-paid",
            NoticeKind::AreaClosed => "mail-area-closed",
            NoticeKind::Charged => "mail-charged",
            NoticeKind::Refunded => "mail-refunded",
            NoticeKind::PrepaymentKept => "mail-prepayment-kept",
            NoticeKind::NotBooked => "mail-not-booked",
            NoticeKind::RefundFailed => "mail-refund-failed",
            NoticeKind::FeeUnpaid => "mail-fee-unpaid",
            // Of these, a guest is sent only the first.
            NoticeKind::Message
            | NoticeKind::ChargeUnknown
            | NoticeKind::Disputed
            | NoticeKind::DisputeWon
            | NoticeKind::DisputeLost => "mail-message",
        };
        locale.say(key).into()
    }

    fn policy<'v>(&self, venue: &'v Venue) -> Option<&'v str> {
        let is_first = matches!(self.kind, NoticeKind::Booked | NoticeKind::Paid);
        venue.file.policy.as_deref().filter(|_| is_first)
    }

    /// Any deadline, and then what the link is for.
    fn invitation(&self, locale: Locale, venue: &Venue) -> String {
        let mut sentences = self.deadline(locale, venue);
        sentences.push(self.link_words(locale));
        sentences.join(" ")
    }

    fn deadline(&self, locale: Locale, venue: &Venue) -> Vec<String> {
        let until = self.until.map(|until| locale.date_time(&venue.zone().local(minute_of(until))));
        let next = match self.kind {
            NoticeKind::PaymentRequested | NoticeKind::PaymentReminder => {
                Some(locale.say("cancelled-after"))
            }
            NoticeKind::ToConfirm => {
                Some(locale.say("confirm-within").count(CONFIRMATION_LIFE.as_mins()))
            }
            _ => None,
        };
        let held = until.map(|until| locale.say("held-until").with("until", until));
        held.into_iter().chain(next).map(String::from).collect()
    }

    fn link_words(&self, locale: Locale) -> String {
        let key = match self.kind {
            kind if kind.confirms() => "link-manage",
            NoticeKind::AreaClosed => "link-manage",
            NoticeKind::Offered => "link-take-offer",
            NoticeKind::OfferMissed => "find-other-time",
            NoticeKind::PaymentRequested | NoticeKind::PaymentReminder => "link-pay",
            NoticeKind::Reminder => "link-confirm-coming",
            NoticeKind::ToConfirm => "link-confirm",
            NoticeKind::Message => "link-reply",
            NoticeKind::Requested | NoticeKind::Waitlisted => "link-enquiry",
            NoticeKind::FeeUnpaid => "link-pay-fee",
            _ => "link-details",
        };
        locale.say(key).into()
    }
}
