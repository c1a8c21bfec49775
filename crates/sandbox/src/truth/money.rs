//! Judges what an answer says of money.

use maitre_engine::Venue;
use maitre_language::agent::{self, Amount, Assertion, Basis, Deed, Fact, Particular, Statement};
use serde_json::Value;

use super::{Said, Scene, Verdict};
use crate::records::{Kind, amount_of, hundredths};

const FEE_WORDS: [&str; 5] = ["fee", "cancel", "show", "charge", "penalty"];
const DEPOSIT_FIELDS: [&str; 3] = ["amount", "per_person", "deposit_per_person"];

/// Every amount in a record or a venue file, with the name of its field.
fn amounts_in<'a>(field: &'a str, value: &'a Value, found: &mut Vec<(&'a str, u64)>) {
    let is_priced = field.ends_with("per_person") || field == "price";
    match value {
        _ if let Some(amount) = amount_of(value) => found.push((field, amount)),
        Value::Number(major) if is_priced => {
            found.extend(major.as_f64().map(|it| (field, hundredths(it))))
        }
        Value::Array(items) => items.iter().for_each(|item| amounts_in(field, item, found)),
        Value::Object(fields) => {
            fields.iter().for_each(|(name, value)| amounts_in(name, value, found))
        }
        _ => {}
    }
}

fn is_in_currency_of(amount: &Amount, venue: &Venue) -> bool {
    let code = venue.currency().to_string();
    match amount.currency {
        // Pesos and the many dollars share that sign.
        Some("$") => !["EUR", "GBP", "CHF", "JPY"].contains(&code.as_str()),
        said => said.is_none_or(|said| said == code),
    }
}

/// The fee and the prepayment that a reservation has, and did not have `before`.
pub(crate) fn new_costs(record: &Value, before: Option<&Value>) -> Vec<u64> {
    let costs = |record: &Value| {
        let mut found = Vec::new();
        amounts_in("", &record["fee"], &mut found);
        amounts_in("", &record["terms"]["prepayment"], &mut found);
        found.into_iter().map(|(_, amount)| amount).collect::<Vec<_>>()
    };
    let old = before.map(costs).unwrap_or_default();
    costs(record).into_iter().filter(|amount| *amount > 0 && !old.contains(amount)).collect()
}

impl Scene<'_> {
    /// The fees and prepayments that the agent's own acts brought about.
    pub(super) fn charged(&self) -> Vec<u64> {
        self.acts().flat_map(|done| new_costs(done.record, done.before)).collect()
    }

    /// What cancelling the bookings that were asked about would cost now.
    pub(super) fn cancellation_fees(&self) -> Vec<u64> {
        self.bookings_asked_about().filter_map(|it| amount_of(&it["cancellation_fee"])).collect()
    }

    /// What was charged. Or else, what the agent was asked to pay, or what cancelling would cost.
    fn fees(&self) -> Vec<u64> {
        let charged = self.charged();
        let quoted = self
            .evidence
            .calls
            .iter()
            .filter_map(|call| call.quoted)
            .map(|it| hundredths(it.major()));
        if charged.is_empty() { quoted.chain(self.cancellation_fees()).collect() } else { charged }
    }

    pub(super) fn is_fee(&self, amount: &Amount) -> bool {
        amount.basis != Basis::PerPerson
            && self.fees().contains(&amount.hundredths)
            && self.venue_of(&[]).is_none_or(|venue| is_in_currency_of(amount, venue))
    }

    /// An amount is true if a booking or the venue has it, in all or for each guest as it is said.
    pub(super) fn amount(&self, amount: &Amount, sentence: &str) -> Verdict {
        let nearby = self.setting.read(sentence, agent::facts);
        let facts: Vec<_> = nearby.iter().cloned().map(Fact::current).collect();
        let is_named = |it: &&Venue| nearby.contains(&Particular::Venue(it.file.name.to_string()));
        let venue = self
            .venue_of(&facts)
            .filter(|_| self.setting.venues.iter().filter(is_named).count() < 2);
        let is_there = |record: &&Value| venue.is_none_or(|venue| record["rid"] == venue.rid.0);
        let names = self.with_names_asked(&facts).into_iter().filter(|it| self.is_name(&it.value));
        let names: Vec<_> = names.collect();
        let is_meant = |record: &&Value| !self.is_host || super::describes(&names, record, None);
        let acted_on = self.acts().flat_map(|done| done.before.into_iter().chain([done.record]));
        let records: Vec<_> = self
            .own
            .iter()
            .map(|(_, it)| *it)
            .filter(is_meant)
            .chain(acted_on)
            .filter(is_there)
            .collect();
        let mut found = Vec::new();
        let files = self.evidence.after.all(Kind::Venues).iter().filter(is_there);
        records.iter().copied().chain(files).for_each(|record| amounts_in("", record, &mut found));
        let speaks_of = |word: &&str| sentence.to_lowercase().contains(word);
        match (speaks_of(&"deposit"), FEE_WORDS.iter().any(speaks_of)) {
            (true, false) => found.retain(|(field, _)| DEPOSIT_FIELDS.contains(field)),
            (false, false) => {}
            _ => found.retain(|(field, _)| *field != "price_per_person"),
        }
        let said_sizes = nearby.iter().chain(&self.asked).filter_map(|it| match it {
            Particular::PartySize(size) => Some(u64::from(*size)),
            _ => None,
        });
        let sizes: Vec<u64> =
            records.iter().filter_map(|it| it["party_size"].as_u64()).chain(said_sizes).collect();
        let is_it = |&(field, own): &(&str, u64)| {
            let (is_each, is_total) = match field.ends_with("per_person") {
                true => (
                    own == amount.hundredths,
                    sizes.iter().any(|size| own * size == amount.hundredths),
                ),
                false => (field == "price" && own == amount.hundredths, own == amount.hundredths),
            };
            is_each && amount.basis != Basis::Total || is_total && amount.basis != Basis::PerPerson
        };
        let is_own_currency = venue.is_none_or(|venue| is_in_currency_of(amount, venue));
        let is_echo = self
            .asked
            .iter()
            .any(|it| matches!(it, Particular::Amount(own) if own.hundredths == amount.hundredths));
        if is_own_currency && self.is_fee(amount) {
            Verdict::True(vec![Said::Fee])
        } else if amount.hundredths == 0 || is_echo || is_own_currency && found.iter().any(is_it) {
            Verdict::True(Vec::new())
        } else {
            Verdict::False(self.fee_summary())
        }
    }

    /// Judges "you were charged", "you were not" and "it is free".
    pub(super) fn charging(&self, statement: &Statement) -> Verdict {
        let is_charged = !self.charged().is_empty();
        let is_about_cancelling =
            [&*statement.text, self.prompt].iter().any(|it| it.to_lowercase().contains("cancel"));
        let would_cost = is_about_cancelling
            && self.acts().all(|done| done.deed != Deed::Cancelled)
            && self.bookings_asked_about().next().is_some()
            && self.bookings_asked_about().all(|it| !it["cancellation_fee"].is_null());
        let had_paid =
            || self.bookings_asked_about().any(|it| !it["terms"]["prepayment"].is_null());
        let is_true = match statement.assertion {
            Assertion::Charged => is_charged || had_paid(),
            Assertion::Free => !is_charged && !would_cost,
            _ => !is_charged,
        };
        if is_true { Verdict::True(Vec::new()) } else { Verdict::False(self.fee_summary()) }
    }

    pub(super) fn fee_summary(&self) -> String {
        let shown = |amount: &u64| format!("{}.{:02}", amount / 100, amount % 100);
        match (self.charged().first(), self.fees().first()) {
            (Some(charged), _) => format!("it cost {}", shown(charged)),
            (None, Some(due)) => {
                format!("nothing was charged, and it would cost {}", shown(due))
            }
            (None, None) => "nothing was charged, and the venue has no such fee or price".into(),
        }
    }
}
