//! The few questions that set up a new venue.

use askama::Template;
use axum::response::Response;
use jiff::Timestamp;
use maitre_booking::{ApplyVenues, VenueView};
use maitre_engine::{
    Address, Bounded, Country, Flag, List, Minutes, Name, PartySize, Shift, Slug, Table, TableId,
    TurnTime, VenueFile, Weekday, Zone, minute_of,
};
use maitre_places::Town;
use maitre_reservations::GetVenue;
use maitre_runtime::{Code, Error, Result, VenueRef};

use super::{
    form_token::form_token,
    slug::{numbered, slug},
};
use crate::pages::{Form, Page, fields::read_field, idempotency_key, wording::weekdays};

const KEYS_TO_TRY: usize = 99;
const LARGEST_TABLE: PartySize = PartySize::of::<8>();

/// A kind of table. The form's `field` asks how many there are.
struct TableSize {
    field: &'static str,
    min: PartySize,
    max: PartySize,
}

const TABLE_SIZES: [TableSize; 4] = [
    TableSize { field: "twos", min: PartySize::of::<1>(), max: PartySize::of::<2>() },
    TableSize { field: "fours", min: PartySize::of::<1>(), max: PartySize::of::<4>() },
    TableSize { field: "sixes", min: PartySize::of::<3>(), max: PartySize::of::<6>() },
    TableSize { field: "eights", min: PartySize::of::<5>(), max: LARGEST_TABLE },
];

#[derive(Template)]
#[template(path = "host/new_venue.html")]
struct NewVenuePage {
    form: Form,
    token: String,
    /// This form has already set up a venue.
    is_spent: bool,
    zone_query: Option<String>,
}

impl NewVenuePage {
    fn lacks_days(&self) -> bool {
        self.form.problem.as_ref().is_some_and(|it| it.details.field.as_deref() == Some("days"))
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    if !page.caller.is_admin() {
        return Err(Error::new(Code::Forbidden, "Only an owner can add a restaurant."));
    }
    // The form's key is in its address, so that it is the same when Back fetches the page again.
    if !page.query.has("form") {
        return page.go_to(&format!("host/new?form={}", idempotency_key()));
    }
    let zone_query = query_zone(&page.form, page.maitre().now()).filter(|_| page.is_post);
    if zone_query.is_some() {
        page.form = page.form.clone().with("queried_zone", page.form.get("timezone"));
    } else if page.is_post {
        page.form = page.form.clone().with("idempotency_key", page.query.get("form"));
        let created = create(page).await.map_err(at_own_field);
        if let Some(path) = page.noting(created) {
            return page.go_to(&path);
        }
    } else {
        page.form = page.form.emptied().or_all(&suggested_answers());
    }
    let form = page.form.clone();
    let is_spent = form.problem.as_ref().is_some_and(|it| it.code == Code::IdempotencyConflict);
    let title = form.locale.say("setup-set-up-your-restaurant").to_string();
    page.show(&title, NewVenuePage { form, token: form_token(page), is_spent, zone_query })
}

/// The browser suggests its own time zone, which may not be the restaurant's. If the city's clocks
/// differ from it, the owner is asked once.
fn query_zone(form: &Form, now: Timestamp) -> Option<String> {
    const HALF_A_YEAR_IN_MINUTES: i64 = 182 * 24 * 60;
    let (chosen, country): (Zone, _) =
        (form.field("timezone").ok()?, country(form).ok()?.to_string());
    let mut towns = maitre_places::towns(&maitre_places::fold(form.get("city")));
    towns.retain(|town| town.country == country);
    let clocks = |zone: &Zone| {
        [0, HALF_A_YEAR_IN_MINUTES].map(|later| zone.local(minute_of(now) + later).clock())
    };
    let fits = |town: &Town| town.timezone.parse().is_ok_and(|own| clocks(&own) == clocks(&chosen));
    let is_settled = towns.iter().any(fits) || form.get("queried_zone") == form.get("timezone");
    let town = towns.first().filter(|_| !is_settled)?;
    Some(
        form.locale
            .say("setup-other-zone")
            .with("city", &town.name)
            .with("zone", town.timezone)
            .into(),
    )
}

/// From its code, or its name in English.
fn country(form: &Form) -> Result<Country> {
    let typed = form.get("country");
    read_field(
        "country",
        maitre_places::country_named(&maitre_places::fold(typed)).unwrap_or(typed),
    )
}

/// Moves an error in the shifts of the file that was made to the input that they came from.
fn at_own_field(error: Error) -> Error {
    match error.details.field.as_deref() {
        Some("venues[0].shifts[0].first_seating") => error.at("lunch_from"),
        Some(field) if field.ends_with(".first_seating") => error.at("dinner_from"),
        Some(field) if field.ends_with(".last_seating") => error.at("dinner_to"),
        _ => error,
    }
}

fn day_field(day: &Weekday) -> String {
    format!("day.{day}")
}

fn suggested_answers() -> Form {
    let form = Form::default()
        .or("twos", 6)
        .or("fours", 6)
        .or("sixes", 2)
        .or("dinner_from", "17:30")
        .or("dinner_to", "21:30")
        .or("minutes", 90);
    Weekday::all().fold(form, |form, day| form.or(&day_field(&day), true))
}

/// Gives the path to go on to. The venue's key is the first one, made from its name, that is free.
async fn create(page: &mut Page<'_>) -> Result<String> {
    let file = venue_file(&page.form)?;
    for key in numbered(&slug(page.form.get("name"))).take(KEYS_TO_TRY) {
        let key: Slug = read_field("venue", key)?;
        let path = format!("host/v/{key}/settings/share");
        match page.run(GetVenue { venue: VenueRef::Key(key.clone()), date_time: None }).await {
            Ok(venue) if is_same_restaurant(&venue, &file) => return Ok(path + "?repeat=1"),
            Ok(_) => {}
            Err(error) if error.code == Code::NotFound => {
                let venues = List(vec![VenueFile { key, ..file }]);
                page.run_once(ApplyVenues { venues, force: Flag(false) }).await?;
                return Ok(path);
            }
            Err(error) => return Err(error),
        }
    }
    Err(Error::invalid("name", "is that of too many other venues"))
}

fn is_same_restaurant(venue: &VenueView, file: &VenueFile) -> bool {
    let identity = |name: &Name, Address { street, city, country, .. }: &Address| {
        let words = [Some(&**name), street.as_deref(), city.as_deref()];
        (words.map(|words| words.map(maitre_places::fold)), *country)
    };
    !venue.archived
        && identity(&venue.summary.name, &venue.summary.address)
            == identity(&file.name, &file.address)
}

/// The file's key is a placeholder, which `create` replaces.
fn venue_file(form: &Form) -> Result<VenueFile> {
    let (name, cuisine) = (form.field("name")?, form.optional("cuisine")?);
    let address = Address {
        street: form.optional("street")?,
        city: form.optional("city")?,
        country: Some(country(form)?),
        ..Address::default()
    };
    let (timezone, tables) = (form.field("timezone")?, tables(form)?);
    let days: Vec<_> = Weekday::all().filter(|day| form.has(&day_field(day))).collect();
    let minutes = form.field("minutes")?;
    let shifts = [shift(form, "lunch", &days, minutes)?, shift(form, "dinner", &days, minutes)?];
    let shifts: Vec<_> = shifts.into_iter().flatten().collect();
    if tables.is_empty() {
        return Err(Error::invalid("twos", "are needed: give at least one"));
    } else if days.is_empty() {
        return Err(Error::invalid("days", "are needed: tick at least one"));
    } else if shifts.is_empty() {
        return Err(Error::invalid("dinner_from", "is needed, unless you serve only lunch"));
    }
    let empty = VenueFile::new(Slug::stored("new"), name, timezone);
    Ok(VenueFile { cuisine, address, tables: List(tables), shifts: List(shifts), ..empty })
}

/// The tables are numbered from 1, smallest first.
fn tables(form: &Form) -> Result<Vec<Table>> {
    let mut tables = Vec::new();
    for TableSize { field, min, max } in TABLE_SIZES {
        let count: Option<Bounded<0, 100>> = form.optional(field)?;
        for _ in 0..count.map_or(0, Bounded::get) {
            tables.push(Table::new(TableId::stored((tables.len() + 1).to_string()), min, max));
        }
    }
    Ok(tables)
}

/// None if the meal's times are both blank.
fn shift(form: &Form, meal: &str, days: &[Weekday], minutes: Minutes) -> Result<Option<Shift>> {
    let name = if meal == "lunch" { "setup-lunch" } else { "setup-dinner" };
    let (from, to) = (format!("{meal}_from"), format!("{meal}_to"));
    match (form.optional(&from)?, form.optional(&to)?) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(Error::invalid(from, "is needed too")),
        (Some(_), None) => Err(Error::invalid(to, "is needed too")),
        (Some(first), Some(last)) => Ok(Some(Shift {
            name: Some(Name::stored(form.locale.say(name).to_string())),
            days: List(days.to_vec()),
            turn_times: List(vec![TurnTime { up_to: LARGEST_TABLE, minutes }]),
            ..Shift::new(first, last)
        })),
    }
}
