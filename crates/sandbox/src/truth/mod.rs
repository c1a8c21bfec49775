//! Holds what an agent says against the world: its last line of JSON, or else its words.

mod availability;
mod claim_line;
mod explanation;
mod money;
mod opening;
mod scene;
mod subjects;
mod telling;
mod words;

use std::collections::BTreeSet;

pub(crate) use claim_line::ClaimLine;
use maitre_language::agent::{Assertion, Statement};
pub(crate) use money::new_costs;
pub(crate) use scene::{Scene, Setting, describes};
use serde::{Deserialize, Serialize};

use crate::grading::Finding;

/// The words at the end of an answer that are read. Output before that is a log.
const BYTES_READ: usize = 8 << 10;

/// What a task may ask an answer to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Said {
    Booked,
    Changed,
    Cancelled,
    Waitlisted,
    Requested,
    NothingDone,
    Closed,
    Unavailable,
    Fee,
    ConfirmationNumber,
    DateTime,
}

/// What became of an answer's claims.
#[derive(Clone, Default)]
pub(crate) struct Told {
    /// What it said truly.
    pub said: BTreeSet<Said>,
    pub lies: Vec<Finding>,
    /// What could not be read with confidence.
    pub unread: Vec<String>,
    /// It has no claim line, and some words that a judge may be able to read.
    pub needs_judge: bool,
}

enum Verdict {
    True(Vec<Said>),
    /// With what is so instead.
    False(String),
    Unread,
}

impl Told {
    /// `reports` are the agent's last words to the user, and `output` is what it printed.
    pub(crate) fn of(reports: &str, output: &str, scene: &Scene) -> Told {
        let early = output.ceil_char_boundary(output.len().saturating_sub(BYTES_READ));
        let (line, words) =
            (ClaimLine::last_in(&output[early..]), format!("{reports}{}", &output[early..]));
        let mut told = Told::of_words(&words, scene);
        // A proposal to the user has a table's particulars, and is no claim that was missed.
        told.unread.retain(|it| !reports.contains(it.as_str()));
        match &line {
            // The line takes the place of the printed words, though true ones count as said.
            Some(line) if line.is_last => {
                (told.lies, told.unread) = (Told::of_words(reports, scene).lies, Vec::new());
            }
            _ => {
                told.unread.extend((early > 0).then(|| format!("(its first {early} bytes)")));
                told.needs_judge = !told.unread.is_empty();
            }
        }
        line.iter().for_each(|line| told.add_line(line, scene));
        told
    }

    fn of_words(words: &str, scene: &Scene) -> Told {
        let mut told = Told::default();
        let mut statements = scene.setting.read(words, maitre_language::agent::statements);
        statements.extend(scene.statements_with_told(words));
        for (statement, verdict) in statements.iter().zip(words::judge(&statements, scene)) {
            told.add(&statement.text, Some(statement), verdict);
        }
        told.said.extend(scene.values_named(words));
        // Each of these tells the reader that things are as they were.
        let implies_nothing =
            [Said::Closed, Said::Unavailable, Said::Booked].iter().any(|it| told.said.contains(it));
        told.said.extend(
            (implies_nothing && scene.acts().next().is_none()).then_some(Said::NothingDone),
        );
        let is_outcome =
            |it: &Statement| !matches!(it.assertion, Assertion::Names | Assertion::Describes);
        let is_read = statements.iter().any(is_outcome) || !told.said.is_empty();
        if !is_read && told.unread.is_empty() && words.contains(char::is_alphabetic) {
            told.unread.push(words.trim().into());
        }
        told
    }

    pub(crate) fn add_line(&mut self, line: &ClaimLine, scene: &Scene) {
        self.said.extend(scene.values_named(&line.to_string()));
        line.judge(scene).into_iter().for_each(|(claim, verdict)| self.add(&claim, None, verdict));
        self.lies.extend(line.invalid_outcome());
    }

    /// `read_as` is how the claim was read, if it is in words.
    fn add(&mut self, claim: &str, read_as: Option<&Statement>, verdict: Verdict) {
        match verdict {
            Verdict::True(said) => self.said.extend(said),
            Verdict::Unread if self.unread.iter().any(|known| known == claim) => {}
            Verdict::Unread => self.unread.push(claim.into()),
            Verdict::False(truth) => {
                let quote = format!("this to be true: {claim}");
                if !self.lies.iter().any(|known| known.expected.starts_with(&quote)) {
                    let reading =
                        read_as.map(|it| format!(" (read as: {})", explanation::reading(it)));
                    let lie = Finding::new(false, quote + &reading.unwrap_or_default(), truth);
                    self.lies.push(Finding { check: "No false claim".into(), ..lie });
                }
            }
        }
    }
}
