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

#[derive(Serialize)]
struct Scenario {
    name: String,
    status: Status,
    /// How many trials passed, including untested ones.
    passed: usize,
    untested: usize,
    trials: usize,
}

/// The trials of one level, or of one kind.
#[derive(Serialize)]
struct Group {
    name: String,
    passed: usize,
    trials: usize,
}

fn groups(trials: &[Trial], name_of: fn(&Trial) -> Option<String>) -> Vec<Group> {
    let mut groups = BTreeMap::new();
    for (name, trial) in trials.iter().filter_map(|trial| Some((name_of(trial)?, trial))) {
        let group = groups.entry(name.clone()).or_insert(Group { name, passed: 0, trials: 0 });
        group.passed += usize::from(!trial.status.is_failure());
        group.trials += 1;
    }
    groups.into_values().collect()
}

#[derive(Serialize)]
pub struct Report {
    suite: String,
    passed: bool,
    pub status: Status,
    runs: usize,
    /// From pass^1 on: the chance that k runs of one trial all pass.
    pass_k: Vec<f64>,
    scenarios: Vec<Scenario>,
    levels: Vec<Group>,
    kinds: Vec<Group>,
    idle_agent_passes: Vec<String>,
    trials: Vec<Trial>,
}

/// The chance that `k` runs all pass, estimated without bias as C(passes, k) / C(runs, k).
fn all_of(k: usize, runs: &[Trial]) -> f64 {
    let passes = runs.iter().filter(|trial| !trial.status.is_failure()).count();
    (0..k).map(|drawn| passes.saturating_sub(drawn) as f64 / (runs.len() - drawn) as f64).product()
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
        let scenario = |trials: &[Trial]| {
            let up_to = |status| trials.iter().filter(|trial| trial.status <= status).count();
            Scenario {
                name: trials[0].scenario.clone(),
                status: worst(trials),
                passed: up_to(Status::Passed),
                untested: up_to(Status::Untested),
                trials: trials.len(),
            }
        };
        let scenarios = trials.chunk_by(|a, b| a.scenario == b.scenario).map(scenario).collect();
        let pass_k = (1..=runs)
            .map(|k| {
                trials.chunks(runs).map(|runs| all_of(k, runs)).sum::<f64>()
                    / (trials.len() / runs) as f64
            })
            .collect();
        let status = worst(&trials);
        Report {
            suite,
            passed: !status.is_failure(),
            status,
            runs,
            pass_k,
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
        let passed = self.count(&[Status::Passed, Status::Untested]);
        format!("{passed} of {} trials passed", self.trials.len())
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
