//! The dialects page by position and the operations by cursor, so a list is read from its start.

use maitre_booking::{GuestList, GuestView, ReservationView, SearchGuests, VenueSummary};
use maitre_engine::{Bounded, Line, OrBlank, Rid, Slug};
use maitre_providers::OWN_PROVIDER;
use maitre_reservations::{ListVenueReservations, ReservationList, SearchVenues, VenueList};
use maitre_runtime::{Actor, Cursor, Error, Limit, Operation, Result, Runnable};
use serde::Serialize;

use super::partner::Partner;
use crate::http::Fields;

const LARGEST_START: usize = 1 << 30;
const LARGEST_PAGE: Limit = Some(Bounded::of::<1000>());

/// The part of a list that a request asks for.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub start: usize,
    pub limit: usize,
}

/// How one of a dialect's lists is paged.
pub(super) struct PagingRules {
    pub start_field: &'static str,
    pub usual_limit: usize,
    pub largest_limit: usize,
}

impl PagingRules {
    pub(super) fn read(&self, fields: &Fields) -> Result<Window> {
        let number = |name: &str, usual: usize| match &*fields.get(name).to_text() {
            "" => Ok(usual),
            given => given.parse().map_err(|_| Error::invalid(name, "must be a whole number")),
        };
        Ok(Window {
            start: number(self.start_field, 0)?.min(LARGEST_START),
            limit: number("limit", self.usual_limit)?.clamp(1, self.largest_limit),
        })
    }
}

impl Window {
    pub(super) fn of<T>(self, all: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        all.into_iter().skip(self.start).take(self.limit)
    }

    /// How many items to read: one more than reaches this page's end shows if there is another page.
    pub(super) fn wanted(self) -> usize {
        self.start + self.limit + 1
    }

    /// Where the next page starts. None if a list of this length has no more.
    pub(super) fn next(self, length: usize) -> Option<usize> {
        Some(self.start + self.limit).filter(|&next| next < length)
    }
}

/// An operation that gives a list, a page at a time.
pub(super) trait Paged: Operation + Serialize + Clone + Sync {
    type Item;

    fn page_at(self, cursor: Cursor) -> Self;

    /// The items, and the cursor of the next page.
    fn split(output: Self::Output) -> (Vec<Self::Item>, Option<String>);
}

macro_rules! paged {
    ($operation:ty => $output:ident { $items:ident: $item:ty }) => {
        impl Paged for $operation {
            type Item = $item;

            fn page_at(self, cursor: Cursor) -> Self {
                Self { limit: LARGEST_PAGE, cursor, ..self }
            }

            fn split($output { $items, next_cursor, .. }: $output) -> (Vec<$item>, Option<String>) {
                ($items.items, next_cursor)
            }
        }
    };
}

paged!(SearchVenues => VenueList { venues: VenueSummary });
paged!(ListVenueReservations => ReservationList { reservations: ReservationView });
paged!(SearchGuests => GuestList { guests: GuestView });

impl Partner<'_> {
    /// Reads pages until the list ends, or `wanted` items have passed `keeps`.
    pub(super) async fn list<O: Paged + Runnable<Kind>, Kind>(
        &mut self,
        actor: Actor,
        operation: O,
        wanted: usize,
        keeps: impl Fn(&O::Item) -> bool,
    ) -> Result<Vec<O::Item>> {
        let (mut found, mut cursor) = (Vec::new(), None);
        loop {
            let page = operation.clone().page_at(OrBlank(cursor));
            let (items, next) = O::split(self.exchange.run(actor.clone(), page).await?);
            found.extend(items.into_iter().filter(&keeps));
            cursor = next.map(Line::stored);
            if cursor.is_none() || found.len() >= wanted {
                return Ok(found);
            }
        }
    }

    /// The venues of this server's own book that the caller may see.
    pub(super) async fn own_rids(&mut self) -> Result<Vec<Rid>> {
        let provider = OrBlank(Some(Slug::stored(OWN_PROVIDER)));
        let search = SearchVenues { provider, ..SearchVenues::default() };
        let found = self.list(self.unbilled_actor(), search, usize::MAX, |_| true).await?;
        Ok(found.into_iter().map(|venue| venue.rid).collect())
    }
}
