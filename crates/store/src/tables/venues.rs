//! Venues: their files, and searches for them.

use maitre_engine::{Rid, Slug, Venue, VenueFile, Wishes, is_denial};
use maitre_places::Point;

use crate::{
    Result, Stamp, Tx,
    select::Select,
    tables::{alert_choices, books},
    value::{Param, Row, Value, json, params, text},
    words::fold,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct VenueFilter<'a> {
    pub among: Option<&'a [Rid]>,
    pub query: Option<&'a str>,
    pub name: Option<&'a str>,
    pub place: Option<&'a str>,
    /// Any one of these, as its cuisine or among its tags.
    pub cuisines: &'a [&'a str],
    pub tags: Option<&'a str>,
    /// In major units.
    pub max_price: Option<i64>,
    /// Keeps only venues that are listed: those of one provider, with "" for our own, or of all.
    pub listed_by: Option<Option<&'a str>>,
    pub after: Option<Rid>,
}

const LISTING: &str = "rid, latitude, longitude, name, cuisine, tags, price";

/// Enough of a venue to rank it by. Its words are folded.
#[derive(Clone, Debug)]
pub struct VenueListing {
    pub rid: Rid,
    pub point: Option<Point>,
    pub name: String,
    pub cuisine: String,
    pub tags: String,
    pub price: Option<i64>,
}

fn point(row: &mut Row) -> Result<Option<Point>> {
    let (latitude, longitude): (Option<i64>, Option<i64>) = (row.take()?, row.take()?);
    Ok(latitude.zip(longitude).map(|(latitude, longitude)| Point { latitude, longitude }))
}

/// The name of the venue's guest group, whose venues share guests. It is stored as `circle`.
pub(super) fn guest_group(venue: &Venue) -> String {
    venue.file.group.as_ref().map_or_else(|| format!("#{}", venue.rid), Slug::to_string)
}

pub fn get(tx: &mut Tx, rid: Rid) -> Result<Option<Venue>> {
    let sql = "SELECT file FROM venue_files WHERE rid = $1";
    tx.one(sql, &params![rid], |row| Ok(Venue::new(rid, row.json::<VenueFile>()?)))
}

/// A venue with the mail that its staff have chosen. `stamp` is that of its book.
pub fn get_with_alerts(tx: &mut Tx, rid: Rid, stamp: Stamp) -> Result<Option<Venue>> {
    let Some(mut venue) = get(tx, rid)? else { return Ok(None) };
    venue.alerts = alert_choices::of_venue(tx, rid, stamp)?;
    Ok(Some(venue))
}

pub fn rid_of(tx: &mut Tx, key: &Slug) -> Result<Option<Rid>> {
    tx.one("SELECT rid FROM venues WHERE key = $1", &params![key], |row| row.take())
}

pub fn last_rid(tx: &mut Tx) -> Result<Option<Rid>> {
    tx.scalar("SELECT MAX(rid) FROM venues", &[])
}

/// Creates or replaces a venue, and returns the stamp of its book.
pub fn put(tx: &mut Tx, venue: &Venue, point: Option<Point>) -> Result<Stamp> {
    let (file, address) = (&venue.file, &venue.file.address);
    let country = address.country.map(|country| country.to_string());
    let place = [&address.neighborhood, &address.city, &address.region].map(Option::as_deref);
    let more = [address.street.as_deref(), address.postal_code.as_deref(), country.as_deref()];
    let place = fold(place.into_iter().chain(more));
    let cuisine = fold([file.cuisine.as_deref()]);
    let access = venue.has_accessible_table().then_some("wheelchair");
    let tags = fold(
        file.tags
            .iter()
            .filter(|tag| !is_denial(tag))
            .map(|tag| Some(Wishes::tag(tag)))
            .chain([access]),
    );
    let words = fold([Some(&*file.name), Some(&*file.key)]) + &cuisine + &place + &tags;
    let price = file.price_per_person.map(|price| price.rounded_up());
    let [city, neighborhood] = [&address.city, &address.neighborhood]
        .map(|name| maitre_places::fold(name.as_deref().unwrap_or_default()));
    let (latitude, longitude) = point.map(|point| (point.latitude, point.longitude)).unzip();
    let mut values = vec![
        venue.rid.value(),
        // A deleted venue gives up its key. No key can have this form.
        if file.is_deleted { text(format!("#{}", venue.rid)) } else { file.key.value() },
        text(guest_group(venue)),
        text(fold([Some(&*file.name)])),
    ];
    values.extend(params![
        words,
        place,
        city,
        neighborhood,
        cuisine,
        tags,
        price,
        latitude,
        longitude
    ]);
    values.push(text(venue.provider().map(|name| name.to_string()).unwrap_or_default()));
    tx.execute(
        "INSERT INTO venues (rid, key, circle, name, words, place, city, neighborhood, cuisine,
                             tags, price, latitude, longitude, provider, listed)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, 1)
         ON CONFLICT (rid) DO UPDATE SET key = $2, circle = $3, name = $4, words = $5, place = $6,
             city = $7, neighborhood = $8, cuisine = $9, tags = $10, price = $11,
             latitude = $12, longitude = $13, listed = 1",
        &values,
    )?;
    tx.execute(
        "INSERT INTO venue_files (rid, file) VALUES ($1, $2)
         ON CONFLICT (rid) DO UPDATE SET file = $2",
        &[venue.rid.value(), json(file)],
    )?;
    if file.archived_from.is_some() || file.is_deleted {
        unlist(tx, venue.rid)?;
    }
    books::raise_edition(tx, venue.rid)
}

pub fn archived(tx: &mut Tx) -> Result<Vec<Rid>> {
    let sql = "SELECT rid FROM venues WHERE listed = 0 AND provider = '' AND key NOT LIKE '#%'
               ORDER BY rid";
    tx.all(sql, &[], |row| row.take())
}

/// Whether a venue has any record of a guest or of their money.
pub fn has_been_used(tx: &mut Tx, rid: Rid) -> Result<bool> {
    for table in ["reservations", "enquiries", "guests", "checkouts", "charges", "imports"] {
        let sql = format!("SELECT 1 FROM {table} WHERE rid = $1 LIMIT 1");
        if tx.one(&sql, &params![rid], |_| Ok(()))?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Deletes what a venue may have without ever having been used.
pub fn clear(tx: &mut Tx, rid: Rid) -> Result<()> {
    let tables = [
        "holds",
        "blocks",
        "members",
        "turned_away",
        "past_venue_files",
        "images",
        "shift_plans",
        "alert_choices",
        "calendar_feeds",
    ];
    let delete = |table| tx.execute(&format!("DELETE FROM {table} WHERE rid = $1"), &params![rid]);
    tables.into_iter().try_for_each(delete)
}

pub fn is_listed(tx: &mut Tx, rid: Rid) -> Result<bool> {
    let listed =
        tx.one("SELECT listed FROM venues WHERE rid = $1", &params![rid], |row| row.take())?;
    Ok(listed.unwrap_or(false))
}

/// Hides a venue from searches. Its place is cleared too, so that no search of a place finds it.
pub fn unlist(tx: &mut Tx, rid: Rid) -> Result<()> {
    let sql = "UPDATE venues SET listed = 0, city = '', neighborhood = '', latitude = NULL,
               longitude = NULL WHERE rid = $1";
    tx.execute(sql, &params![rid])
}

/// The listed venues of providers, each with its provider and its key.
pub fn remote(tx: &mut Tx) -> Result<Vec<(Rid, Slug, Slug)>> {
    let sql = "SELECT rid, provider, key FROM venues WHERE provider <> '' AND listed = 1";
    tx.all(sql, &[], |row| Ok((row.take()?, row.take()?, row.take()?)))
}

/// The venues between two corners, and the venues with no coordinates in `city`, which is folded.
pub fn near(
    tx: &mut Tx,
    filter: &VenueFilter,
    corners: Option<[Point; 2]>,
    city: &str,
    limit: usize,
) -> Result<Vec<VenueListing>> {
    let mut found = Vec::new();
    if let Some([low, high]) = corners {
        let mut select = matching(filter, LISTING);
        select.and("latitude BETWEEN ? AND ?", [low.latitude, high.latitude].map(Value::Int));
        select.and("longitude BETWEEN ? AND ?", [low.longitude, high.longitude].map(Value::Int));
        found = select.first(tx, "latitude", limit, listing)?;
    }
    if !city.is_empty() {
        let mut select = matching(filter, LISTING);
        select.and("city = ? AND latitude IS NULL", [city.value()]);
        found.extend(select.first(tx, "city", limit - found.len(), listing)?);
    }
    Ok(found)
}

/// Like `find`, with each venue's listing.
pub fn listings(tx: &mut Tx, filter: &VenueFilter, limit: usize) -> Result<Vec<VenueListing>> {
    matching(filter, LISTING).first(tx, "rid", limit, listing)
}

fn listing(row: &mut Row) -> Result<VenueListing> {
    Ok(VenueListing {
        rid: row.take()?,
        point: point(row)?,
        name: row.take()?,
        cuisine: row.take()?,
        tags: row.take()?,
        price: row.take()?,
    })
}

/// Each cluster of venues in a city or neighborhood of this folded name: one of them, and its centre.
pub fn places(tx: &mut Tx, name: &str) -> Result<Vec<(Rid, Option<Point>)>> {
    tx.all(
        "SELECT MIN(rid), CAST(AVG(latitude) AS BIGINT), CAST(AVG(longitude) AS BIGINT)
         FROM (SELECT rid, latitude, longitude FROM venues WHERE city = $1
               UNION ALL SELECT rid, latitude, longitude FROM venues WHERE neighborhood = $1) named
         GROUP BY latitude / 1000, longitude / 1000 ORDER BY COUNT(*) DESC, MIN(rid) LIMIT 20",
        &params![*name],
        |row| Ok((row.take()?, point(row)?)),
    )
}

pub fn find(tx: &mut Tx, filter: &VenueFilter, limit: usize) -> Result<Vec<Rid>> {
    matching(filter, "rid").first(tx, "rid", limit, |row| row.take())
}

fn matching<'a>(filter: &'a VenueFilter, columns: &str) -> Select<'a> {
    let mut select = Select::from("venues", columns);
    select.and_among("rid IN (?)", filter.among);
    if let Some(provider) = &filter.listed_by {
        select.and("listed = 1", []);
        select.and_given("provider = ?", provider);
    } else {
        select.and("key NOT LIKE '#%'", []);
    }
    select.and_given("rid > ?", &filter.after);
    select.and_given("price <= ?", &filter.max_price);
    select.and_words("words", filter.query);
    select.and_words("name", filter.name);
    select.and_words("place", filter.place);
    select.and_any_phrase("cuisine || tags", filter.cuisines);
    select.and_words("tags", filter.tags);
    select
}

/// The venues that share guests with this one, including itself.
pub fn guest_group_of(tx: &mut Tx, rid: Rid) -> Result<Vec<Rid>> {
    let sql = "SELECT rid FROM venues WHERE circle IN (SELECT circle FROM venues WHERE rid = $1)";
    tx.all(sql, &params![rid], |row| row.take())
}
