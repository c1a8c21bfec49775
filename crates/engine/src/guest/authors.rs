//! Which venues wrote each remark on a guest's record, so that a venue which leaves its group takes
//! only its own. A remark is a line of the notes, or a tag.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Guest, Rid, Text};

/// A remark that is not listed is the home venue's. One listed with no venue is the whole group's.
pub(super) type Authors = BTreeMap<String, BTreeSet<Rid>>;

impl Guest {
    fn remarks(&self) -> impl Iterator<Item = &str> {
        let lines = self.notes.lines().map(str::trim).filter(|line| !line.is_empty());
        lines.chain(self.tags.iter().map(|tag| &**tag))
    }

    fn authors_of(&self, remark: &str) -> BTreeSet<Rid> {
        self.authors.get(remark).cloned().unwrap_or([self.home].into())
    }

    /// With the home venue's remarks listed too.
    fn all_authors(&self) -> Authors {
        let current = self.remarks().map(|remark| (remark.to_owned(), self.authors_of(remark)));
        self.authors.clone().into_iter().chain(current).collect()
    }

    /// A remark that somebody has added words to stays listed, so that its author still has it.
    fn set_authors(&mut self, mut authors: Authors) {
        let (home, remarks) = (BTreeSet::from([self.home]), BTreeSet::from_iter(self.remarks()));
        authors.retain(|listed, venues| match remarks.contains(&**listed) {
            true => *venues != home,
            false => self.notes.contains(listed),
        });
        self.authors = authors;
    }

    /// Records that `venues` wrote every remark that `before` did not have.
    pub fn credit_new_remarks(&mut self, before: Option<&Guest>, venues: &BTreeSet<Rid>) {
        let mut authors = before.map(Guest::all_authors).unwrap_or_default();
        for remark in self.remarks() {
            authors.entry(remark.into()).or_insert_with(|| venues.clone());
        }
        self.set_authors(authors);
    }

    /// For a record that was made from both of `sources`.
    pub(super) fn join_authors(&mut self, sources: [&Guest; 2]) {
        let [mut authors, more] = sources.map(Guest::all_authors);
        for (remark, venues) in more {
            // Tags that differ only in case have become one.
            let tag = self.tags.iter().find(|tag| tag.matches(&remark));
            let known = authors.entry(tag.map_or(remark, |tag| tag.to_string()));
            let known = known.or_insert_with(|| venues.clone());
            if known.is_empty() || venues.is_empty() {
                known.clear();
            } else {
                known.extend(venues);
            }
        }
        self.set_authors(authors);
    }

    /// The record as `venues` may keep it, with no remark that only others wrote. Allergies are
    /// the guest's own, so they always stay.
    pub fn as_kept_by(&self, home: Rid, venues: &BTreeSet<Rid>) -> Guest {
        let mut own = self.all_authors();
        own.retain(|_, authors| authors.is_empty() || !authors.is_disjoint(venues));
        for authors in own.values_mut() {
            *authors = if authors.is_empty() { venues.clone() } else { &*authors & venues };
        }
        let mut kept = Guest { home, ..self.clone() };
        kept.tags.0.retain(|tag| own.contains_key(&**tag));
        let earlier = |line: &str| {
            let is_current = |remark: &str| self.remarks().any(|current| current == remark);
            let parts = own.keys().filter(|part| !is_current(part) && line.contains(*part));
            parts.max_by_key(|part| part.len()).map(String::as_str)
        };
        let lines = self.notes.lines().filter_map(|line| {
            let is_own = line.trim().is_empty() || own.contains_key(line.trim());
            if is_own { Some(line) } else { earlier(line) }
        });
        kept.notes = Text::stored(lines.collect::<Vec<_>>().join("\n").trim());
        kept.stated_visits = self.stated_visits.filter(|_| venues.contains(&self.home));
        kept.set_authors(own);
        kept
    }
}
