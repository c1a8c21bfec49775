//! Reads one row.

use std::str::FromStr;

use maitre_engine::*;

use crate::{
    DateOrder, Field, Own, Party, Person, cells,
    columns::{Layout, squeezed},
    dates::When,
    marks::Marks,
};

const LIST_MARKS: [char; 4] = [',', ';', '|', '\n'];

pub(crate) struct Row<'a> {
    pub cells: &'a [&'a str],
    pub layout: &'a Layout,
    pub venue: &'a Venue,
    pub order: DateOrder,
    pub states: &'a [(String, State)],
    /// What the report should say of it.
    pub remarks: Vec<String>,
    /// What fits no field, and so goes into the notes.
    pub strays: Vec<String>,
}

/// Why a row cannot be taken.
type Reading<T> = Result<T, String>;

impl<'a> Row<'a> {
    fn is_own(&self) -> bool {
        self.layout.has(Field::Own)
    }

    fn all(&self, field: Field) -> impl Iterator<Item = &'a str> + use<'a> {
        let (cells, is_own) = (self.cells, self.is_own());
        let is_name = matches!(field, Field::FirstName | Field::LastName | Field::Name);
        let is_empty =
            move |cell: &&str| match is_own || is_name && cell.contains(char::is_alphabetic) {
                true => cell.is_empty(),
                false => cells::is_placeholder(cell),
            };
        self.layout
            .of(field)
            .iter()
            .filter_map(move |&n| cells.get(n).copied())
            .filter(move |cell| !is_empty(cell))
    }

    pub fn get(&self, field: Field) -> Option<&'a str> {
        self.all(field).next()
    }

    fn wrong(&self, field: Field, problem: impl AsRef<str>) -> String {
        let header = self.layout.of(field).first().map(|&n| self.layout.headers[n].clone());
        format!("{} {}", header.unwrap_or(field.to_string()), problem.as_ref())
    }

    fn parse<T: FromStr<Err = Problem>>(&self, field: Field, text: &str) -> Reading<Option<T>> {
        let parsed = (!text.is_empty()).then(|| text.parse::<T>()).transpose();
        parsed.map_err(|problem| self.wrong(field, problem))
    }

    /// A line break or a tab in a value of one line is a space.
    fn line<const MAX: usize>(
        &self,
        field: Field,
        text: Option<&str>,
    ) -> Reading<Option<Line<MAX>>> {
        self.parse(field, text.unwrap_or_default().replace(char::is_control, " ").trim())
    }

    fn text<const MAX: usize>(
        &self,
        fields: &[Field],
        more: &[String],
    ) -> Reading<Option<Text<MAX>>> {
        let mut parts: Vec<&str> = fields.iter().flat_map(|&field| self.all(field)).collect();
        parts.extend(more.iter().map(|more| &**more));
        parts.dedup();
        let text = parts.join("\n");
        let text =
            if self.is_own() { text } else { text.replace("\r\n", "\n").replace('\r', "\n") };
        self.parse(fields[0], &text.replace(|c: char| c.is_control() && !"\n\r\t".contains(c), " "))
    }

    fn labels(&self, fields: &[Field]) -> Reading<Labels> {
        let mut labels = Labels::default();
        for &field in fields {
            let items = self.all(field).flat_map(|cell| cells::items(cell, &LIST_MARKS));
            let items = items.filter_map(|item| self.line(field, Some(&item)).transpose());
            labels = self.join(field, labels, List(items.take(100).collect::<Reading<_>>()?))?;
        }
        Ok(labels)
    }

    fn join(&self, field: Field, labels: Labels, more: Labels) -> Reading<Labels> {
        labels.union(more, "").map_err(|_| self.wrong(field, "has more than 50 items"))
    }

    /// Other books keep allergies among their tags, where a kitchen would not look.
    fn with_allergies_in(&self, allergies: Labels, tags: &Labels) -> Reading<Labels> {
        let named =
            tags.iter().filter(|tag| !self.is_own() && tag.to_lowercase().contains("allerg"));
        self.join(Field::Allergies, allergies, List(named.cloned().collect()))
    }

    fn optional<T>(&mut self, field: Field, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let value = read(self.get(field)?);
        let remark = value.is_none().then(|| self.wrong(field, "cannot be read, and is left out"));
        self.remarks.extend(remark);
        value
    }

    /// The first that can be read. A masked one is none, and any other goes into the notes.
    fn address<T>(&mut self, field: Field, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let (mut found, is_own) = (None, self.is_own());
        for cell in self.all(field).filter(|cell| is_own || !cell.contains(['*', '\u{2022}'])) {
            match read(cell) {
                Some(value) if found.is_none() => found = Some(value),
                value => {
                    self.strays.push(format!("{}: {cell}", self.wrong(field, "").trim()));
                    let lacks_country = field == Field::Phone && self.venue.country().is_none();
                    let why = if lacks_country { " while the venue has no country" } else { "" };
                    let remark =
                        self.wrong(field, format!("cannot be read{why}, so it is in the notes"));
                    self.remarks.extend(value.is_none().then_some(remark));
                }
            }
        }
        found
    }

    pub fn contact(&mut self) -> Reading<Contact> {
        let whole = self.get(Field::Name).filter(|name| squeezed(name) != "walkin");
        let (first, last) = match (self.get(Field::FirstName), self.get(Field::LastName)) {
            // In German, Name is the last name where there is a Vorname beside it.
            (Some(first), None) => {
                let last =
                    whole.map(|whole| whole.strip_prefix(&format!("{first} ")).unwrap_or(whole));
                (first.into(), last.filter(|last| *last != first).unwrap_or_default().into())
            }
            (None, None) => cells::split_name(whole.unwrap_or_default()),
            (first, last) => (first.unwrap_or_default().into(), last.unwrap_or_default().into()),
        };
        let country = self.venue.country();
        // A spreadsheet takes a phone for a number: it drops the plus, and may add a point.
        let phone = |cell: &str| {
            let cell = cell.strip_suffix(".0").filter(|n| n.parse::<u64>().is_ok()).unwrap_or(cell);
            let is_bare = cell.len() >= 11 && cell.parse::<u64>().is_ok();
            let abroad = || Phone::read(&format!("+{cell}"), None).ok().filter(|_| is_bare);
            Phone::read(cell, country).ok().or_else(abroad)
        };
        Ok(Contact {
            first_name: self.line(Field::FirstName, Some(&first))?,
            last_name: self.line(Field::LastName, Some(&last))?,
            email: self.address(Field::Email, |cell| cell.parse().ok()),
            phone: self.address(Field::Phone, phone),
        })
    }

    /// None if the row names nobody.
    pub fn person(&mut self, contact: Contact, marks: &Marks) -> Reading<Option<Person>> {
        let is_alone = !self.layout.is_of_reservations();
        let id = self.get(Field::GuestId).or(self.get(Field::Reference).filter(|_| is_alone));
        if if self.is_own() { id.is_none() } else { contact == Contact::default() } {
            return Ok(None);
        }
        let own = |both: &'static [Field; 2]| if is_alone { &both[..] } else { &both[..1] };
        let mut tags = self.labels(own(&[Field::GuestTags, Field::Tags]))?;
        if self.get(Field::Vip).and_then(cells::flag) == Some(true) {
            tags = self.join(Field::GuestTags, tags, List(vec![Line::stored("VIP")]))?;
        }
        let (mut notes, mut allergies) = (vec![Field::GuestNotes], Labels::default());
        if is_alone {
            notes.extend([Field::Notes, Field::Request, Field::Dietary, Field::Needs]);
            allergies = self.labels(&[Field::Allergies])?;
        }
        Ok(Some(Person {
            mark: id.map(|id| marks.of_guest_id(id, &contact)),
            gpid: id.filter(|_| self.is_own()).and_then(|id| id.parse().ok()),
            notes: self
                .text(&notes, if is_alone { &self.strays } else { &[] })?
                .unwrap_or_default(),
            allergies: self.with_allergies_in(allergies, &tags)?,
            visits: self.optional(Field::Visits, cells::count),
            marketing_consent: self.optional(Field::Marketing, cells::flag),
            tags,
            contact,
        }))
    }

    pub fn party(&mut self, contact: Contact) -> Reading<Party> {
        let at = self.date_time()?;
        let size = self.get(Field::Size).and_then(cells::count).and_then(PartySize::new);
        let size = size.ok_or_else(|| self.wrong(Field::Size, "must be a number of guests"))?;
        let state = self.get(Field::State).map_or(Ok(State::Confirmed), |word| {
            let word: String = word.chars().take(40).collect();
            let problem = || format!("\"{word}\" is unknown. Map it, as in \"{word}=confirmed\"");
            cells::state(&word, self.states).ok_or_else(|| self.wrong(Field::State, problem()))
        })?;
        let (own, tags) = (self.own()?, self.labels(&[Field::Tags])?);
        if !tags.is_empty() {
            self.strays.push(format!(
                "Tags: {}",
                tags.iter().map(|tag| &**tag).collect::<Vec<_>>().join(", ")
            ));
        }
        let extras = Extras {
            special_request: self.text(&[Field::Request], &[])?,
            allergies: self.with_allergies_in(self.labels(&[Field::Allergies])?, &tags)?,
            dietary: self.labels(&[Field::Dietary])?,
            needs: self.labels(&[Field::Needs])?,
            upgrades: own.iter().flat_map(|(_, own)| own.upgrades.clone()).collect(),
        };
        let reference = self.get(Field::Reference).or(self.get(Field::Number));
        let created = self.get(Field::Created);
        let stamp = created.and_then(|cell| cell.parse().ok()).or_else(|| {
            let when = When::read(created?);
            let at =
                LocalTime::on(when.date?.day(self.order)?, when.time.or("12:00".parse().ok())?);
            Some(self.venue.zone().instant(at).0)
        });
        Ok(Party {
            at,
            size,
            state,
            contact,
            extras,
            area: self.area(),
            tables: self.tables(),
            minutes: self.optional(Field::Minutes, |cell| Minutes::new(cells::minutes(cell)?)),
            notes: self.text(&[Field::Notes], &self.strays)?,
            external_reference: self.line(Field::Reference, reference)?,
            source: self.line(Field::Source, self.get(Field::Source))?,
            created_at: stamp,
            own,
        })
    }

    fn own(&self) -> Reading<Option<(ConfirmationNumber, Own)>> {
        let Some((number, own)) =
            self.get(Field::Number).and_then(cells::count).zip(self.get(Field::Own))
        else {
            return Ok(None);
        };
        let own = serde_json::from_str(own)
            .map_err(|_| self.wrong(Field::Own, "is not as Maitre wrote it"))?;
        Ok(Some((ConfirmationNumber(number), own)))
    }

    fn date_time(&mut self) -> Reading<LocalTime> {
        let when = When::read(self.get(Field::Date).unwrap_or_default());
        let day = when.date.and_then(|date| date.day(self.order));
        let day =
            day.ok_or_else(|| self.wrong(Field::Date, "must be a real date, with its year"))?;
        let apart = self.get(Field::Time).map(When::read_time);
        // Beside a column of times, the midnight of a date says nothing.
        let is_timed =
            !self.layout.has(Field::Time) || when.time.is_some_and(|time| time.minutes() > 0);
        let time = apart.as_ref().map_or(when.time.filter(|_| is_timed), |apart| apart.time);
        let time = time
            .ok_or_else(|| self.wrong(Field::Time, "must be a time, such as 19:30 or 7:30 PM"))?;
        // A book that names shifts gives the day on which the shift began.
        let at = match apart.is_some() && self.layout.has(Field::Shift) {
            true => self.venue.time_on(day, time),
            false => LocalTime::on(day, time),
        };
        let is_sure = self.is_own() || apart.as_ref().unwrap_or(&when).is_sure;
        let evening = self.venue.in_the_evening(at).filter(|_| !is_sure);
        self.remarks.extend(evening.map(|_| {
            "The time has no AM or PM, and is taken for PM, when the venue is open".into()
        }));
        let at = evening.unwrap_or(at);
        if apart.is_some() && self.venue.service_day(at) != day {
            self.remarks.push(
                "The time is after midnight, so it counts as the night before its date".into(),
            );
        }
        let given = format!("{at}{}", if apart.is_some() { "" } else { &when.offset });
        let resolved = given.parse().and_then(|given| self.venue.zone().resolve(given));
        resolved.map_err(|problem| self.wrong(Field::Date, problem))
    }

    fn area(&mut self) -> Option<Area> {
        let named = self.get(Field::Area)?;
        let area = named.parse().ok().and_then(|name| self.venue.area(&name).ok());
        if area.is_none() {
            self.strays.push(format!("Area: {named}"));
            self.remarks
                .push(self.wrong(Field::Area, "is not one of the venue's, so it is in the notes"));
        }
        area
    }

    fn tables(&mut self) -> Vec<TableId> {
        let (venue, cell) = (self.venue, self.get(Field::Tables).unwrap_or_default());
        let find = |name: &str| {
            let exact = name.parse().ok().filter(|id| venue.has_table(id));
            exact.or_else(|| {
                Some(venue.file.tables.iter().find(|table| table.id.matches(name))?.id.clone())
            })
        };
        if let Some(only) = find(cell) {
            return vec![only];
        }
        let mut tables = Vec::new();
        for name in cells::items(cell, &[',', ';', '+', '/', '&', '|']).iter().take(50) {
            match find(name) {
                Some(table) if tables.contains(&table) => {}
                Some(table) => tables.push(table),
                None => self.remarks.push(format!("Table {name:.24} does not exist")),
            }
        }
        tables
    }
}
