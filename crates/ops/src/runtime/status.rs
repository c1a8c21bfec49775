//! Whether Maitre and what it rests on are up, and when they were not. Each node looks once a minute.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::Instant;
use maitre_store::Spell;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Core, Desk, Maitre};
use crate::{Caller, Result, secret::digest};

/// The server with its database. It was down whenever no node could write that it was up.
const BOOK: &str = "book";

const HISTORY: SignedDuration = SignedDuration::from_hours(30 * 24);
const OUTAGES_SHOWN: usize = 20;

/// Two looks that are further apart than this had a gap between them.
const GAP: SignedDuration = SignedDuration::from_secs(150);

/// A look that follows another node's this closely adds nothing.
const TOO_SOON: SignedDuration = SignedDuration::from_secs(30);

#[derive(Serialize, JsonSchema)]
pub struct Status {
    /// Whether every component is.
    pub is_up: bool,
    pub version: &'static str,
    /// The book comes first.
    pub components: Vec<Component>,
}

#[derive(Serialize, JsonSchema)]
pub struct Component {
    pub name: String,
    /// For an outside service: whether it answered this node's last call.
    pub is_up: bool,
    /// Over the last 30 days, or since it was first seen.
    pub uptime_percent: Option<f64>,
    /// The last 20 in that time, newest first.
    pub outages: Vec<Outage>,
}

#[derive(Serialize, JsonSchema)]
pub struct Outage {
    pub from: Instant,
    pub to: Instant,
}

impl Core {
    fn components(&self, is_book_up: bool) -> Vec<(String, bool)> {
        let outside = self.outside.iter().flat_map(|outside| outside.answering());
        [(BOOK.into(), is_book_up)].into_iter().chain(outside).collect()
    }
}

fn component(name: String, is_up: bool, spells: &[Spell], now: Timestamp) -> Component {
    let own: Vec<_> = spells.iter().filter(|spell| spell.component == name).collect();
    let start = |spell: &Spell| spell.first_at.max(now - HISTORY);
    let outage = |(n, spell): (usize, &&Spell)| match own.get(n + 1) {
        Some(next) if name == BOOK => Some((spell.last_at, next.first_at)),
        _ if spell.is_up => None,
        next => {
            Some((start(spell), next.map_or(now, |next| next.first_at).min(spell.last_at + GAP)))
        }
    };
    let outages: Vec<_> = own.iter().enumerate().filter_map(outage).collect();
    let down: f64 = outages.iter().map(|(from, to)| (*to - *from).as_secs_f64()).sum();
    let seen = own.first().map(|first| (now - start(first)).as_secs_f64().max(1.0));
    let shown = outages.into_iter().rev().take(OUTAGES_SHOWN);
    Component {
        uptime_percent: seen.map(|seen| ((1.0 - down / seen) * 10_000.0).floor() / 100.0),
        outages: shown.map(|(from, to)| Outage { from: Instant(from), to: Instant(to) }).collect(),
        name,
        is_up,
    }
}

impl Maitre {
    /// It answers even if the database does not.
    pub async fn status(&self) -> Status {
        let now = self.now();
        let spells =
            self.blocking(move |core| Ok(core.store.read(|tx| tx.spells(now - HISTORY))?)).await;
        let (current, spells) = (self.0.components(spells.is_ok()), spells.unwrap_or_default());
        Status {
            is_up: current.iter().all(|(_, is_up)| *is_up),
            version: env!("CARGO_PKG_VERSION"),
            components: current
                .into_iter()
                .map(|(name, is_up)| component(name, is_up, &spells, now))
                .collect(),
        }
    }

    pub async fn record_status(&self) -> Result<()> {
        let record = |desk: &mut Desk| {
            desk.tx.lock(&digest(&[b"status"]))?;
            let recent = desk.tx.spells(desk.now - GAP)?;
            for (name, is_up) in desk.core.components(true) {
                match recent.iter().rfind(|spell| spell.component == name) {
                    Some(last) if desk.now - last.last_at < TOO_SOON => {}
                    Some(last) if last.is_up == is_up => desk.tx.extend_spell(last.id, desk.now)?,
                    _ => desk.tx.begin_spell(&name, is_up, desk.now)?,
                }
            }
            Ok(())
        };
        self.write(Caller::operator(), record).await.0
    }
}
