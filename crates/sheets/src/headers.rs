//! Which field a header means, when it is not word for word a known one.

use std::str::FromStr;

use crate::{
    Field::{
        self, Allergies, Created, Date, Dietary, Email, FirstName, IsCancelled, IsNoShow, LastName,
        Minutes, Name, Notes, Phone, Reference, Request, Size, Source, State, Tables, Time, Visits,
    },
    cells::{names_an_allergy, normalized, split_camel_case},
};

/// Articles, prepositions, and what a database adds to the name of a time.
const SMALL_WORDS: &str = "of the de du des d la le l del di della dei der fur utc gmt local";

const OF_A_BOOKING: &str = "reservation booking resa res visit visite arrivee reservierung buchung \
    reserva visita llegada prenotazione arrivo";
const OF_A_GUEST: &str =
    "guest customer client contact diner gast gastes kunde kunden cliente contacto ospite";
const OF_A_COUNT: &str = "number num no nr n nb nbre nombre numero anzahl count";

/// Words that can be dropped from a header, each with the fields for which that is safe.
const QUALIFIERS: [(&str, &[Field]); 3] = [
    (
        OF_A_BOOKING,
        &[
            Date, Time, Size, State, Name, Tables, Minutes, Request, Notes, Source, Reference,
            Created,
        ],
    ),
    (OF_A_GUEST, &[Name, FirstName, LastName, Email, Phone, Request, Dietary]),
    (OF_A_COUNT, &[Size, Phone, Tables, Visits]),
];

/// A header with one of these before a known name is about something else.
const OTHER_THINGS: &str = "last first next previous created creation updated cancelled canceled \
    cancellation server company spouse alt alternate secondary work booker seated actual total \
    end payment deposit birth";

/// A header that is found by a later rule counts as less sure than any found by an earlier one.
const QUALIFIED: usize = 100;
const PREFIXED: usize = 200;

/// A column, its field, and its rank: 0 if a person chose it, and more the less sure it is.
pub(crate) type Guess = (usize, Field, usize);

/// The field that a header means, and its rank among that field's headers, where 0 is the surest.
pub(crate) fn field_of(header: &str) -> Option<(Field, usize)> {
    if names_an_allergy(header) {
        return Some((Allergies, 0));
    }
    let bare = without_remark(header).replace(['°', 'º'], " ");
    let folded = maitre_places::fold(&split_camel_case(&bare).replace(['\'', '’'], " "));
    let words: Vec<&str> = folded.split(' ').take(12).collect();
    let ranked = |by: usize| move |(field, rank): (Field, usize)| (field, rank + by);
    Field::named(&bare)
        .or_else(|| without_qualifiers(&words).map(ranked(QUALIFIED)))
        .or_else(|| without_prefix(&bare, &words).map(ranked(PREFIXED)))
}

impl FromStr for Field {
    type Err = String;

    fn from_str(name: &str) -> Result<Field, Self::Err> {
        let names = || Field::all().map(|field| field.to_string()).collect::<Vec<_>>().join(", ");
        let unknown = || format!("must name a state, or one of {}", names());
        field_of(name).map(|(field, _)| field).ok_or_else(unknown)
    }
}

/// Corrects the guesses for headers that mean one thing alone, and another beside others.
pub(crate) fn read_in_context(headers: &[&str], guesses: &mut Vec<Guess>) {
    let first: Vec<_> = guesses.iter().map(|&(n, field, _)| (core_of(headers[n]), field)).collect();
    let has = |wanted| first.iter().any(|(_, field)| *field == wanted);
    let has_other =
        |wanted, than| first.iter().any(|(core, field)| *field == wanted && core != than);
    for ((core, _), (_, field, rank)) in first.iter().zip(guesses.iter_mut()) {
        *field = match &**core {
            _ if *rank == 0 => continue,
            // A name in Spanish, and a number in French.
            "nombre" if first.iter().any(|(core, _)| core == "nom") => Size,
            "nom" if !has(Name) && !has_other(FirstName, "nombre") => Name,
            "nombre" | "nome" if !has(Name) && !has(LastName) => Name,
            // German for a day.
            "tag" if !has(Date) && has(Time) => Date,
            _ => continue,
        };
    }
    // If the file also has a status column, its "State" column is part of an address.
    let is_address = |&(n, _, rank): &Guess| rank > 0 && normalized(headers[n]) == "state";
    guesses.retain(|guess| !is_address(guess) || !has_other(State, "state"));
}

/// Whether the header says that its times are in UTC, as `start_time_utc` and `Date (GMT)` do.
pub(crate) fn is_in_utc(header: &str) -> bool {
    ["utc", "gmt"].iter().any(|zone| normalized(header).ends_with(zone))
}

fn without_remark(header: &str) -> &str {
    header.split(['(', '[']).next().unwrap_or_default()
}

/// The header less its small words and its words for "guest", such as `nom` for "Nom du client".
fn core_of(header: &str) -> String {
    let folded = maitre_places::fold(without_remark(header));
    folded.split(' ').filter(|word| !has(SMALL_WORDS, word) && !has(OF_A_GUEST, word)).collect()
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Matches a header once its `QUALIFIERS` are dropped: "Fecha de la reserva", "Nom du client",
/// `num_guests`.
fn without_qualifiers(words: &[&str]) -> Option<(Field, usize)> {
    let fitting = |&(qualifiers, fields): &(&str, &[Field])| {
        let rest = words.iter().filter(|word| !has(SMALL_WORDS, word) && !has(qualifiers, word));
        Field::named(&rest.copied().collect::<String>()).filter(|(field, _)| fields.contains(field))
    };
    QUALIFIERS.iter().find_map(fitting)
}

/// Matches a header by its last words: `Reservation: Size`, "Harbor Table Marketing Opt-In".
fn without_prefix(header: &str, words: &[&str]) -> Option<(Field, usize)> {
    let end = header.rsplit([':', '.', '|', '/']).next().and_then(|end| end.rsplit(" - ").next());
    let is_marked = |n: usize| end.is_some_and(|end| normalized(end) == words[n..].concat());
    let starts = (1..words.len()).filter(|&n| {
        !words[..n].iter().any(|word| has(OTHER_THINGS, word))
            && (words.len() - n > 1 || is_marked(n))
    });
    // "Guest No Show" may be a count, or be about an earlier visit.
    let found = starts.into_iter().find_map(|n| Field::named(&words[n..].concat()));
    found.filter(|(field, _)| ![IsCancelled, IsNoShow].contains(field))
}
