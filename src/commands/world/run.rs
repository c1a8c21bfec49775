//! `maitre world run`.

use std::{ffi::OsString, path::PathBuf, sync::Arc, time::Duration};

use clap::{ArgGroup, Args, value_parser};
use maitre_sandbox::{Agent, Report, Run, RunError, Selection, Split, Status, Suite, Trial};
use serde_json::Value;
use url::Url;

use super::{helpers::HelperOptions, runtime};
use crate::commands::{print, serve::stop_signal, web_url};

#[derive(Args)]
#[command(
    group = ArgGroup::new("doer").required(true).multiple(true),
    after_help = "Exit codes: 0 passed, 1 failed, 2 bad configuration, 3 the run broke, 124 timed out."
)]
pub(super) struct RunOptions {
    /// A file, or diner-bench, host-bench, diner-suite or host-suite
    tasks: PathBuf,
    /// Print one task a line, and run nothing
    #[arg(long, group = "doer")]
    list: bool,
    /// Print the whole task file, and run nothing
    #[arg(long, group = "doer", conflicts_with = "list")]
    print: bool,
    /// Send each task to an agent that is running at this URL
    #[arg(long, value_name = "URL", group = "doer", value_parser = web_url, conflicts_with = "agent")]
    agent_url: Option<Url>,
    /// Run each task's reference solution as the agent
    #[arg(long, group = "doer", conflicts_with_all = ["agent", "agent_url"])]
    reference: bool,
    /// How many times to run everything, for pass^k
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..=1000))]
    runs: u16,
    /// How many trials to run at once
    #[arg(long, short, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// The agent's time for each task
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
    /// Run only this task
    #[arg(long, value_name = "ID")]
    task: Vec<String>,
    /// Run only the tasks of this kind
    #[arg(long, value_name = "NAME")]
    kind: Vec<String>,
    /// Run only the tasks of this level
    #[arg(long, value_name = "N")]
    level: Vec<u8>,
    /// Run only the tasks of this split: dev or test
    #[arg(long, value_name = "NAME")]
    split: Option<Split>,
    /// Draw other tasks for a bench's dev split
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run only the scenario with this fault, or none
    #[arg(long, value_name = "NAME")]
    scenario: Vec<String>,
    /// Write the result as JSON
    #[arg(long, value_name = "FILE")]
    json_file: Option<PathBuf>,
    /// Write the result as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the result as a web page
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// The agent's command
    #[arg(last = true, group = "doer")]
    agent: Vec<OsString>,
    #[command(flatten)]
    helpers: HelperOptions,
}

type Form = fn(&Report) -> String;

impl RunOptions {
    pub(super) fn exit_code(self) -> u8 {
        let outcome =
            runtime().map_err(|error| RunError::Broken(error.to_string())).and_then(|runtime| {
                runtime.block_on(async {
                    let stop =
                        stop_signal().map_err(|error| RunError::Broken(error.to_string()))?;
                    tokio::select! {
                        status = self.run() => status,
                        _ = stop => Err(RunError::Broken("the run was interrupted".into())),
                    }
                })
            });
        match outcome.inspect_err(|error| eprintln!("maitre: {error}")) {
            Ok(Status::Passed | Status::Untested) => 0,
            Ok(Status::Failed | Status::Crashed) => 1,
            Err(RunError::Configuration(_)) => 2,
            Err(RunError::Broken(_)) => 3,
            Ok(Status::TimedOut) => 124,
        }
    }

    async fn run(self) -> Result<Status, RunError> {
        let suite = Arc::new(Suite::load(&self.tasks, self.seed).await?);
        let selection = Selection {
            tasks: self.task,
            kinds: self.kind,
            levels: self.level,
            split: self.split,
            scenarios: self.scenario,
        };
        if self.list || self.print {
            let lines: Vec<_> = suite.list(&selection)?.iter().map(task_line).collect();
            drop(print(if self.list { lines.join("\n") } else { suite.text().trim_end().into() }));
            return Ok(Status::Passed);
        }
        let forms: [(_, Form); 3] = [
            (&self.json_file, Report::json),
            (&self.junit, Report::junit),
            (&self.report, Report::html),
        ];
        let files = || forms.iter().filter_map(|(path, form)| Some((path.as_ref()?, form)));
        let unwritable =
            |path: &PathBuf, error| format!("cannot write {}: {error}", path.display());
        // The files are emptied first, so that a wrong path fails before a long run, and an old
        // report is not taken for this run's.
        for (path, _) in files() {
            std::fs::write(path, "")
                .map_err(|error| RunError::Configuration(unwritable(path, error)))?;
        }
        let command = self
            .agent
            .split_first()
            .map(|(program, rest)| Agent::Command(program.clone(), rest.into()));
        let run = Run {
            suite,
            selection,
            agent: command.or(self.agent_url.map(Agent::Service)).unwrap_or(Agent::Reference),
            time_limit: Duration::from_secs(self.timeout.into()),
            runs: self.runs.into(),
            jobs: self.jobs.into(),
            helpers: self.helpers.build().map_err(RunError::Configuration)?,
        };
        let progress = |trial: &Trial, n, total| {
            eprintln!("[{n}/{total}] {:9} {}", trial.status, trial.name())
        };
        let report = run.start(progress).await?;
        for (path, form) in files() {
            std::fs::write(path, form(&report))
                .map_err(|error| RunError::Broken(unwritable(path, error)))?;
        }
        drop(print(&report));
        Ok(report.status)
    }
}

/// A task's id, kind, level, split and prompt, between tabs. What it lacks is a dash.
fn task_line(task: &Value) -> String {
    let cell = |field| match &task[field] {
        Value::Null => "-".into(),
        Value::String(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    };
    ["id", "kind", "level", "split", "prompt"].map(cell).join("\t")
}
