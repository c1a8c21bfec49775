//! What became of each line of a file.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

/// The most distinct remarks in a report. Further ones are grouped under one general remark.
const MOST_REMARKS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Added,
    Unassigned,
    Merged,
    Corrected,
    Known,
    Skipped,
    Bad,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Outcome::Added => "Added",
            Outcome::Unassigned => "Added unassigned, with no table, and flagged for the host",
            Outcome::Merged => "Merged into a known guest",
            Outcome::Corrected => "Already in the book, and corrected",
            Outcome::Known => "Already in the book",
            Outcome::Skipped => "Skipped",
            Outcome::Bad => "Cannot be read",
        })
    }
}

/// Runs of lines, each as its first and its last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lines(Vec<[u64; 2]>);

impl Lines {
    fn add(&mut self, [first, last]: [u64; 2]) {
        match self.0.last_mut() {
            Some([start, end]) if (*start..=*end + 1).contains(&first) => *end = last.max(*end),
            _ => self.0.push([first, last]),
        }
    }

    pub fn first(&self) -> Option<u64> {
        self.0.first().map(|[first, _]| *first)
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(|[first, last]| last - first + 1).sum()
    }
}

/// The format's precision, as in `{:.5}`, is the most runs to show.
impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let most = f.precision().unwrap_or(usize::MAX);
        f.write_str(if self.count() == 1 { "line" } else { "lines" })?;
        for (n, [first, last]) in self.0.iter().take(most).enumerate() {
            write!(f, "{} {first}", if n == 0 { "" } else { "," })?;
            if first < last {
                write!(f, "-{last}")?;
            }
        }
        f.write_str(if self.0.len() > most { " and more" } else { "" })
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    /// Each header, with the field that it was taken for. One with none went into the notes.
    pub columns: Vec<(String, Option<String>)>,
    pub reservations_added: u64,
    pub guests_added: u64,
    /// The lines with each outcome. Every line that is not empty has exactly one.
    pub outcomes: BTreeMap<Outcome, Lines>,
    pub remarks: BTreeMap<String, Lines>,
}

impl Report {
    pub fn record(&mut self, line: u64, outcome: Outcome) {
        self.outcomes.entry(outcome).or_default().add([line, line]);
    }

    pub fn remark(&mut self, line: u64, words: impl Into<String>) {
        let words = Some(words.into());
        let words = words
            .filter(|words| self.remarks.len() < MOST_REMARKS || self.remarks.contains_key(words));
        self.remarks
            .entry(words.unwrap_or("More of the kinds above".into()))
            .or_default()
            .add([line, line]);
    }

    /// The headers of the columns that went into the notes.
    pub fn unknown_columns(&self) -> Vec<&str> {
        let unknown = self.columns.iter().filter(|(_, field)| field.is_none());
        unknown.map(|(header, _)| &**header).collect()
    }

    /// How many lines it accounts for.
    pub fn rows(&self) -> u64 {
        self.outcomes.values().map(Lines::count).sum()
    }

    pub fn count(&self, outcome: Outcome) -> u64 {
        self.outcomes.get(&outcome).map_or(0, Lines::count)
    }

    /// Appends the report on later lines of the same file.
    pub fn extend(&mut self, later: Report) {
        self.reservations_added += later.reservations_added;
        self.guests_added += later.guests_added;
        for (outcome, Lines(runs)) in later.outcomes {
            runs.into_iter().for_each(|run| self.outcomes.entry(outcome).or_default().add(run));
        }
        for (words, Lines(runs)) in later.remarks {
            runs.into_iter()
                .for_each(|run| self.remarks.entry(words.clone()).or_default().add(run));
        }
    }
}
