//! The inbox beside the book: who is waiting, messages, failed mail and charges, and blocks.

use askama::{Template, filters::HtmlSafe};
use maitre_booking::{BlockView, EnquiryView, OpenMessages};
use maitre_engine::{EnquiryKind, EnquiryState, LocalTime};
use maitre_runtime::Result;

use super::{address::View, charges::describe_charge, day::ServiceDay};
use crate::pages::host::{
    labels::{DisplayName, in_words, with_commas},
    party::Party,
};

#[derive(Template)]
#[template(path = "host/service/inbox.html")]
pub(super) struct Inbox<'a> {
    day: &'a ServiceDay<'a>,
    unanswered: Vec<Unanswered<'a>>,
    sends_texts: bool,
}

struct Unanswered<'a> {
    party: Party<'a>,
    messages: &'a OpenMessages,
}

impl HtmlSafe for Inbox<'_> {}

impl<'a> Inbox<'a> {
    pub(super) fn new(day: &'a ServiceDay<'a>, sends_texts: bool) -> Result<Inbox<'a>> {
        let unanswered = day.service.unanswered.iter().map(|messages| {
            Ok(Unanswered { party: day.as_party(&messages.reservation)?, messages })
        });
        Ok(Inbox { day, sends_texts, unanswered: unanswered.collect::<Result<_>>()? })
    }

    /// How many of its items wait for staff.
    pub(super) fn waiting(&self) -> usize {
        let service = self.day.service;
        let guests = service.enquiries.len() + service.unanswered.len() + service.stranded;
        guests + service.undelivered.len() + service.charges_in_trouble.len()
    }

    pub(super) fn at_door(&self) -> usize {
        self.enquiries(&EnquiryKind::WalkIn).len()
    }

    fn enquiries(&self, kind: &EnquiryKind) -> Vec<&EnquiryView> {
        self.day.service.enquiries.iter().filter(|enquiry| enquiry.kind == *kind).collect()
    }

    /// There the list of parties needs the room, so most headings start closed and the door's rows are narrow.
    fn is_beside_floor(&self) -> bool {
        self.day.here.view == View::Floor
    }

    /// A time on another date has its date too.
    fn period(&self, block: &BlockView) -> String {
        let (locale, date) = (self.day.stand.locale, self.day.service.date);
        let end = LocalTime::after(
            date,
            self.day.minute(&block.date_time) + i64::from(block.duration_minutes),
        );
        let words = |at: LocalTime| {
            if at.date() == date { locale.clock(&at) } else { locale.short_date_time(&at) }
        };
        format!("{} – {}", words(block.date_time), words(end))
    }
}
