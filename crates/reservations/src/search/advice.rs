//! Says why a search for venues found none, and what to try next.

use maitre_booking::hint_for;
use maitre_engine::{Reason, inline_schema};
use maitre_runtime::{Reader, Result};
use maitre_store::VenueFilter;
use serde::{Serialize, Serializer};

use crate::search::{
    candidates::{Matches, Scope},
    named::NamedVenues,
    place::MOST_LISTINGS,
    venues::VenueList,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmptyReason {
    UnknownPlace,
    /// The place is known, and has no venue within reach.
    NoneNearby,
    NoMatch,
    /// A provider did not answer.
    Unanswered,
    NoTable(Reason),
}

impl EmptyReason {
    const OWN: [EmptyReason; 4] =
        [Self::UnknownPlace, Self::NoneNearby, Self::NoMatch, Self::Unanswered];

    fn code(self) -> &'static str {
        match self {
            EmptyReason::UnknownPlace => "unknown_place",
            EmptyReason::NoneNearby => "none_nearby",
            EmptyReason::NoMatch => "no_match",
            EmptyReason::Unanswered => "unanswered",
            EmptyReason::NoTable(reason) => reason.code(),
        }
    }
}

impl Serialize for EmptyReason {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.code())
    }
}

inline_schema!([] EmptyReason, {
    "type": "string",
    "enum": ([&EmptyReason::OWN.map(EmptyReason::code)[..], &Reason::CODES].concat())
});

pub(crate) struct Advice<'a> {
    pub filter: VenueFilter<'a>,
    pub named: &'a NamedVenues,
    pub matches: &'a Matches,
}

impl Advice<'_> {
    /// Sets the list's `reason` and `hint`.
    pub(crate) fn add_to(&self, reader: &Reader, list: &mut VenueList) -> Result<()> {
        let mut hints = Vec::new();
        if self.matches.is_near_miss || self.named.has_near_miss {
            hints
                .push("A name matched nothing exactly, so check that the nearest is meant.".into());
        }
        let unknown = self.named.unknown.iter();
        hints.extend(unknown.map(|n| format!("venues[{n}] is no restaurant's id or name.")));
        let refusal = list.unavailable.iter().map(|venue| venue.why);
        let refusal = refusal.max_by_key(|why| (why.is_for_lack_of_room(), *why));
        hints.extend(refusal.map(|why| hint_for(why).into()));
        if list.venues.items.is_empty() {
            list.reason = Some(match refusal {
                Some(why) => EmptyReason::NoTable(why),
                None if !list.unanswered.is_empty() => {
                    hints.push("A provider did not answer. Try again in a moment.".into());
                    EmptyReason::Unanswered
                }
                None => {
                    let (reason, hint) = self.why_no_match(reader)?;
                    hints.push(hint);
                    reason
                }
            });
            let has_more = list.next_cursor.is_some();
            hints
                .extend(has_more.then(|| "More venues may have a table: send next_cursor.".into()));
        }
        list.hint = (!hints.is_empty()).then(|| hints.join(" "));
        Ok(())
    }

    fn why_no_match(&self, reader: &Reader) -> Result<(EmptyReason, String)> {
        let (scope, filter) = (&self.matches.scope, self.filter);
        let (among, listed_by) = (reader.caller.venues(), filter.listed_by);
        let any = VenueFilter { among, listed_by, ..VenueFilter::default() };
        if !scope.is_everywhere() && !scope.has_any(reader, &any)? {
            return why_none_there(reader, scope, &any);
        }
        let without = [
            ("max_price", VenueFilter { max_price: None, ..filter }),
            ("needs", VenueFilter { tags: None, ..filter }),
            ("cuisine", VenueFilter { cuisines: &[], ..filter }),
            ("query", VenueFilter { query: None, ..filter }),
            ("venues", VenueFilter { among, ..filter }),
        ];
        for (field, wider) in without {
            if scope.has_any(reader, &wider)? {
                let hint = format!("No restaurant matches. Some would without {field}.");
                return Ok((EmptyReason::NoMatch, hint));
            }
        }
        Ok((EmptyReason::NoMatch, "No restaurant matches. Search with fewer conditions.".into()))
    }
}

fn why_none_there(
    reader: &Reader,
    scope: &Scope,
    any: &VenueFilter,
) -> Result<(EmptyReason, String)> {
    if scope.reaches.is_empty() {
        let hint =
            "That place is not known. Give the city that it is in, or latitude and longitude.";
        return Ok((EmptyReason::UnknownPlace, hint.into()));
    }
    let everywhere = Scope::default().listings(reader, any, MOST_LISTINGS)?;
    let distances = everywhere.iter().filter_map(|listing| scope.km_to(listing));
    let nearest = distances.min_by(f64::total_cmp).map(|km| {
        format!(
            " Its nearest of any kind is {} km away: raise radius_km, or try another place.",
            km.ceil()
        )
    });
    let hint = format!("This server has no restaurant there.{}", nearest.unwrap_or_default());
    Ok((EmptyReason::NoneNearby, hint))
}
