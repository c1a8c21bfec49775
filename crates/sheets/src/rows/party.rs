//! What a row says of its reservation.

use maitre_engine::{
    Area, ConfirmationNumber, Contact, Extras, Minutes, PartySize, State, TableId,
};

use super::{Row, RowResult};
use crate::{
    Field, Own, Party,
    cells::{self, normalized},
    dates::is_date,
    states::{self, Meaning},
};

const MOST_TABLES: usize = 50;

impl Row<'_> {
    pub(crate) fn party(&mut self, contact: Contact) -> RowResult<Party> {
        let at = self.date_time()?;
        let size = self.get(Field::Size).and_then(cells::count).and_then(PartySize::new);
        let size =
            size.ok_or_else(|| self.problem_with(Field::Size, "must be a number of guests"))?;
        let (state, own, tags) = (self.state()?, self.own()?, self.labels(&[Field::Tags])?);
        if !tags.is_empty() {
            let tags: Vec<&str> = tags.iter().map(|tag| &**tag).collect();
            self.extra_notes.push(format!("Tags: {}", tags.join(", ")));
        }
        let dietary = self.labels(&[Field::Dietary])?;
        let mut allergies = self.with_allergies_in(self.allergies()?, &tags)?;
        if contact == Contact::default() {
            // There is no guest to keep these for.
            allergies = self.with_allergies_in(allergies, &self.labels(&[Field::GuestTags])?)?;
            self.send_to_notes(Field::GuestTags);
        }
        let extras = Extras {
            special_request: self.text(&[Field::Request])?,
            allergies: self.with_allergies_in(allergies, &dietary)?,
            dietary,
            needs: self.labels(&[Field::Needs])?,
            upgrades: own.iter().flat_map(|(_, own)| own.upgrades.clone()).collect(),
            answers: own.as_ref().map(|(_, own)| own.answers.clone()).unwrap_or_default(),
            language: own.as_ref().and_then(|(_, own)| own.language),
            consents: own.as_ref().map(|(_, own)| own.consents.clone()).unwrap_or_default(),
        };
        // A spreadsheet may have written the number of a Maitre export in another way.
        let number = own.as_ref().map(|(number, _)| number.to_string());
        let reference =
            self.get(Field::Reference).or(number.as_deref()).or_else(|| self.get(Field::Number));
        let is_ours = |shift: &str| {
            let mut names = self.venue.file.shifts.iter().filter_map(|own| own.name.as_ref());
            names.any(|name| normalized(name) == normalized(shift))
        };
        if !self.get(Field::Shift).is_some_and(is_ours) {
            self.send_to_notes(Field::Shift);
        }
        Ok(Party {
            at,
            size,
            state,
            contact,
            extras,
            area: self.area(),
            tables: self.tables(),
            minutes: self.optional(Field::Minutes, |cell| Minutes::new(cells::minutes(cell)?)),
            notes: self.text(&[Field::Notes])?,
            external_reference: self.line(Field::Reference, reference)?,
            source: self.line(Field::Source, self.get(Field::Source))?,
            created_at: self.created_at(),
            own,
        })
    }

    fn state(&mut self) -> RowResult<State> {
        if let Some(cell) = self.get(Field::State) {
            return self.status(cell);
        }
        // A database may have a flag, or the time at which it happened, in place of a status.
        let flags = [(Field::IsCancelled, State::Cancelled), (Field::IsNoShow, State::NoShow)];
        for (field, state) in flags {
            let Some(cell) = self.get(field) else { continue };
            let flag = cells::flag(cell);
            if flag.is_none() {
                self.send_to_notes(field);
            }
            let names_it =
                || matches!(states::read(cell, &[]), Some(Meaning::Exactly(said)) if said == state);
            if flag.unwrap_or_else(|| is_date(cell) || names_it()) {
                return Ok(state);
            }
        }
        Ok(State::Confirmed)
    }

    fn status(&mut self, cell: &str) -> RowResult<State> {
        // An error quotes only the start of a long status, so that start may be what was mapped.
        let start: String = cell.chars().take(40).collect();
        let is_mapped = self.states.iter().any(|(theirs, _)| *theirs == normalized(&start));
        let state = match states::read(if is_mapped { &start } else { cell }, self.states) {
            Some(Meaning::Exactly(state)) => return Ok(state),
            Some(Meaning::CancelledWithRemark) => State::Cancelled,
            Some(Meaning::Unclear(state)) => {
                let remark =
                    "does not clearly say cancelled, so the booking stands. It is in the notes";
                self.remarks.push(self.problem_with(Field::State, remark));
                state
            }
            None => {
                let problem =
                    format!("\"{start}\" is unknown. Map it, as in \"{start}=confirmed\"");
                return Err(self.problem_with(Field::State, problem));
            }
        };
        self.send_to_notes(Field::State);
        Ok(state)
    }

    fn own(&self) -> RowResult<Option<(ConfirmationNumber, Own)>> {
        let Some((number, own)) = self.exported_number().zip(self.get(Field::Own)) else {
            return Ok(None);
        };
        Ok(Some((ConfirmationNumber(number), self.exported_json(own)?)))
    }

    fn area(&mut self) -> Option<Area> {
        let area = self.get(Field::Area)?.parse().ok().and_then(|name| self.venue.area(&name).ok());
        if area.is_none() {
            self.send_to_notes(Field::Area);
            self.remarks.push(
                self.problem_with(Field::Area, "is not one of the venue's, so it is in the notes"),
            );
        }
        area
    }

    fn tables(&mut self) -> Vec<TableId> {
        let (venue, cell) = (self.venue, self.get(Field::Tables).unwrap_or_default());
        let find = |name: &str| {
            let exact = name.parse().ok().filter(|id| venue.has_table(id));
            exact.or_else(|| {
                Some(venue.tables.iter().find(|table| table.id.matches(name))?.id.clone())
            })
        };
        if let Some(only) = find(cell) {
            return vec![only];
        }
        let (mut tables, mut missing) = (Vec::new(), None);
        for (n, name) in cells::items(cell, &[',', ';', '+', '/', '&', '|']).into_iter().enumerate()
        {
            match (n < MOST_TABLES).then(|| find(&name)).flatten() {
                Some(table) if tables.contains(&table) => {}
                Some(table) => tables.push(table),
                None => missing = missing.or(Some(name)),
            }
        }
        if let Some(name) = missing {
            self.send_to_notes(Field::Tables);
            self.remarks.push(format!("Table {name:.24} does not exist"));
        }
        tables
    }
}
