//! One service day at one venue.

use maitre_engine::{Day, Question, Rid};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct VenueDay {
    pub rid: Rid,
    pub day: Day,
}

impl VenueDay {
    pub(crate) fn of(question: &Question) -> VenueDay {
        VenueDay { rid: question.rid(), day: question.day() }
    }
}
