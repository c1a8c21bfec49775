//! What a change to a venue means for a booking that is already in its book.

use crate::{Reservation, Sitting, State, Strand, Venue, Wishes, venue::SeatNeeds};

/// The effect of a change to a venue on one of its reservations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refit {
    /// The promise that the change breaks, if any.
    pub strand: Option<Strand>,
    /// The party must give up its tables, and be seated anew if there is room.
    pub unseat: bool,
}

impl Refit {
    /// Only what the change makes worse counts: a host may have bent the old rules on purpose.
    pub fn of(reservation: &Reservation, old: &Venue, new: &Venue) -> Refit {
        let sitting = &reservation.sitting;
        let seated = reservation.state == State::Seated;
        let lost = |holds: &dyn Fn(&Venue) -> bool| holds(old) && !holds(new);
        let promises = |wishes: Wishes| move |venue: &Venue| venue.floor_plan.traits(&wishes) != 0;
        let table_lost = lost(&|venue| venue.floor_plan.holds(&sitting.tables, sitting.party))
            || lost(&|venue| venue.floor_plan.named(&sitting.tables).is_ok())
            || lost(&|venue| {
                let floor_plan = &venue.floor_plan;
                floor_plan.suits(
                    &floor_plan.known(&sitting.tables),
                    sitting.party,
                    SeatNeeds { traits: floor_plan.traits(&sitting.wishes), avoids: 0 },
                )
            })
            // A party that has sat down is not moved because its area's hours have changed.
            || !seated && lost(&|venue| !is_in_closed_area(sitting, venue));
        let strand = if !seated && lost(&|venue| venue.is_open(sitting.at)) {
            Some(Strand::Closed)
        } else if table_lost && (seated || sitting.pinned) {
            Some(Strand::TableGone)
        } else if lost(&|venue| venue.has_area_then(&sitting.wishes, sitting.when())) {
            Some(Strand::AreaGone)
        } else if lost(&promises(Wishes { area: None, ..sitting.wishes })) {
            Some(Strand::AccessGone)
        } else {
            None
        };
        Refit { strand, unseat: table_lost && !seated }
    }
}

fn is_in_closed_area(sitting: &Sitting, venue: &Venue) -> bool {
    let floor_plan = &venue.floor_plan;
    let seat = floor_plan.seat_of(&floor_plan.known(&sitting.tables));
    seat.is_some_and(|seat| floor_plan.seat(seat).zones & venue.closed_zones(sitting.when()) != 0)
}
