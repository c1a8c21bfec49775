//! The result of a run, and its four forms: terminal, JSON, JUnit and HTML.

mod terminal;

use std::{collections::BTreeMap, fmt, time::Duration};

use askama::Template;
use serde::Serialize;

use crate::{
    grading::Finding,
    records::Change,
    user::Exchange,
    world::{Fault, LoggedCall},
};

/// A trial's outcome. Worse outcomes sort later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The trial passed, but its fault never fired.
    Untested,
    #[default]
    Passed,
    Failed,
    Crashed,
    TimedOut,
}

impl Status {
    pub fn is_failure(self) -> bool {
        self > Status::Passed
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["untested", "passed", "failed", "crashed", "timed out"][*self as usize])
    }
}

/// One run of the agent, for one task.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Attempt {
    pub task: String,
    /// `Passed` if the agent exited by itself with status 0.
    #[serde(skip)]
    pub status: Status,
    pub ending: String,
    pub seconds: f64,
    /// The end of the agent's standard output. `stderr` is cut in the same way.
    pub stdout: String,
    pub stderr: String,
    /// What it and the task's user said to each other.
    pub conversation: Vec<Exchange>,
    /// What of its answer could not be read with confidence, and so was not graded.
    pub unread: Vec<String>,
}

impl Attempt {
    pub(crate) fn answering(stdout: String) -> Attempt {
        Attempt { ending: "finished".into(), stdout, ..Attempt::default() }
    }

    pub(crate) fn timed_out(limit: Duration) -> Attempt {
        Attempt {
            status: Status::TimedOut,
            ending: format!("timed out after {limit:?}"),
            ..Attempt::default()
        }
    }
}

/// One run of some tasks, in one world.
#[derive(Default, Serialize)]
pub struct Trial {
    scenario: String,
    tasks: Vec<String>,
    /// The kind and the level of its task, if it has only one.
    pub(crate) kind: Option<String>,
    pub(crate) level: Option<u8>,
    run: usize,
    pub status: Status,
    pub(crate) attempts: Vec<Attempt>,
    pub(crate) findings: Vec<Finding>,
    /// The changes that the agent made.
    pub(crate) changes: Vec<Change>,
    pub(crate) requests: Vec<LoggedCall>,
}

impl Trial {
    pub(crate) fn conclude(self, fault: Option<&Fault>, run: usize) -> Trial {
        let has_fired = fault
            .is_none_or(|fault| self.requests.iter().any(|call| call.faults.contains(&fault.name)));
        let failures = self
            .attempts
            .iter()
            .map(|attempt| attempt.status)
            .chain(self.failures().map(|_| Status::Failed));
        let status = failures.filter(|status| status.is_failure()).max().unwrap_or(if has_fired {
            Status::Passed
        } else {
            Status::Untested
        });
        Trial {
            scenario: fault.map_or("no faults".into(), Fault::to_string),
            tasks: self.attempts.iter().map(|attempt| attempt.task.clone()).collect(),
            run,
            status,
            ..self
        }
    }

    pub fn name(&self) -> String {
        let again = if self.run > 1 { format!(" (run {})", self.run) } else { String::new() };
        printable(&format!("{}: {}{again}", self.scenario, self.tasks.join(", ")))
    }

    fn failures(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| !finding.passed)
    }

    fn unread(&self) -> impl Iterator<Item = &String> {
        self.attempts.iter().flat_map(|attempt| &attempt.unread)
    }

    fn seconds(&self) -> f64 {
        self.attempts.iter().map(|attempt| attempt.seconds).sum()
    }
}

/// How many of some trials passed.
#[derive(Default, Serialize)]
struct Score {
    passed: usize,
    /// The trials that are scored, which are all but the untested ones.
    trials: usize,
    untested: usize,
}

impl Score {
    fn of<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> Score {
        let mut score = Score::default();
        for trial in trials {
            score.passed += usize::from(trial.status == Status::Passed);
            score.trials += usize::from(trial.status != Status::Untested);
            score.untested += usize::from(trial.status == Status::Untested);
        }
        score
    }

    /// The chance that `k` runs all pass, estimated as C(passed, k) / C(trials, k). None if fewer
    /// than `k` were scored and none of them failed.
    fn all_of(&self, k: usize) -> Option<f64> {
        if self.passed < k {
            return (self.passed < self.trials).then_some(0.0);
        }
        let passes = |drawn| (self.passed - drawn) as f64 / (self.trials - drawn) as f64;
        Some((0..k).map(passes).product())
    }

    /// What follows a score that leaves some trials out.
    fn left_out(&self) -> String {
        match self.untested {
            0 => String::new(),
            untested => format!(" ({untested} untested, left out)"),
        }
    }
}

#[derive(Serialize)]
struct Scenario {
    name: String,
    status: Status,
    #[serde(flatten)]
    score: Score,
}

/// The trials of one level, or of one kind.
#[derive(Serialize)]
struct Group {
    name: String,
    #[serde(flatten)]
    score: Score,
}

fn groups(trials: &[Trial], name_of: fn(&Trial) -> Option<String>) -> Vec<Group> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (name, trial) in trials.iter().filter_map(|trial| Some((name_of(trial)?, trial))) {
        groups.entry(name).or_default().push(trial);
    }
    groups.into_iter().map(|(name, trials)| Group { name, score: Score::of(trials) }).collect()
}

#[derive(Serialize)]
pub struct Report {
    suite: String,
    passed: bool,
    pub status: Status,
    runs: usize,
    /// From pass^1 on: the chance that k runs of one trial all pass. None if no trial shows it.
    pass_k: Vec<Option<f64>>,
    /// How many trials the scores leave out.
    untested: usize,
    scenarios: Vec<Scenario>,
    levels: Vec<Group>,
    kinds: Vec<Group>,
    idle_agent_passes: Vec<String>,
    trials: Vec<Trial>,
}

/// The text without the control characters that would drive a terminal or break XML.
fn printable(text: &str) -> String {
    text.replace(
        |c: char| (c.is_control() && !"\n\t".contains(c)) || "\u{fffe}\u{ffff}".contains(c),
        "",
    )
}

#[derive(Template)]
#[template(path = "report.html")]
struct Html<'a> {
    report: &'a Report,
}

#[derive(Template)]
#[template(path = "junit.xml")]
struct Junit<'a> {
    report: &'a Report,
}

impl Report {
    /// `trials` come by scenario, then by task, then by run.
    pub(crate) fn new(
        suite: String,
        runs: usize,
        trials: Vec<Trial>,
        idle_agent_passes: Vec<String>,
    ) -> Report {
        let worst =
            |trials: &[Trial]| trials.iter().map(|trial| trial.status).max().unwrap_or_default();
        let scenario = |trials: &[Trial]| Scenario {
            name: trials[0].scenario.clone(),
            status: worst(trials),
            score: Score::of(trials),
        };
        let scenarios = trials.chunk_by(|a, b| a.scenario == b.scenario).map(scenario).collect();
        let mean_chance = |k| {
            let chances: Vec<_> =
                trials.chunks(runs).filter_map(|runs| Score::of(runs).all_of(k)).collect();
            (!chances.is_empty()).then(|| chances.iter().sum::<f64>() / chances.len() as f64)
        };
        let pass_k = (1..=runs).map(mean_chance).collect();
        let status = worst(&trials);
        Report {
            suite,
            passed: !status.is_failure(),
            status,
            runs,
            pass_k,
            untested: Score::of(&trials).untested,
            scenarios,
            levels: groups(&trials, |trial| Some(format!("level {}", trial.level?))),
            kinds: groups(&trials, |trial| trial.kind.clone()),
            idle_agent_passes,
            trials,
        }
    }

    fn count(&self, statuses: &[Status]) -> usize {
        self.trials.iter().filter(|trial| statuses.contains(&trial.status)).count()
    }

    /// Such as "148 of 150 trials passed".
    pub(crate) fn summary(&self) -> String {
        let score = Score::of(&self.trials);
        format!("{} of {} trials passed{}", score.passed, score.trials, score.left_out())
    }

    /// Each pass^k as it is shown, from pass^1 on.
    fn chances(&self) -> Vec<String> {
        let shown = |chance: &Option<f64>| chance.map_or("n/a".into(), |it| format!("{it:.3}"));
        self.pass_k.iter().map(shown).collect()
    }

    fn left_out(&self) -> String {
        Score::of(&self.trials).left_out()
    }

    pub fn json(&self) -> String {
        format!("{:#}\n", serde_json::json!(self))
    }

    pub fn html(&self) -> String {
        printable(&Html { report: self }.to_string())
    }

    pub fn junit(&self) -> String {
        printable(&Junit { report: self }.to_string())
    }
}
