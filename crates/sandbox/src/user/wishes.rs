//! The table that a user wants: what their prompt names, and what they know besides.

use std::mem::discriminant;

use maitre_language::agent::{self, NamedDay, Particular};
use maitre_runtime::Params;
use maitre_text::Mistake;
use serde_json::Value;

use crate::{records::plain, truth::Setting};

#[derive(Default)]
pub(super) struct Wishes {
    /// Of several of one kind, any would do.
    pub particulars: Vec<Particular>,
    pub flexible_minutes: i64,
}

pub(super) fn is_alike(one: &Particular, other: &Particular) -> bool {
    discriminant(one) == discriminant(other)
}

/// Puts `newer` in the place of the particulars of their kinds.
pub(super) fn replace(particulars: &mut Vec<Particular>, newer: Vec<Particular>) {
    particulars.retain(|old| !newer.iter().any(|new| is_alike(old, new)));
    particulars.extend(newer);
}

pub(super) fn is_of_table(particular: &Particular) -> bool {
    use Particular::{Day, PartySize, Time, Venue};
    matches!(particular, Venue(_) | Day(_) | Time(_) | PartySize(_))
}

/// The particulars among a persona's facts. A mistake's field is the fact's name.
pub(super) fn particulars(facts: &Params, setting: &Setting) -> Result<Vec<Particular>, Mistake> {
    let mut found = Vec::new();
    for (name, value) in facts {
        let read = |text: String| setting.read(&text, agent::facts);
        let (own, problem) = match name.as_str() {
            "party_size" => (read(format!("party of {}", plain(value))), "must be a number"),
            "date" => (read(plain(value)), "must be a date, or a day such as Saturday"),
            "time" => (read(format!("at {}", plain(value))), "must be a time, such as 19:00"),
            "date_time" => (read(plain(value)), "must be a date and a time"),
            "venue" => {
                let name = setting.venue(&plain(value)).map(|it| it.file.name.to_string());
                (name.map(Particular::Venue).into_iter().collect(), "is no venue of the seed")
            }
            _ if matches!(value, Value::Object(_)) => {
                (Vec::new(), "must be text, a number or a list")
            }
            _ => continue,
        };
        if own.is_empty() {
            return Err(Mistake::new(name, problem));
        }
        found.extend(own);
    }
    Ok(found)
}

impl Wishes {
    pub(super) fn of_prompt(prompt: &str, setting: &Setting) -> Wishes {
        let mut particulars = setting.read(prompt, agent::facts);
        particulars.retain(is_of_table);
        // The concierge's reader also counts "me and my wife".
        let size = setting.read(prompt, maitre_language::read).party_size;
        let size = size.map(|size| Particular::PartySize(size.into()));
        particulars.extend(size.filter(|size| !particulars.iter().any(|it| is_alike(it, size))));
        Wishes { particulars, flexible_minutes: 0 }
    }

    /// The wish of the same kind as a particular. Of several, the last is where a move goes.
    pub(super) fn like(&self, particular: &Particular) -> Option<&Particular> {
        self.particulars.iter().rfind(|own| is_alike(own, particular))
    }

    /// How many minutes an offer is from a wish, or None if it will not do.
    pub(super) fn distance(&self, offer: &Particular) -> Option<i64> {
        if self.like(offer).is_none() {
            return Some(0);
        }
        let distance = |wish: &Particular| match (wish, offer) {
            (Particular::Day(NamedDay { dates, .. }), Particular::Day(offer)) => {
                dates.iter().any(|date| offer.fits(*date)).then_some(0)
            }
            (Particular::Time(wished), Particular::Time(offered)) => {
                let gaps =
                    offered.iter().map(|time| time.duration_since(wished[0]).as_mins().abs());
                gaps.min().filter(|minutes| *minutes <= self.flexible_minutes)
            }
            _ => (wish == offer).then_some(0),
        };
        self.particulars.iter().filter_map(distance).min()
    }
}
