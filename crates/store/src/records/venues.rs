//! Venues, and the lock and version of each one's book.

use maitre_engine::{Rid, Slug, Venue, VenueFile, Wishes};

use crate::{
    Result, Tx,
    select::Select,
    value::{Param, Row, json, params, text},
    words::fold,
};

/// How far a venue's book, and the venue itself, have come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub version: i64,
    pub edition: i64,
}

#[derive(Debug, Default)]
pub struct VenueFilter<'a> {
    pub among: Option<&'a [Rid]>,
    pub query: Option<&'a str>,
    pub place: Option<&'a str>,
    pub cuisine: Option<&'a str>,
    pub tags: Option<&'a str>,
    /// In major units.
    pub max_price: Option<i64>,
    pub after: Option<Rid>,
}

fn stamp(row: &mut Row) -> Result<Stamp> {
    Ok(Stamp { version: row.take()?, edition: row.take()? })
}

/// Names the venues that share guests.
pub(super) fn circle(venue: &Venue) -> String {
    venue.file.group.as_ref().map_or_else(|| format!("#{}", venue.rid), Slug::to_string)
}

impl Tx<'_> {
    /// Keeps other writers out of a venue's book, and returns its stamp as it will be committed.
    pub fn lock_book(&mut self, rid: Rid) -> Result<Option<Stamp>> {
        let sql =
            "UPDATE books SET version = version + 1 WHERE rid = $1 RETURNING version, edition";
        self.one(sql, &params![rid], stamp)
    }

    pub fn stamp(&mut self, rid: Rid) -> Result<Option<Stamp>> {
        self.one("SELECT version, edition FROM books WHERE rid = $1", &params![rid], stamp)
    }

    pub fn venue(&mut self, rid: Rid) -> Result<Option<Venue>> {
        let sql = "SELECT file FROM venues WHERE rid = $1";
        self.one(sql, &params![rid], |row| Ok(Venue::new(rid, row.json::<VenueFile>()?)))
    }

    pub fn rid_of(&mut self, key: &Slug) -> Result<Option<Rid>> {
        self.one("SELECT rid FROM venues WHERE key = $1", &params![key], |row| row.take())
    }

    pub fn last_rid(&mut self) -> Result<Option<Rid>> {
        self.scalar("SELECT MAX(rid) FROM venues", &[])
    }

    /// Creates or replaces a venue, and returns the stamp of its book.
    pub fn put_venue(&mut self, venue: &Venue) -> Result<Option<Stamp>> {
        let (file, address) = (&venue.file, &venue.file.address);
        let country = address.country.map(|country| country.to_string());
        let place = [&address.neighborhood, &address.city, &address.region].map(Option::as_deref);
        let more = [address.street.as_deref(), address.postal_code.as_deref(), country.as_deref()];
        let place = fold(place.into_iter().chain(more));
        let cuisine = fold([file.cuisine.as_deref()]);
        let access = file.tables.iter().any(|table| table.accessible).then_some("wheelchair");
        let tags = fold(file.tags.iter().map(|tag| Some(Wishes::tag(tag))).chain([access]));
        let words = fold([Some(&*file.name), Some(&*file.key)]) + &cuisine + &place + &tags;
        let price = file.price_per_person.map(|price| price.rounded_up());
        self.execute(
            "INSERT INTO venues (rid, key, circle, words, place, cuisine, tags, price, file)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (rid) DO UPDATE SET key = $2, circle = $3, words = $4, place = $5,
                 cuisine = $6, tags = $7, price = $8, file = $9",
            &[
                venue.rid.value(),
                file.key.value(),
                text(circle(venue)),
                words.value(),
                place.value(),
                cuisine.value(),
                tags.value(),
                price.value(),
                json(file),
            ],
        )?;
        self.one(
            "INSERT INTO books (rid, version, edition) VALUES ($1, 0, 1)
             ON CONFLICT (rid) DO UPDATE SET edition = books.edition + 1
             RETURNING version, edition",
            &params![venue.rid],
            stamp,
        )
    }

    pub fn find_venues(&mut self, filter: &VenueFilter, limit: usize) -> Result<Vec<Rid>> {
        let mut select = Select::from("venues", "rid");
        select.and_among("rid IN (?)", filter.among);
        select.and_given("rid > ?", &filter.after);
        select.and_given("price <= ?", &filter.max_price);
        select.and_words("words", filter.query);
        select.and_words("place", filter.place);
        select.and_words("cuisine", filter.cuisine);
        select.and_words("tags", filter.tags);
        select.first(self, "rid", limit, |row| row.take())
    }
}
