//! The inbox beside the book: who is waiting, messages, failed mail and charges, and blocks.

use askama::{Template, filters::HtmlSafe};
use maitre_booking::{EnquiryView, OpenMessages};
use maitre_engine::{EnquiryKind, EnquiryState};
use maitre_runtime::Result;

use super::{charges::describe_charge, day::ServiceDay};
use crate::pages::host::{labels::DisplayName, party::Party};

#[derive(Template)]
#[template(path = "host/service/inbox.html")]
pub(super) struct Inbox<'a> {
    day: &'a ServiceDay<'a>,
    unanswered: Vec<Unanswered<'a>>,
}

struct Unanswered<'a> {
    party: Party<'a>,
    messages: &'a OpenMessages,
}

/// The wait of a party at the door, in minutes.
struct Wait {
    so_far: i64,
    quoted: i64,
}

impl HtmlSafe for Inbox<'_> {}

impl<'a> Inbox<'a> {
    pub(super) fn new(day: &'a ServiceDay<'a>) -> Result<Inbox<'a>> {
        let unanswered =
            day.service.unanswered.iter().map(|messages| {
                Ok(Unanswered { party: Party::new(&messages.reservation)?, messages })
            });
        Ok(Inbox { day, unanswered: unanswered.collect::<Result<_>>()? })
    }

    /// How many of its items wait for staff.
    pub(super) fn waiting(&self) -> usize {
        let service = self.day.service;
        let guests = service.enquiries.len() + service.unanswered.len() + service.stranded;
        guests + service.undelivered.len() + service.charges_in_trouble.len()
    }

    fn enquiries(&self, kind: &EnquiryKind) -> Vec<&EnquiryView> {
        self.day.service.enquiries.iter().filter(|enquiry| enquiry.kind == *kind).collect()
    }

    fn wait(&self, enquiry: &EnquiryView) -> Wait {
        let date = self.day.service.date;
        let came = self.day.stand.local(&enquiry.created_at).minutes_into(date);
        Wait { so_far: self.day.now() - came, quoted: enquiry.date_time.minutes_into(date) - came }
    }
}
