//! Which column holds what.

use maitre_engine::State;
use maitre_text::Mistake;

use crate::{
    Field,
    cells::normalized,
    headers::{Guess, field_of, is_in_utc, read_in_context},
};

const LONGEST_HEADER: usize = 500;

/// The meanings that the person who imports gave to some headers and status words.
#[derive(Default)]
pub(crate) struct Mapping {
    headers: Vec<(String, Field)>,
    pub states: Vec<(String, State)>,
}

impl Mapping {
    pub(crate) fn new(pairs: &[(String, String)]) -> Result<Mapping, Mistake> {
        let mut mapping = Mapping::default();
        for (theirs, ours) in pairs {
            match (ours.parse(), ours.parse::<Field>()) {
                (Ok(state), _) => mapping.states.push((normalized(theirs), state)),
                (_, Ok(field)) => mapping.headers.push((theirs.trim().into(), field)),
                (_, Err(problem)) => return Err(Mistake::new("map", problem)),
            }
        }
        Ok(mapping)
    }

    fn of(&self, header: &str) -> Option<Field> {
        let is_it = |named: &str| {
            named == header
                || !normalized(named).is_empty() && normalized(named) == normalized(header)
        };
        self.headers.iter().find(|(named, _)| is_it(named)).map(|&(_, field)| field)
    }

    pub(crate) fn check(&self, layout: &Layout) -> Result<(), Mistake> {
        let is_there =
            |named: &str| layout.headers.iter().any(|h| normalized(h) == normalized(named));
        match self.headers.iter().find(|(named, _)| !is_there(named)) {
            Some((named, _)) => {
                Err(Mistake::new("map", format!("names \"{named}\", which is no header")))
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
    /// For each column, its field.
    fields: Vec<Option<Field>>,
    /// The columns whose header says that their times are in UTC.
    in_utc: Vec<usize>,
}

impl Layout {
    pub(crate) fn new(line: u64, headers: &[&str], mapping: &Mapping) -> Layout {
        let guess = |(n, header): (usize, &&str)| match mapping.of(header) {
            Some(field) => Some((n, field, 0)),
            None if header.len() > LONGEST_HEADER => None,
            None => field_of(header).map(|(field, rank)| (n, field, rank + 1)),
        };
        let mut guesses: Vec<Guess> = headers.iter().enumerate().filter_map(guess).collect();
        read_in_context(headers, &mut guesses);
        guesses.sort_by_key(|&(.., rank)| rank);
        let mut layout = Layout {
            line,
            headers: headers.iter().map(|&header| header.into()).collect(),
            columns: vec![Vec::new(); Field::COUNT],
            fields: vec![None; headers.len()],
            in_utc: guesses.iter().map(|&(n, ..)| n).filter(|&n| is_in_utc(headers[n])).collect(),
        };
        guesses.into_iter().for_each(|(column, field, _)| layout.assign(column, field));
        layout
    }

    /// Assigns a column to a field. If the field can take no more columns, the column is left
    /// unassigned.
    pub(crate) fn assign(&mut self, column: usize, field: Field) {
        if let Some(earlier) = self.fields[column].take() {
            self.columns[earlier as usize].retain(|&other| other != column);
        }
        if field.takes_several_columns() || !self.has(field) {
            self.columns[field as usize].push(column);
            self.fields[column] = Some(field);
        }
    }

    pub(crate) fn is_in_utc(&self, field: Field) -> bool {
        self.of(field).iter().any(|column| self.in_utc.contains(column))
    }

    pub(crate) fn of(&self, field: Field) -> &[usize] {
        &self.columns[field as usize]
    }

    pub(crate) fn has(&self, field: Field) -> bool {
        !self.of(field).is_empty()
    }

    /// How many fields have a column.
    pub(crate) fn known_count(&self) -> usize {
        Field::all().filter(|&field| field != Field::Ignored && self.has(field)).count()
    }

    pub(crate) fn field_at(&self, column: usize) -> Option<Field> {
        self.fields.get(column).copied().flatten()
    }

    pub(crate) fn is_of_reservations(&self) -> bool {
        [Field::Date, Field::Time, Field::Size].into_iter().any(|field| self.has(field))
    }

    pub(crate) fn check(&self) -> Result<(), Mistake> {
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
        Err(Mistake::new("map", problem))
    }
}
