//! How a caller names a venue, and how that name is resolved.

use std::{fmt, sync::Arc};

use maitre_engine::{IntoSerdeError, Rid, Slug, Venue, inline_schema};
use maitre_store::{
    Stamp, Tx,
    tables::{books, venues},
};
use serde::{
    Deserialize, Deserializer, Serialize, de,
    de::{IntoDeserializer, Visitor},
};

use crate::{
    cache::BookCache,
    error::{Error, Result, code::Code},
    maitre::Core,
};

/// A venue's key, or its `rid`.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum VenueRef {
    Rid(Rid),
    Key(Slug),
}

inline_schema!([] VenueRef, {"type": "string", "description": "The venue's id."});

impl<'de> Deserialize<'de> for VenueRef {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(KeyOrRid)
    }
}

struct KeyOrRid;

impl Visitor<'_> for KeyOrRid {
    type Value = VenueRef;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a venue's id or rid")
    }

    fn visit_u64<E: de::Error>(self, rid: u64) -> Result<VenueRef, E> {
        Rid::deserialize(rid.into_deserializer()).map(VenueRef::Rid)
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<VenueRef, E> {
        if let Ok(rid) = key.trim().parse() {
            return self.visit_u64(rid);
        }
        key.parse().map(VenueRef::Key).map_err(IntoSerdeError::into_serde_error)
    }
}

impl BookCache {
    /// Checks that the cached rid of a key led to the venue with that key. If not, forgets it and
    /// returns true. This only happens after another book is restored.
    pub(crate) fn forget_stale_key(&self, name: &VenueRef, found: &Result<Arc<Venue>>) -> bool {
        let VenueRef::Key(key) = name else { return false };
        let is_wrong = found
            .as_ref()
            .map_or_else(|error| error.code == Code::NotFound, |venue| venue.file.key != *key);
        is_wrong && self.rids.remove(key).is_some()
    }

    pub(crate) fn rid(
        &self,
        name: &VenueRef,
        look_up: impl FnOnce(&maitre_engine::Slug) -> Result<Option<Rid>>,
    ) -> Result<Rid> {
        let key = match name {
            VenueRef::Rid(rid) => return Ok(*rid),
            VenueRef::Key(key) => key,
        };
        if let Some(rid) = self.rids.get(key) {
            return Ok(rid);
        }
        let found = look_up(key)?.inspect(|&rid| self.rids.insert(key.clone(), rid));
        found.ok_or_else(no_venue)
    }

    /// A venue as it was last seen, however long ago.
    pub(crate) fn named_venue(&self, name: &VenueRef) -> Option<Arc<Venue>> {
        Some(self.venue(self.rid(name, |_| Ok(None)).ok()?)?.venue)
    }

    /// The venue as it is at `stamp`.
    pub(crate) fn venue_at(&self, tx: &mut Tx, rid: Rid, stamp: Stamp) -> Result<Arc<Venue>> {
        match self.venue(rid).filter(|cached| cached.stamp.has_edition_of(stamp)) {
            Some(cached) => Ok(cached.venue),
            None => venues::get_with_alerts(tx, rid, stamp)?.map(Arc::new).ok_or_else(no_venue),
        }
    }
}

impl Core {
    /// A venue as this transaction sees it.
    pub fn read_venue(&self, tx: &mut Tx, rid: Rid) -> Result<Arc<Venue>> {
        let book = books::get(tx, rid)?.ok_or_else(no_venue)?;
        self.cache.venue_at(tx, rid, book.stamp)
    }
}

pub fn no_venue() -> Error {
    Error::not_found("venue")
        .hint("Find the venue's id with search_venues, or GET /v2/restaurants.")
}

pub(crate) fn unless_deleted(venue: Arc<Venue>) -> Result<Arc<Venue>> {
    if venue.file.is_deleted { Err(no_venue()) } else { Ok(venue) }
}

/// Refuses a venue whose book is kept by a provider.
pub fn check_own_book(venue: &Venue) -> Result<()> {
    match venue.file.remote {
        Some(_) => Err(Error::new(Code::Unsupported, "That venue's provider cannot do this.")),
        None => Ok(()),
    }
}
