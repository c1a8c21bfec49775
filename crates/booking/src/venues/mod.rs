//! Venues and their settings.

pub(crate) mod apply;
pub(crate) mod archive;
pub(crate) mod file;
pub(crate) mod images;
pub(crate) mod members;
pub(crate) mod regrouping;
pub(crate) mod upgrades;

use std::sync::Arc;

use maitre_engine::{Address, Venue, Zone};
use maitre_places::{Point, fold, names_region, towns};
use maitre_runtime::{Result, WriteContext, digest};

/// The first rid that Maitre assigns itself. It is well above those that people choose.
pub const FIRST_ASSIGNED_RID: i64 = 900_001;

/// Locks the list of venues. Take this lock before any single venue's.
pub fn lock_venues(ctx: &mut WriteContext) -> Result<()> {
    Ok(ctx.tx.lock(&digest(&[b"venues"]))?)
}

/// Stores a venue. If it is not new, it must be locked.
pub fn store_venue(ctx: &mut WriteContext, venue: Venue) -> Result<Arc<Venue>> {
    let point = position_of(&venue.file.address, venue.zone());
    ctx.put_venue(venue, point)
}

/// A venue's coordinates, or failing those, its town's.
pub(crate) fn position_of(address: &Address, zone: &Zone) -> Option<Point> {
    if let Some((latitude, longitude)) = address.latitude.zip(address.longitude) {
        return Some(Point::from_degrees(latitude.0, longitude.0));
    }
    let (zone, region) = (zone.to_string(), address.region.as_deref().map(fold));
    let mut towns = towns(&fold(address.city.as_deref()?));
    towns.retain(|town| {
        address.country.map_or(town.timezone == zone, |known| known.to_string() == town.country)
    });
    towns.retain(|town| {
        town.state.is_empty() || region.as_ref().is_none_or(|r| names_region(r, "US", town.state))
    });
    towns.iter().find(|town| town.timezone == zone).map(|town| town.point)
}
