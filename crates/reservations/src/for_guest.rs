//! What only a booking's own guest is shown: the link to manage it, and their other bookings at the
//! same time.

use maitre_booking::{ReservationView, overlap_warning, overlapping};
use maitre_engine::{Digest, Reservation, Venue};
use maitre_runtime::{Caller, Core, Result, Secret, Subject};
use maitre_store::{Tx, tables::links};

#[derive(Default)]
pub(crate) struct ForGuest {
    manage_url: Option<String>,
    overlaps: Vec<String>,
}

impl ForGuest {
    /// `token` is the one that the call carried. It reads nothing for a key that carried none.
    pub(crate) fn read(
        (core, tx, caller): (&Core, &mut Tx, &Caller),
        r: &Reservation,
        venue: &Venue,
        token: Option<&Secret>,
    ) -> Result<ForGuest> {
        let subject = Subject::Reservation(r.number);
        let manage_url = manage_url(core, tx, (subject, r.manage_digest), token)?;
        if caller.connection().is_err() {
            return Ok(ForGuest { manage_url, overlaps: Vec::new() });
        }
        let venue_of = |tx: &mut Tx, rid| core.read_venue(tx, rid);
        let others = overlapping(tx, caller.diner_filter()?, (r, venue), venue_of)?;
        Ok(ForGuest {
            manage_url: manage_url.or_else(|| r.state.is_expected().then(|| core.url("/account"))),
            overlaps: others.iter().map(|(other, venue)| overlap_warning(other, venue)).collect(),
        })
    }

    pub(crate) fn add_to(self, mut view: ReservationView) -> ReservationView {
        view.manage_url = view.manage_url.or(self.manage_url);
        view.warnings.extend(self.overlaps);
        view
    }
}

/// The page that a token opens. None if it opens nothing, as a record's owner may send any token.
pub(crate) fn manage_url(
    core: &Core,
    tx: &mut Tx,
    (subject, first_token): (Subject, Digest),
    token: Option<&Secret>,
) -> Result<Option<String>> {
    let Some(token) = token else { return Ok(None) };
    let hash = token.digest();
    let opens = hash == first_token || links::exists(tx, &subject.to_string(), &hash)?;
    Ok(opens.then(|| core.url(&subject.path(token))))
}
