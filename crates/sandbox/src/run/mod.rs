//! `world run`: every task, under every scenario, as many times as asked.

mod agent;
mod diner_token;
mod generator;
mod judge;
mod process;
mod selection;
mod solution;
mod suites;
mod tasks;
mod trial;

use std::{collections::BTreeMap, fmt, sync::Arc, time::Duration};

pub use agent::Agent;
use jiff::SignedDuration;
pub use judge::Judge;
use maitre_integrations::Model;
use maitre_runtime::Error;
pub use selection::Selection;
pub(crate) use suites::built_in_names;
pub use tasks::{Split, Suite};
use tokio::{net::TcpListener, task::JoinSet};
pub(crate) use trial::OpenTrial;

use crate::{
    Limits, Report, Sandbox, Status, Trial,
    report::Attempt,
    world::{Fault, World},
};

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

impl From<RunError> for Error {
    fn from(error: RunError) -> Error {
        match error {
            RunError::Configuration(why) => Error::invalid("suite", why),
            RunError::Broken(why) => Error::internal(why),
        }
    }
}

/// The models and commands that help to stage and grade a trial.
#[derive(Clone, Default)]
pub struct Helpers {
    pub judge: Option<Judge>,
    /// It plays each task's user, in place of the script.
    pub user_model: Option<Arc<Model>>,
}

pub struct Run {
    pub suite: Arc<Suite>,
    pub selection: Selection,
    pub agent: Agent,
    /// The time that the agent has for each task.
    pub time_limit: Duration,
    pub runs: usize,
    /// How many trials run at once.
    pub jobs: usize,
    pub helpers: Helpers,
}

struct PlannedTrial {
    tasks: Vec<usize>,
    fault: Option<Fault>,
    /// From 1. Run 0 has no agent.
    run: usize,
}

impl Run {
    /// Runs in a sandbox of its own. `progress` is given each trial as it ends, with how many have
    /// ended and how many there will be.
    pub async fn start(
        self,
        progress: impl FnMut(&Trial, usize, usize),
    ) -> Result<Report, RunError> {
        let broken = |error| RunError::Broken(format!("cannot listen on loopback: {error}"));
        let listener = TcpListener::bind("127.0.0.1:0").await.map_err(broken)?;
        let url = format!("http://{}", listener.local_addr().map_err(broken)?);
        let limits = Limits {
            idle: SignedDuration::MAX,
            receivers: Limits::loopback(),
            ..Limits::default()
        };
        let sandbox = Sandbox::new(&url, None, limits, Helpers::default());
        let serving = tokio::spawn(sandbox.clone().serve(listener, std::future::pending::<()>()));
        let report = self.start_in(&sandbox, progress).await;
        serving.abort();
        report
    }

    /// The numbers of the tasks to run.
    pub(crate) fn select(&self) -> Result<Vec<usize>, RunError> {
        let selected = self.suite.select(&self.selection)?;
        if matches!(self.agent, Agent::Reference) {
            self.suite.require_solutions(&selected)?;
        }
        Ok(selected)
    }

    pub(crate) async fn start_in(
        self,
        sandbox: &Arc<Sandbox>,
        progress: impl FnMut(&Trial, usize, usize),
    ) -> Result<Report, RunError> {
        let (run, mut plans) = (Arc::new(self), Vec::new());
        let (suite, selected) = (&run.suite, run.select()?);
        let groups = selected.chunks(suite.together);
        for fault in suite.select_scenarios(&run.selection.scenarios)? {
            for tasks in groups.clone() {
                let plan = |run| PlannedTrial { tasks: tasks.into(), fault: fault.clone(), run };
                plans.extend((1..=run.runs).map(plan));
            }
        }
        // A run with no agent finds the mistakes that only a world can show. The benches have tests
        // for that.
        let dry = groups.filter(|_| !suite.is_generated).map(|tasks| PlannedTrial {
            tasks: tasks.into(),
            fault: None,
            run: 0,
        });
        let idle = run.run_all(sandbox, dry.collect(), |_, _, _| {}).await?;
        let idle_passes =
            idle.into_iter().flat_map(|trial| trial.findings).filter(|it| it.passed && !it.is_rule);
        let trials = run.run_all(sandbox, plans, progress).await?;
        Ok(Report::new(
            suite.name.clone(),
            run.runs,
            trials,
            idle_passes.map(|it| it.check).collect(),
        ))
    }

    /// The trials, in the order of `plans`.
    async fn run_all(
        self: &Arc<Self>,
        sandbox: &Arc<Sandbox>,
        plans: Vec<PlannedTrial>,
        mut progress: impl FnMut(&Trial, usize, usize),
    ) -> Result<Vec<Trial>, RunError> {
        let (total, mut waiting) = (plans.len(), plans.into_iter().enumerate());
        let (mut running, mut ended) = (JoinSet::new(), BTreeMap::new());
        loop {
            for (n, plan) in waiting.by_ref().take(self.jobs - running.len()) {
                let (run, sandbox) = (self.clone(), sandbox.clone());
                running.spawn(async move {
                    let world = sandbox.create(
                        run.suite.origin.clone(),
                        plan.fault.clone().into_iter().collect(),
                    )?;
                    let trial = run.run_one(&world, plan).await;
                    sandbox.delete(&world);
                    trial.map(|trial| (n, trial))
                });
            }
            let Some(outcome) = running.join_next().await else {
                return Ok(ended.into_values().collect());
            };
            let (n, trial) = outcome.map_err(|error| RunError::Broken(error.to_string()))??;
            progress(&trial, ended.len() + 1, total);
            ended.insert(n, trial);
        }
    }

    async fn run_one(
        &self,
        world: &World,
        PlannedTrial { tasks, run, .. }: PlannedTrial,
    ) -> Result<Trial, RunError> {
        let mut trial =
            OpenTrial::new(self.suite.clone(), world, run, self.helpers.clone()).await?;
        for n in tasks {
            let briefing = trial.begin(world, n).await?;
            let attempt = match run {
                0 => Attempt::default(),
                _ => self.agent.run(&self.suite.tasks[n], &briefing, self.time_limit).await?,
            };
            let has_timed_out = attempt.status == Status::TimedOut;
            trial.end(world, attempt).await?;
            if has_timed_out {
                break;
            }
        }
        trial.finish(world)
    }
}
