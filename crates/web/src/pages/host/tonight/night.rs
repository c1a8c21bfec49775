//! A service day as the host stand shows it.

use std::collections::HashMap;

use maitre_engine::{
    ChosenUpgrade, Day, EnquiryKind, EnquiryState, Instant, LocalTime, Money, State, Strand, Terms,
};
use serde::Deserialize;

use super::said::{Said, in_words, without};

/// So many visits make a regular.
const REGULAR: i64 = 3;

#[derive(Deserialize)]
pub(in crate::pages::host) struct Named {
    first_name: Option<String>,
    last_name: Option<String>,
    pub email: Option<String>,
    pub phone: Option<String>,
}

impl Named {
    pub(crate) fn name(&self) -> String {
        let parts: Vec<&str> =
            self.first_name.iter().chain(&self.last_name).map(String::as_str).collect();
        if parts.is_empty() { "Walk-in".into() } else { parts.join(" ") }
    }

    pub(crate) fn short(&self) -> &str {
        self.last_name.as_deref().or(self.first_name.as_deref()).unwrap_or("Walk-in")
    }
}

#[derive(Clone, Default, Deserialize)]
pub(in crate::pages::host) struct History {
    pub gpid: String,
    pub notes: String,
    pub allergies: Vec<String>,
    pub tags: Vec<String>,
    pub visits: i64,
}

#[derive(Deserialize)]
pub(in crate::pages::host) struct Party {
    #[serde(rename = "confirmation_number")]
    pub number: i64,
    #[serde(flatten)]
    pub who: Named,
    pub gpid: Option<String>,
    pub date_time: LocalTime,
    pub service_day: Day,
    pub duration_minutes: i64,
    pub party_size: u16,
    pub state: State,
    pub tables: Vec<String>,
    pub pinned: bool,
    pub revision: i64,
    pub source: String,
    pub alert: Option<String>,
    pub special_request: Option<String>,
    pub notes: Option<String>,
    #[serde(flatten)]
    pub said: Said,
    #[serde(default)]
    earlier_bookings: Said,
    /// Why the venue cannot serve it, since a forced change.
    stranded: Option<Strand>,
    upgrades: Vec<ChosenUpgrade>,
    pub terms: Terms,
    pub card: Option<maitre_engine::CardFace>,
    pub fee: Option<Money>,
    pub cancellation_fee: Option<Money>,
    pub reseated_at: Option<Instant>,
    #[serde(skip)]
    pub history: History,
    /// Since its time, or if negative, until it.
    #[serde(skip)]
    pub minutes_late: i64,
    /// The guest's messages that have no answer, oldest first.
    #[serde(skip)]
    pub unanswered: Vec<String>,
}

impl Party {
    /// Minutes into its service day.
    pub(crate) fn start(&self) -> i64 {
        self.date_time.minutes_into(self.service_day)
    }

    /// The class that gives it its colour.
    pub(crate) fn look(&self) -> &'static str {
        match self.state {
            State::Seated if self.alert.as_deref() == Some("overstay") => "over",
            State::Seated => "seated",
            State::Booked | State::Confirmed if self.minutes_late > 0 => "late",
            State::Booked | State::Confirmed => "due",
            _ => "done",
        }
    }

    pub(crate) fn status(&self) -> String {
        match (self.look(), self.state) {
            ("late", _) if self.minutes_late < 600 => format!("{} min late", self.minutes_late),
            ("late", _) => "Never seated".into(),
            ("over", _) => "Over time".into(),
            (_, State::Booked) => "Unconfirmed".into(),
            (_, State::Completed) => "Finished".into(),
            (_, state) => crate::pages::form::capitalised(&state.name().replace('_', "-")),
        }
    }

    pub(crate) fn is_past_grace(&self) -> bool {
        self.state.is_expected() && self.minutes_late >= self.terms.no_show.grace_minutes.into()
    }

    pub(crate) fn is_regular(&self) -> bool {
        self.history.visits >= REGULAR
    }

    /// Those on the booking, and those on the guest's record.
    pub(crate) fn allergies(&self) -> String {
        let on_record = without(&self.history.allergies, &[&self.said.allergies]);
        in_words(self.said.allergies.iter().chain(on_record))
    }

    /// Those that only the guest's earlier bookings name.
    pub(crate) fn earlier_allergies(&self) -> String {
        let shown = [&self.said.allergies[..], &self.history.allergies];
        in_words(without(&self.earlier_bookings.allergies, &shown))
    }

    /// The diets and needs that only the guest's earlier bookings name.
    pub(crate) fn earlier_labels(&self) -> String {
        let Said { dietary, needs, .. } = &self.earlier_bookings;
        let shown = [&self.said.dietary[..], &self.said.needs];
        in_words([without(dietary, &shown), without(needs, &shown)].concat())
    }

    pub(crate) fn has_allergy(&self) -> bool {
        !self.allergies().is_empty() || !self.earlier_bookings.allergies.is_empty()
    }

    pub(crate) fn stranded(&self) -> Option<&'static str> {
        self.stranded.map(|strand| match strand {
            Strand::Closed => "We are closed then",
            Strand::AreaGone => "Its area is gone",
            Strand::AccessGone => "No accessible table",
            Strand::TableGone | Strand::NoTable => "No table",
        })
    }

    pub(crate) fn labels(&self) -> Vec<String> {
        let upgrades =
            self.upgrades.iter().map(|upgrade| format!("{} × {}", upgrade.quantity, upgrade.name));
        self.said
            .needs
            .iter()
            .chain(&self.said.dietary)
            .chain(&self.history.tags)
            .map(|label| label.replace('_', " "))
            .chain(upgrades)
            .collect()
    }

    pub(crate) fn remarks(&self) -> String {
        let all = self.special_request.iter().chain(&self.notes).chain([&self.history.notes]);
        all.filter(|text| !text.is_empty()).map(String::as_str).collect::<Vec<_>>().join(" · ")
    }
}

#[derive(Deserialize)]
pub(super) struct Enquiry {
    #[serde(rename = "enquiry_id")]
    pub id: i64,
    pub kind: EnquiryKind,
    pub state: EnquiryState,
    #[serde(flatten)]
    pub who: Named,
    pub date_time: LocalTime,
    pub party_size: u16,
    pub special_request: Option<String>,
    pub allergies: Vec<String>,
    pub created_at: Instant,
}

#[derive(Deserialize)]
pub(super) struct Message {
    pub id: i64,
    pub from: String,
    pub text: String,
}

#[derive(Deserialize)]
pub(super) struct Unanswered {
    pub message: Message,
    earlier_messages: Vec<Message>,
    pub reservation: Party,
}

impl Unanswered {
    /// Oldest first.
    pub(super) fn texts(&self) -> impl Iterator<Item = &String> {
        self.earlier_messages.iter().rev().chain([&self.message]).map(|message| &message.text)
    }
}

#[derive(Deserialize)]
pub(super) struct Undelivered {
    pub to: String,
    pub reason: Option<String>,
    pub date_time: LocalTime,
    pub confirmation_number: Option<i64>,
    pub service_day: Option<Day>,
}

#[derive(Deserialize)]
pub(super) struct Block {
    pub block_id: i64,
    pub date_time: LocalTime,
    pub duration_minutes: i64,
    pub tables: Vec<String>,
    pub reason: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Interval {
    pub date_time: LocalTime,
    pub covers: u32,
    pub max_covers: Option<u32>,
}

#[derive(Deserialize)]
pub(super) struct Night {
    pub date: Day,
    pub today: Day,
    pub local_time: LocalTime,
    #[serde(rename = "reservations")]
    pub parties: Vec<Party>,
    guests: Vec<History>,
    pub enquiries: Vec<Enquiry>,
    pub unanswered: Vec<Unanswered>,
    pub stranded: usize,
    pub undelivered: Vec<Undelivered>,
    pub charges_in_trouble: Vec<Charge>,
    pub blocks: Vec<Block>,
    pub pacing: Vec<Interval>,
}

impl Night {
    /// Gives each party what is known of it from elsewhere.
    pub(super) fn joined(mut self) -> Night {
        let (guests, now): (HashMap<_, _>, _) =
            (self.guests.iter().map(|guest| (&guest.gpid, guest)).collect(), self.now());
        for party in &mut self.parties {
            party.history = party
                .gpid
                .as_ref()
                .and_then(|gpid| guests.get(gpid))
                .map(|&guest| guest.clone())
                .unwrap_or_default();
            party.minutes_late = now - party.start();
            let own = self.unanswered.iter().filter(|one| one.reservation.number == party.number);
            party.unanswered = own.flat_map(Unanswered::texts).cloned().collect();
        }
        self
    }

    /// Minutes into the day that is shown.
    pub(super) fn now(&self) -> i64 {
        self.local_time.minutes_into(self.date)
    }

    /// Those that have or had a table.
    pub(super) fn dining(&self) -> impl Iterator<Item = &Party> {
        self.parties
            .iter()
            .filter(|party| party.state.has_table() || party.state == State::Completed)
    }

    pub(super) fn covers(&self) -> u32 {
        self.dining().map(|party| u32::from(party.party_size)).sum()
    }

    pub(super) fn stages(&self) -> [(&'static str, Vec<&Party>); 3] {
        let stages = [
            ("To come", ["late", "due"]),
            ("Seated", ["seated", "over"]),
            ("Finished or cancelled", ["done"; 2]),
        ];
        stages.map(|(title, looks)| {
            (title, self.parties.iter().filter(|party| looks.contains(&party.look())).collect())
        })
    }

    pub(super) fn of_kind(&self, kind: &EnquiryKind) -> Vec<&Enquiry> {
        self.enquiries.iter().filter(|enquiry| enquiry.kind == *kind).collect()
    }

    /// Out of 24: its share of its cap, or with none, of the busiest interval.
    pub(super) fn bar(&self, interval: &Interval) -> u32 {
        let full = interval.max_covers.or(self.pacing.iter().map(|other| other.covers).max());
        (interval.covers * 24).div_ceil(full.unwrap_or(0).max(1)).min(24)
    }
}

#[derive(Deserialize)]
pub(super) struct Charge {
    pub charge_id: i64,
    pub kind: String,
    pub amount: Money,
    pub state: String,
    pub failure: Option<String>,
    pub confirmation_number: Option<i64>,
    pub service_day: Option<Day>,
    pub last_name: Option<String>,
}

impl Charge {
    pub(super) fn is_in_trouble(&self) -> bool {
        !["pending", "succeeded"].contains(&&*self.state)
    }
}
