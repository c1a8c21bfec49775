//! Which mail a venue's staff and its own address have chosen. It is no part of the venue's file.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{CallerId, Email, Language, Venue};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AlertTopic {
    Bookings,
    /// Cancellations too.
    Changes,
    Requests,
    Messages,
    /// Money that did not move, and mail that did not arrive.
    Trouble,
    Digest,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AlertChoice {
    pub topics: BTreeSet<AlertTopic>,
    pub language: Language,
}

impl AlertChoice {
    /// What a venue's own address gets until a manager chooses otherwise.
    pub fn usual_for_venue() -> AlertChoice {
        use AlertTopic::{Bookings, Changes, Messages, Requests, Trouble};
        let topics = [Bookings, Changes, Requests, Messages, Trouble].into();
        AlertChoice { topics, language: Language::ENGLISH }
    }
}

#[derive(Clone, Debug)]
pub struct StaffAlerts {
    pub id: CallerId,
    pub email: Email,
    pub choice: AlertChoice,
}

#[derive(Clone, Debug)]
pub struct Alerts {
    pub own_address: AlertChoice,
    pub staff: Vec<StaffAlerts>,
}

impl Default for Alerts {
    fn default() -> Alerts {
        Alerts { own_address: AlertChoice::usual_for_venue(), staff: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct AlertRecipient<'a> {
    /// None for the venue's own address.
    pub staff: Option<&'a CallerId>,
    pub address: &'a Email,
    pub language: Language,
}

impl Venue {
    /// Who is mailed about a topic, with each address once. The venue's own comes first.
    pub fn alert_recipients(&self, topic: AlertTopic) -> Vec<AlertRecipient<'_>> {
        let Alerts { own_address, staff } = &self.alerts;
        let own = self.file.email.as_ref().filter(|_| own_address.topics.contains(&topic));
        let people = staff.iter().filter(|person| {
            person.choice.topics.contains(&topic)
                && own.is_none_or(|own| own.folded() != person.email.folded())
        });
        let people = people.map(|StaffAlerts { id, email, choice }| AlertRecipient {
            staff: Some(id),
            address: email,
            language: choice.language,
        });
        let language = own_address.language;
        let own = own.map(|address| AlertRecipient { staff: None, address, language });
        own.into_iter().chain(people).collect()
    }
}
