//! How long a party at the door has to wait, behind those who came before it.

use std::sync::Arc;

use super::{Ask, Channel, Entry, EntryId, Placement, Request, Service, Solver, entry::Presence};
use crate::{HoldId, minute_of};

pub const LONGEST_WAIT_MINUTES: u16 = 240;
const STEP_MINUTES: usize = 5;

impl Service {
    /// The minutes until there is a table for `ask`, once each party `ahead` has taken the first that
    /// suits it. None if that is over the longest wait.
    pub fn wait_behind(&self, ahead: &[Ask], ask: &Ask, solver: &Solver) -> Option<u16> {
        let mut service = self.without(Vec::new());
        // A party waits no less than an earlier one that asked for the same.
        let mut waits: Vec<(&Ask, Option<u16>)> = Vec::new();
        let at_least = |waits: &[(&Ask, Option<u16>)], ask: &Ask| {
            waits.iter().rfind(|(earlier, _)| *earlier == ask).map_or(Some(0), |(_, wait)| *wait)
        };
        for (earlier, n) in ahead.iter().zip(1..) {
            let found =
                at_least(&waits, earlier).and_then(|it| service.first_table(earlier, it, solver));
            waits.push((earlier, found.as_ref().map(|(wait, _)| *wait)));
            if let Some((_, placement)) = found {
                // No stored hold has a negative id.
                service = service.with(EntryId::Hold(HoldId(-n)), &placement);
            }
        }
        service.first_table(ask, at_least(&waits, ask)?, solver).map(|(wait, _)| wait)
    }

    fn first_table(&self, ask: &Ask, at_least: u16, solver: &Solver) -> Option<(u16, Placement)> {
        let (zone, now) = (self.context.venue.zone(), minute_of(self.context.now));
        (at_least..=LONGEST_WAIT_MINUTES).step_by(STEP_MINUTES).find_map(|wait| {
            let request = Request {
                // Nobody can sit down now at a table whose party has not left.
                seated_at: (wait == 0).then_some(self.context.now),
                ..Request::new(zone.local(now + i64::from(wait)), ask.clone(), Channel::WalkIn)
            };
            Some((wait, self.decide(&request, solver).ok()?))
        })
    }

    /// The same service, with one more party in it.
    fn with(&self, id: EntryId, Placement { sitting, moves, .. }: &Placement) -> Service {
        let mut context = self.context.clone();
        let day_book = Arc::make_mut(&mut context.own);
        moves.iter().for_each(|change| day_book.apply(change));
        day_book.set(id, Some(Entry::party(&context.venue, id, Presence::Expected, sitting)));
        Service::lay_out(context, self.seatings.clone())
    }
}
