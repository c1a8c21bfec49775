//! Reservations as a read shows them: for a host, with their alerts and their guests' histories.

use maitre_engine::{Reservation, Venue};
use maitre_runtime::{Reader, Result};

use crate::views::{history::Histories, reservation::ReservationView};

pub fn reservation_views(
    reader: &Reader,
    venue: &Venue,
    found: Vec<Reservation>,
) -> Result<Vec<ReservationView>> {
    let histories = read_histories(reader, venue, &found)?;
    found.into_iter().map(|r| reservation_view(reader, venue, r, &histories)).collect()
}

/// The histories of these reservations' guests. Only a host is shown them, so for anybody else they
/// are empty.
pub fn read_histories(reader: &Reader, venue: &Venue, found: &[Reservation]) -> Result<Histories> {
    match reader.caller.hosts(venue.rid) {
        true => reader.read(|tx| Histories::read(tx, found)),
        false => Ok(Histories::default()),
    }
}

pub fn reservation_view(
    reader: &Reader,
    venue: &Venue,
    r: Reservation,
    histories: &Histories,
) -> Result<ReservationView> {
    let is_watched = reader.caller.hosts(venue.rid)
        && r.state.has_table()
        && r.remote.is_none()
        && r.sitting.day >= venue.today(reader.now).plus(-1);
    let service = is_watched.then(|| reader.service(venue.rid, r.sitting.day)).transpose()?;
    let alert = service.and_then(|service| service.alert(r.number));
    Ok(ReservationView::with_history(r, venue, reader, histories).with_alert(alert))
}
