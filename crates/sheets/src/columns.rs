//! Which column holds what.

use std::{fmt, str::FromStr};

use maitre_engine::{Invalid, Problem, State};

macro_rules! fields {
    ($($field:ident $name:literal $also:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Field { $($field),* }

        /// Each has its own name, and then the headers that mean it, the surest first.
        const FIELDS: &[(Field, &str, &str)] = &[$((Field::$field, $name, $also)),*];
    };
}

fields! {
    Date "date" "date time, visit date, reservation date, booking date, res date, dining date, \
        arrival date, scheduled time, starts at, date and time, reservation date time, service date, \
        day, when, start, datum, fecha, data, date de reservation, date de visite"
    Time "time" "visit time, reservation time, booking time, res time, arrival time, start time, \
        time slot, hour, heure, uhrzeit, zeit, hora, ora, orario, tijd"
    Size "party_size" "size, booked covers, covers, cover count, guests, number of guests, no of guests, \
        guest count, pax, party, people, number of people, persons, diners, seats, max guests, \
        couverts, personnes, personen, gaste, personas, comensales, coperti, persone"
    State "state" "status, reservation status, booking status, detailed status, statut, estado, stato"
    Name "name" "guest name, full name, client name, customer name, diner name, reservation name, \
        guest, client, customer, nom complet, gast, naam"
    FirstName "first_name" "guest first name, client first name, customer first name, first, \
        given name, forename, prenom, vorname, nombre, nome, voornaam"
    LastName "last_name" "guest last name, client last name, customer last name, last, surname, \
        family name, nom, nachname, apellido, apellidos, cognome, achternaam"
    Email "email" "email address, guest email, client email, customer email, mail, courriel, correo"
    Phone "phone" "phone number, guest phone, client phone, customer phone, mobile, mobile number, \
        mobile phone, cell, cell phone, telephone, telephone number, tel, contact number, phone 1, \
        telefon, telefono, telefoon, portable"
    Tables "tables" "table, table number, table numbers, table no, tisch, mesa, tavolo, tafel"
    Area "area" "requested area, seating preference"
    Minutes "duration_minutes" "duration, turn time"
    Request "special_request" "special requests, guest requests, guest request, requests, request, \
        reservation notes, booking notes, comments, comment, occasion"
    Notes "notes" "note, visit notes, staff notes, internal notes, remarques, notizen, notas"
    Allergies "allergies" "allergy, allergens, allergien, alergias"
    Dietary "dietary" "diet, dietary restrictions, dietary requirements"
    Needs "needs" "accessibility"
    Tags "tags" "tag, reservation tags, booking tags, visit tags"
    Source "source" "booked by, channel, booking source, origin"
    Reference "external_reference" "reservation id, confirmation, confirmation no, confirmation code, \
        confirmation id, booking id, booking reference, reference, reference code, ref, id"
    Number "confirmation_number" ""
    Created "created_at" "created, created date, creation date, created on, booked on, date created"
    Venue "venue" "venue name, restaurant, restaurant name"
    Shift "shift" "shift name"
    GuestId "gpid" "guest id, client id, customer id"
    GuestNotes "guest_notes" "client notes, customer notes, general notes, profile notes"
    GuestTags "guest_tags" "client tags, customer tags"
    Vip "vip" "is vip"
    Visits "visits" "completed visits, total visits, visit count, number of visits"
    Marketing "marketing_consent" "marketing opt in, email opt in, opt in, marketing, newsletter"
    Own "maitre" ""
    Ignored "ignore" ""
}

/// A header with one of these before a known name is about something else.
const OTHER_THINGS: &str = "last first next previous created creation updated cancelled canceled \
    cancellation server company spouse alt alternate secondary work booker seated actual total";

impl Field {
    /// Those that a person may choose for a column.
    pub fn all() -> impl Iterator<Item = Field> {
        FIELDS.iter().map(|&(field, ..)| field).filter(|&field| field != Field::Own)
    }

    /// With its rank among the names for that field.
    fn named(name: &str) -> Option<(Field, usize)> {
        let name = squeezed(name);
        let is_it =
            |known: &str| known.chars().filter(char::is_ascii_alphanumeric).eq(name.chars());
        FIELDS.iter().filter(|_| !name.is_empty()).find_map(|(field, own, others)| {
            Some((*field, [*own].into_iter().chain(others.split(',')).position(is_it)?))
        })
    }

    /// A header may carry a prefix, as `Reservation: Size` does, or a remark in brackets.
    fn of_header(header: &str) -> Option<(Field, usize)> {
        let bare = header.split(['(', '[']).next().unwrap_or_default();
        let words = maitre_places::fold(bare);
        let words: Vec<&str> = words.split(' ').take(12).collect();
        let is_marked = |n: usize| {
            let end =
                bare.rsplit([':', '.', '|', '/']).next().and_then(|end| end.rsplit(" - ").next());
            end.is_some_and(|end| squeezed(end) == words[n..].concat())
        };
        let endings = (1..words.len()).filter(|&n| {
            !OTHER_THINGS.split(' ').any(|other| words[..n].contains(&other))
                && (words.len() - n > 1 || is_marked(n))
        });
        let prefixed = || endings.into_iter().find_map(|n| Field::named(&words[n..].concat()));
        Field::named(bare).or_else(|| prefixed().map(|(field, rank)| (field, rank + 100)))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(FIELDS[*self as usize].1)
    }
}

impl FromStr for Field {
    type Err = Problem;

    fn from_str(name: &str) -> Result<Field, Problem> {
        let names = || Field::all().map(|field| field.to_string()).collect::<Vec<_>>().join(", ");
        let unknown = || format!("must name a state, or one of {}", names()).into();
        Field::named(name).map(|(field, _)| field).ok_or_else(unknown)
    }
}

/// Lower-case letters and digits alone.
pub(crate) fn squeezed(text: &str) -> String {
    maitre_places::fold(text).replace(' ', "")
}

/// What the person says that some headers, and some words for states, mean.
#[derive(Default)]
pub(crate) struct Mapping {
    headers: Vec<(String, Field)>,
    pub states: Vec<(String, State)>,
}

impl Mapping {
    pub fn new(pairs: &[(String, String)]) -> Result<Mapping, Invalid> {
        let mut mapping = Mapping::default();
        for (theirs, ours) in pairs {
            match (ours.parse(), ours.parse::<Field>()) {
                (Ok(state), _) => mapping.states.push((squeezed(theirs), state)),
                (_, Ok(field)) => mapping.headers.push((theirs.trim().into(), field)),
                (_, Err(problem)) => return Err(Invalid::new("map", problem)),
            }
        }
        Ok(mapping)
    }

    fn of(&self, header: &str) -> Option<Field> {
        let is_it = |named: &str| {
            named == header || !squeezed(named).is_empty() && squeezed(named) == squeezed(header)
        };
        self.headers.iter().find(|(named, _)| is_it(named)).map(|&(_, field)| field)
    }

    pub fn check(&self, layout: &Layout) -> Result<(), Invalid> {
        let is_there = |named: &str| layout.headers.iter().any(|h| squeezed(h) == squeezed(named));
        match self.headers.iter().find(|(named, _)| !is_there(named)) {
            Some((named, _)) => {
                Err(Invalid::new("map", format!("names \"{named}\", which is no header")))
            }
            None => Ok(()),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Layout {
    pub line: u64,
    pub headers: Vec<String>,
    /// For each field, its columns, the surest first.
    columns: Vec<Vec<usize>>,
}

impl Layout {
    pub fn new(line: u64, headers: &[&str], mapping: &Mapping) -> Layout {
        let field = |header: &str| match mapping.of(header) {
            Some(field) => Some((field, 0)),
            None if header.len() > 200 => None,
            None => Field::of_header(header).map(|(field, rank)| (field, rank + 1)),
        };
        let found = headers.iter().enumerate().filter_map(|(n, header)| Some((n, field(header)?)));
        let (mut found, mut columns): (Vec<_>, _) =
            (found.collect(), vec![Vec::new(); FIELDS.len()]);
        found.sort_by_key(|(_, (_, rank))| *rank);
        for (n, (field, _)) in found.into_iter().filter(|(_, (field, _))| *field != Field::Ignored)
        {
            // A second date or size is some other date or size, and must not fill a gap in the first.
            let takes_several = matches!(
                field,
                Field::Email
                    | Field::Phone
                    | Field::Request
                    | Field::Notes
                    | Field::GuestNotes
                    | Field::Allergies
                    | Field::Dietary
                    | Field::Tags
                    | Field::GuestTags
            );
            if takes_several || columns[field as usize].is_empty() {
                columns[field as usize].push(n);
            }
        }
        Layout { line, headers: headers.iter().map(|&header| header.into()).collect(), columns }
    }

    pub fn of(&self, field: Field) -> &[usize] {
        &self.columns[field as usize]
    }

    pub fn has(&self, field: Field) -> bool {
        !self.of(field).is_empty()
    }

    pub fn known(&self) -> usize {
        self.columns.iter().filter(|columns| !columns.is_empty()).count()
    }

    pub fn field_at(&self, column: usize) -> Option<Field> {
        FIELDS.iter().map(|&(field, ..)| field).find(|&field| self.of(field).contains(&column))
    }

    pub fn is_of_reservations(&self) -> bool {
        [Field::Date, Field::Time, Field::Size].into_iter().any(|field| self.has(field))
    }

    pub fn check(&self) -> Result<(), Invalid> {
        let guests = [Field::Name, Field::FirstName, Field::LastName, Field::Email, Field::Phone];
        let missing = match self.is_of_reservations() {
            true => [Field::Date, Field::Size].into_iter().find(|&field| !self.has(field)),
            false => (!guests.into_iter().any(|field| self.has(field))).then_some(Field::Name),
        };
        let Some(field) = missing else { return Ok(()) };
        let problem = format!(
            "is needed, as in \"HEADER={field}\": no header on line {} means {field}",
            self.line
        );
        Err(Invalid::new("map", problem))
    }
}
