//! A booking at a provider, in this server's terms.

use maitre_engine::{Ask, Channel, LocalTime, Minutes, PartySize, Request, Reservation, Sitting};

/// The turn time that is assumed, since providers do not say how long a party stays.
pub(crate) const TURN: Minutes = Minutes::of::<120>();
/// A time before this is in the service of the day before.
const DAWN_MINUTES: i64 = 5 * 60;

#[derive(Clone, Copy, PartialEq)]
pub struct Wanted {
    pub at: LocalTime,
    pub party: PartySize,
}

pub(crate) fn remote_sitting(Wanted { at, party }: Wanted) -> Sitting {
    let day = at.date().plus(-i64::from(at.minutes_into(at.date()) < DAWN_MINUTES));
    let (wishes, tables, custom_minutes, pinned, by_staff) = Default::default();
    Sitting { day, at, party, minutes: TURN, custom_minutes, wishes, tables, pinned, by_staff }
}

/// When the order that has no answer yet was sent.
pub(crate) fn pending_since(r: &Reservation) -> Option<jiff::Timestamp> {
    Some(r.remote.as_ref()?.pending?.since)
}

impl Wanted {
    /// The same, as the quotas take it.
    pub(crate) fn request(self) -> Request<'static> {
        Request::new(self.at, Ask::new(self.party), Channel::Online)
    }
}
