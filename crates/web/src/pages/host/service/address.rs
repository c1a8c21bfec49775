//! The service page's address. It holds all that is shown, so Back and a reload bring the same page.

use std::{borrow::Borrow, fmt};

use maitre_engine::Day;
use maitre_runtime::Result;

use crate::pages::{Form, host::stand::Stand};

/// The fields of the query that say what the panel shows.
const PANEL_FIELDS: [&str; 9] =
    ["party", "enquiry", "new", "tables", "area", "moved", "unseated", "seated", "untold"];

/// A way to show the book.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    List,
    Floor,
    Timeline,
    Month,
}

impl View {
    pub(super) const ALL: [View; 4] = [View::List, View::Floor, View::Timeline, View::Month];

    /// Its name in the query, and the key of its label.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            View::List => ("list", "service-list"),
            View::Floor => ("floor", "service-floor"),
            View::Timeline => ("timeline", "service-timeline"),
            View::Month => ("month", "service-month"),
        }
    }

    pub(super) fn name(self) -> &'static str {
        self.words().0
    }

    pub(super) fn label(self) -> &'static str {
        self.words().1
    }
}

#[derive(Clone)]
pub(super) struct Address {
    home: String,
    today: Day,
    pub view: View,
    pub date: Day,
    /// The first seating of the only shift to show, or empty for all.
    pub shift: String,
    pub find: String,
    panel: Vec<(&'static str, String)>,
}

impl Address {
    pub(super) fn read(query: &Form, stand: &Stand) -> Result<Address> {
        let view = View::ALL.into_iter().find(|view| view.name() == query.get("view"));
        let panel = PANEL_FIELDS.into_iter().filter(|name| query.has(name));
        Ok(Address {
            home: stand.home.clone(),
            today: stand.today,
            view: view.unwrap_or(View::List),
            date: query.optional("date")?.unwrap_or(stand.today),
            shift: query.get("shift").into(),
            find: query.get("find").trim().chars().take(200).collect(),
            panel: panel.map(|name| (name, query.get(name).into())).collect(),
        })
    }

    pub(super) fn on(&self, date: impl Borrow<Day>) -> Address {
        Address { date: *date.borrow(), find: String::new(), ..self.clone() }
    }

    pub(super) fn in_view(&self, view: impl Borrow<View>) -> Address {
        Address { view: *view.borrow(), find: String::new(), ..self.clone() }
    }

    pub(super) fn in_shift(&self, shift: impl ToString) -> Address {
        Address { shift: shift.to_string(), ..self.clone() }
    }

    pub(super) fn without_panel(&self) -> Address {
        Address { panel: Vec::new(), ..self.clone() }
    }

    pub(super) fn with_panel(&self, field: &'static str, value: impl ToString) -> Address {
        self.without_panel().and(field, value)
    }

    /// Adds a field to the panel's.
    pub(super) fn and(mut self, field: &'static str, value: impl ToString) -> Address {
        self.panel.push((field, value.to_string()));
        self
    }

    pub(super) fn panel(&self, field: &str) -> &str {
        self.panel.iter().find(|(name, _)| *name == field).map_or("", |(_, value)| value)
    }

    /// Today has no date, so that a page left open moves on to the next day by itself.
    pub(super) fn fields(&self) -> Vec<(&'static str, String)> {
        let date = if self.date == self.today { String::new() } else { self.date.to_string() };
        let own =
            [("view", self.view.name().into()), ("date", date), ("shift", self.shift.clone())];
        let all = own.into_iter().chain([("find", self.find.clone())]).chain(self.panel.clone());
        all.filter(|(_, value)| !value.is_empty()).collect()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(self.fields()).finish();
        write!(f, "{}?{query}", self.home)
    }
}
