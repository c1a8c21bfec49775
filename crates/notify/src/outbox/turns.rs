//! Chooses what a worker sends next. The outbox's lanes take turns, urgent ones first. Choosing only
//! reads, so no backlog keeps the writer busy.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use maitre_runtime::Result;
use maitre_store::{Channel, DueFilter, Lane, Tx, tables::outbox};

/// A webhook is sent this many events at once, and one more for each that it answers while it is
/// busy. So one that hangs takes few connections.
const FIRST_ALLOWANCE: usize = 4;
const LARGEST_ALLOWANCE: usize = 32;
const LANES_AT_ONCE: usize = 64;

#[derive(Clone)]
pub(crate) struct Turns {
    channel: Channel,
    /// The lane that was served last, among the urgent ones and among the others.
    last: [Lane; 2],
    busy: HashMap<Lane, Load>,
}

#[derive(Clone, Copy, Default)]
struct Load {
    in_flight: usize,
    /// How many deliveries in a row have succeeded.
    successes: usize,
}

/// A delivery whose turn has come.
#[derive(Clone)]
pub(crate) struct Turn {
    pub id: i64,
    pub lane: Lane,
}

/// What a worker has room for.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub filter: DueFilter,
    pub count: usize,
    /// Nothing is sent, so deliveries are dealt with as they fall due, and need no lanes.
    pub is_local: bool,
    /// The service was down, and one delivery is wanted to try it again.
    pub tests_service: bool,
}

#[derive(Default)]
pub(crate) struct Choice {
    pub turns: Vec<Turn>,
    /// The ids of deliveries that were chosen without regard to lanes.
    pub others: Vec<i64>,
    /// Whether deliveries are waiting to be put in their lanes.
    pub lines_up: bool,
}

impl Wanted {
    pub(crate) fn choose(&self, tx: &mut Tx, turns: &Turns, now: Timestamp) -> Result<Choice> {
        let Wanted { filter, count, is_local, tests_service } = *self;
        let backlog = outbox::backlog(tx, filter.channel, now)?;
        let mut choice =
            Choice { lines_up: backlog.has_arrivals && !is_local, ..Choice::default() };
        if tests_service {
            choice.others.extend(outbox::longest_waiting(tx, &filter, now)?);
        } else if backlog.has_lanes {
            choice.turns = turns.choose(tx, &filter, count, now)?;
        }
        if backlog.has_arrivals && is_local {
            choice.others = outbox::arrivals(tx, &filter, count - choice.turns.len(), now)?;
        }
        Ok(choice)
    }
}

impl Turns {
    pub(crate) fn new(channel: Channel) -> Turns {
        let last = [true, false].map(|is_urgent| Lane { is_urgent, name: String::new() });
        Turns { channel, last, busy: HashMap::new() }
    }

    /// The most deliveries that are sent at once, slow ones included.
    fn most_in_flight(&self) -> usize {
        if self.channel == Channel::Webhook { 1024 } else { 256 }
    }

    /// Up to `wanted` deliveries, the first of each lane before the second of any.
    fn choose(
        &self,
        tx: &mut Tx,
        filter: &DueFilter,
        wanted: usize,
        now: Timestamp,
    ) -> Result<Vec<Turn>> {
        let in_flight: usize = self.busy.values().map(|load| load.in_flight).sum();
        let wanted = wanted.min(self.most_in_flight().saturating_sub(in_flight));
        // Half of the connections are kept for lanes that have none.
        let is_crowded = in_flight >= self.most_in_flight() / 2;
        let mut turns = Vec::new();
        for last in &self.last {
            let (room, mut ranked, mut lanes_ready) = (wanted - turns.len(), Vec::new(), 0);
            let mut lanes = Rotation::after(last);
            while lanes_ready < room
                && let Some(lane) = lanes.next(tx, self.channel)?
            {
                let limit = self.room_in(&lane, is_crowded).min(room - lanes_ready);
                if limit > 0 {
                    let ids = outbox::next_in_lane(tx, filter, &lane, limit, now)?;
                    lanes_ready += usize::from(!ids.is_empty());
                    let turn = |id| Turn { id, lane: lane.clone() };
                    ranked.extend(ids.into_iter().map(turn).enumerate());
                }
            }
            ranked.sort_by_key(|(place, _)| *place);
            turns.extend(ranked.into_iter().take(room).map(|(_, turn)| turn));
        }
        Ok(turns)
    }

    fn room_in(&self, lane: &Lane, is_crowded: bool) -> usize {
        let Load { in_flight, successes } = self.busy.get(lane).copied().unwrap_or_default();
        let allowance = match self.channel {
            _ if is_crowded => 1,
            Channel::Webhook => (FIRST_ALLOWANCE + successes).min(LARGEST_ALLOWANCE),
            _ => usize::MAX,
        };
        allowance.saturating_sub(in_flight)
    }

    /// Notes the turns that were taken. `is_sending` says which of them are now in flight.
    pub(crate) fn take(&mut self, turns: &[Turn], is_sending: impl Fn(i64) -> bool) {
        for Turn { id, lane } in turns {
            self.last[usize::from(!lane.is_urgent)].clone_from(lane);
            self.busy.entry(lane.clone()).or_default().in_flight += usize::from(is_sending(*id));
        }
        self.busy.retain(|_, load| load.in_flight > 0);
    }

    pub(crate) fn finish(&mut self, lane: &Lane, has_succeeded: bool) {
        if let Some(load) = self.busy.get_mut(lane) {
            load.in_flight -= 1;
            load.successes = if has_succeeded { load.successes + 1 } else { 0 };
        }
    }
}

/// Goes once through the lanes of one urgency, from the one after `start` round to `start` itself.
struct Rotation {
    start: Lane,
    /// The next page of lanes follows this one. None at the end.
    page_after: Option<Lane>,
    page: std::vec::IntoIter<Lane>,
    seen: HashSet<Lane>,
}

impl Rotation {
    fn after(start: &Lane) -> Rotation {
        let (page, seen) = Default::default();
        Rotation { start: start.clone(), page_after: Some(start.clone()), page, seen }
    }

    fn next(&mut self, tx: &mut Tx, channel: Channel) -> Result<Option<Lane>> {
        loop {
            if let Some(lane) = self.page.next() {
                return Ok(self.seen.insert(lane.clone()).then_some(lane));
            }
            let Some(after) = self.page_after.take() else { return Ok(None) };
            let page = outbox::lanes_after(tx, channel, &after, LANES_AT_ONCE)?;
            if page.len() == LANES_AT_ONCE {
                self.page_after = page.last().cloned();
            } else if !self.start.name.is_empty() {
                self.start.name.clear();
                self.page_after = Some(self.start.clone());
            }
            self.page = page.into_iter();
        }
    }
}
