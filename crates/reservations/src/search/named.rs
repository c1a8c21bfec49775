//! The venues that a caller lists, by id or by name.

use maitre_engine::{Line, Rid, inline_schema};
use maitre_runtime::{Reader, Result};
use maitre_store::{StoreError, VenueFilter, tables::venues};
use serde::{Deserialize, Serialize};

use crate::search::{
    candidates::Scope,
    place::MOST_LISTINGS,
    words::{NameMatch, keep_named, without_fillers},
};

const MOST_OF_ONE_NAME: usize = 10;

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "must be a venue's id or name")]
pub enum IdOrName {
    Rid(Rid),
    Text(Line<100>),
}

inline_schema!([] IdOrName, {"type": "string"});

#[derive(Default)]
pub(crate) struct NamedVenues {
    pub rids: Vec<Rid>,
    /// The places in the list of those that match nothing.
    pub unknown: Vec<usize>,
    pub has_near_miss: bool,
}

impl NamedVenues {
    /// A name that several venues have stands for them all.
    pub(crate) fn find(reader: &Reader, scope: &Scope, names: &[IdOrName]) -> Result<NamedVenues> {
        let among = reader.caller.venues();
        let any = VenueFilter { among, listed_by: Some(None), ..VenueFilter::default() };
        let (mut found, mut in_scope) = (NamedVenues::default(), None);
        for (n, name) in names.iter().enumerate() {
            let name = &match name {
                IdOrName::Rid(rid) => rid.to_string(),
                IdOrName::Text(text) => text.to_string(),
            };
            if let Some(rid) = listed_rid(reader, name)? {
                found.rids.push(rid);
                continue;
            }
            if name.parse::<i64>().is_ok() {
                found.unknown.push(n);
                continue;
            }
            let words = without_fillers(name);
            let named = VenueFilter { name: Some(&words), ..any };
            let mut listings = scope.listings(reader, &named, MOST_OF_ONE_NAME)?;
            if listings.is_empty() {
                if in_scope.is_none() {
                    in_scope = Some(scope.listings(reader, &any, MOST_LISTINGS)?);
                }
                listings = in_scope.clone().unwrap_or_default();
                found.has_near_miss |= match keep_named(&mut listings, name) {
                    Some(how) => how == NameMatch::NearMiss,
                    None => {
                        found.unknown.push(n);
                        continue;
                    }
                };
            }
            found.rids.extend(listings.iter().take(MOST_OF_ONE_NAME).map(|listing| listing.rid));
        }
        Ok(found)
    }
}

/// The venue whose id or rid is `name`, if it is listed and the caller's key covers it.
fn listed_rid(reader: &Reader, name: &str) -> Result<Option<Rid>> {
    reader.read(|tx| {
        let rid = match (name.parse(), name.parse()) {
            (Ok(number), _) => Some(Rid(number)),
            (_, Ok(key)) => venues::rid_of(tx, &key)?,
            _ => None,
        };
        let rid = rid.filter(|&rid| reader.caller.check_covers(rid).is_ok());
        let is_listed = rid.map(|rid| venues::is_listed(tx, rid)).transpose()?;
        Ok::<_, StoreError>(rid.filter(|_| is_listed == Some(true)))
    })
}
