//! The checks on a venue file's tables, combinations, counters and areas.

use std::collections::HashSet;

use super::{
    Counter, VenueFile,
    check::require,
    counters::MAX_PLACES,
    floor::{MAX_AREAS, MAX_TABLES},
};
use crate::{Area, Invalid, TableId, VenueProblem};

/// The names that are in use so far, in lower case.
#[derive(Default)]
struct Names {
    tables: HashSet<String>,
    areas: HashSet<String>,
}

impl Names {
    fn add_area(&mut self, area: Option<&Area>, path: &str) -> Result<(), Invalid> {
        self.areas.extend(area.map(|area| area.to_lowercase()));
        let problem = VenueProblem::TooManyAreas { max: MAX_AREAS };
        require(self.areas.len() <= MAX_AREAS, format_args!("{path}.area"), problem)
    }
}

impl VenueFile {
    pub(super) fn check_floor(&self) -> Result<(), Invalid> {
        let has_seats = !self.tables.is_empty() || !self.counters.is_empty();
        require(has_seats, "tables", VenueProblem::NoTables)?;
        let mut names = Names::default();
        self.check_tables(&mut names)?;
        self.check_counters(&mut names)?;
        self.check_combinations()?;
        self.check_areas(&names)
    }

    fn check_tables(&self, names: &mut Names) -> Result<(), Invalid> {
        for (n, table) in self.tables.iter().enumerate() {
            let path = format!("tables[{n}]");
            let is_new = names.tables.insert(table.id.to_lowercase());
            require(is_new, format_args!("{path}.id"), VenueProblem::RepeatedTableId)?;
            require(table.min <= table.max, format_args!("{path}.min"), VenueProblem::MinAboveMax)?;
            names.add_area(table.area.as_ref(), &path)?;
        }
        Ok(())
    }

    fn check_counters(&self, names: &mut Names) -> Result<(), Invalid> {
        let mut places = 0;
        for (n, counter) in self.counters.iter().enumerate() {
            let field = |name| format!("counters[{n}].{name}");
            for id in counter.seat_ids() {
                let is_new = names.tables.insert(id.to_lowercase());
                require(is_new, field("id"), VenueProblem::SeatIdInUse(id))?;
            }
            let problem = VenueProblem::TooManySeats { max: MAX_TABLES };
            require(names.tables.len() <= MAX_TABLES, field("seats"), problem)?;
            let fits = counter.max.is_none_or(|max| max.get() <= counter.seats.get());
            require(fits, field("max"), VenueProblem::AboveSeats)?;

            places += counter.place_count();
            let problem = VenueProblem::TooManyPlaces { max: MAX_PLACES };
            require(places <= MAX_PLACES, field("max"), problem)?;
            names.add_area(counter.area.as_ref(), &format!("counters[{n}]"))?;
        }
        Ok(())
    }

    fn check_combinations(&self) -> Result<(), Invalid> {
        let known: HashSet<_> = self.all_tables().into_iter().map(|table| table.id).collect();
        let mut seen = HashSet::new();
        for (n, combination) in self.combinations.iter().enumerate() {
            let field = format!("combinations[{n}].tables");
            for (m, id) in combination.tables.iter().enumerate() {
                let field = format!("{field}[{m}]");
                require(known.contains(id), &field, VenueProblem::UnknownTable(id.clone()))?;
                require(!combination.tables[..m].contains(id), &field, VenueProblem::ListedTwice)?;
            }
            require(combination.tables.len() >= 2, &field, VenueProblem::CombinationTooSmall)?;
            let mut ids = combination.tables.to_vec();
            ids.sort();
            let is_at_counter = self.counters.iter().any(|counter| is_place_at(counter, &ids));
            require(!is_at_counter && seen.insert(ids), &field, VenueProblem::RepeatedCombination)?;
            let ordered = combination.min <= combination.max;
            require(ordered, format_args!("combinations[{n}].min"), VenueProblem::MinAboveMax)?;
        }
        Ok(())
    }

    fn check_areas(&self, names: &Names) -> Result<(), Invalid> {
        let mut seen = HashSet::new();
        for (n, rules) in self.areas.iter().enumerate() {
            let (field, name) = (format!("areas[{n}].name"), rules.name.to_lowercase());
            require(names.areas.contains(&name), &field, VenueProblem::AreaWithoutTables)?;
            require(seen.insert(name), &field, VenueProblem::ListedTwice)?;
            self.check_amount(&format!("areas[{n}].minimum_spend"), rules.minimum_spend)?;
        }
        Ok(())
    }
}

/// Whether these are neighbouring seats that the counter gives to a party anyway.
fn is_place_at(counter: &Counter, ids: &[TableId]) -> bool {
    counter.party_sizes().any(|size| usize::from(size) == ids.len())
        && counter.seat_ids().windows(ids.len()).any(|run| run.iter().all(|id| ids.contains(id)))
}
