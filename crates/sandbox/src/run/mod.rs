//! `world run`: every task, under every scenario, as many times as asked.

mod agent;
mod tasks;
mod trial;

use std::fmt;

pub use agent::Agent;
use jiff::SignedDuration;
use maitre_runtime::Error;
pub use tasks::Suite;
use tokio::net::TcpListener;

use crate::{Limits, Report, Sandbox, Trial, world::Fault};

#[derive(Debug)]
pub enum RunError {
    /// A file or the command is wrong.
    Configuration(String),
    /// Maitre or the machine failed.
    Broken(String),
}

impl fmt::Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (RunError::Configuration(why) | RunError::Broken(why)) = self;
        f.write_str(why)
    }
}

impl From<Error> for RunError {
    fn from(error: Error) -> RunError {
        RunError::Broken(error.to_string())
    }
}

impl Suite {
    /// Keeps the tasks with these ids. They must have worlds of their own.
    pub fn keep_tasks(&mut self, ids: &[String]) -> Result<(), RunError> {
        if let Some(unknown) = ids.iter().find(|id| !self.tasks.iter().any(|task| task.id == **id))
        {
            return Err(RunError::Configuration(format!("{} has no task {unknown:?}", self.name)));
        }
        if !ids.is_empty() && self.together > 1 {
            return Err(RunError::Configuration(
                "tasks that share a world cannot be run apart: set mode: independent".into(),
            ));
        }
        self.tasks.retain(|task| ids.is_empty() || ids.contains(&task.id));
        Ok(())
    }

    /// Keeps the scenarios with these faults. The one that has no fault is called `none`.
    pub fn keep_scenarios(&mut self, names: &[String]) -> Result<(), RunError> {
        let name = |fault: &Option<Fault>| {
            fault.as_ref().map_or("none".into(), |fault| fault.name.to_string())
        };
        if let Some(unknown) =
            names.iter().find(|wanted| !self.scenarios.iter().any(|fault| name(fault) == **wanted))
        {
            return Err(RunError::Configuration(format!(
                "{} has no scenario {unknown:?}",
                self.name
            )));
        }
        self.scenarios.retain(|fault| names.is_empty() || names.contains(&name(fault)));
        Ok(())
    }

    /// `progress` is given each trial as it ends, with its number and how many there will be.
    pub async fn run(
        &self,
        agent: &Agent,
        runs: usize,
        progress: impl FnMut(&Trial, usize, usize),
    ) -> Result<Report, RunError> {
        let broken = |error| RunError::Broken(format!("cannot listen on loopback: {error}"));
        let listener = TcpListener::bind("127.0.0.1:0").await.map_err(broken)?;
        let url = format!("http://{}", listener.local_addr().map_err(broken)?);
        let sandbox =
            Sandbox::new(&url, None, Limits { idle: SignedDuration::MAX, ..Limits::default() });
        let serving = tokio::spawn(sandbox.clone().serve(listener, std::future::pending::<()>()));
        let report = self.run_in(&sandbox, agent, runs, progress).await;
        serving.abort();
        report
    }

    async fn run_in(
        &self,
        sandbox: &Sandbox,
        agent: &Agent,
        runs: usize,
        mut progress: impl FnMut(&Trial, usize, usize),
    ) -> Result<Report, RunError> {
        let trial = async |tasks, fault: Option<&Fault>, agent| {
            let world =
                sandbox.create(self.origin.clone(), fault.cloned().into_iter().collect())?;
            let trial = self.run_trial(&world, tasks, agent).await;
            sandbox.delete(&world);
            trial
        };
        let (groups, mut idle_passes, mut trials) =
            (self.tasks.chunks(self.together), Vec::new(), Vec::new());
        for tasks in groups.clone() {
            let passed = trial(tasks, None, None)
                .await?
                .findings
                .into_iter()
                .filter(|finding| finding.passed);
            idle_passes.extend(passed.map(|finding| finding.check));
        }
        let total = self.scenarios.len() * groups.len() * runs;
        for fault in self.scenarios.iter().map(Option::as_ref) {
            for (tasks, run) in
                groups.clone().flat_map(|tasks| (1..=runs).map(move |run| (tasks, run)))
            {
                let names = tasks.iter().map(|task| task.id.clone()).collect();
                trials.push(trial(tasks, fault, Some(agent)).await?.conclude(fault, names, run));
                progress(&trials[trials.len() - 1], trials.len(), total);
            }
        }
        Ok(Report::new(self.name.clone(), runs, trials, idle_passes))
    }
}
