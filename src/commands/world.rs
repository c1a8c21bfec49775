//! `maitre world`: the sandbox.

use std::{ffi::OsString, path::PathBuf, process::ExitCode, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand, value_parser};
use ipnet::IpNet;
use maitre_engine::{Day, Slug};
use maitre_sandbox::{Agent, Limits, Report, RunError, Sandbox, Status, Suite, Trial};
use url::Url;

use super::{
    Database, block_on, print,
    serve::{listen, network, stop_signal},
    web_url,
};

#[derive(Args)]
pub(crate) struct World {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve worlds that tests create, reset and read through /admin
    Serve(Serve),
    /// Run an agent on a file of tasks, and grade it
    Run(Run),
    /// Print a seed made from a real book, with personal details replaced
    Snapshot {
        /// The key of a venue to take [default: all]
        #[arg(long, value_name = "KEY", value_parser = super::parsed::<Slug>)]
        venue: Vec<Slug>,
        /// The first day to take [default: yesterday]
        #[arg(long, value_name = "DATE", value_parser = super::parsed::<Day>)]
        from: Option<Day>,
        #[command(flatten)]
        database: Database,
    },
}

#[derive(Args)]
#[command(
    after_help = "The admin key is read from MAITRE_WORLD_ADMIN_KEY, or made up and printed."
)]
struct Serve {
    /// The address and port to listen on
    #[arg(long, env = "MAITRE_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8090")]
    listen: String,
    /// Where callers reach this server [default: the listening address]
    #[arg(long, env = "MAITRE_WORLD_PUBLIC_URL", value_name = "URL", value_parser = web_url)]
    public_url: Option<Url>,
    /// How many worlds there may be at once
    #[arg(long, env = "MAITRE_MAX_WORLDS", value_name = "N", default_value_t = Limits::default().worlds)]
    max_worlds: usize,
    /// How long a world that nobody calls is kept
    #[arg(long, env = "MAITRE_IDLE_MINUTES", value_name = "N", default_value = "60", value_parser = value_parser!(u32).range(1..))]
    idle_minutes: u32,
    /// Where worlds' webhooks may go [default: loopback if it listens there, or else nowhere]
    #[arg(long, env = "MAITRE_WEBHOOK_RECEIVER", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    webhook_receiver: Vec<IpNet>,
}

#[derive(Args)]
#[command(
    after_help = "Exit codes: 0 passed, 1 failed, 2 bad configuration, 3 the run broke, 124 timed out."
)]
struct Run {
    /// A file, or host-suite or diner-suite
    tasks: PathBuf,
    /// How many times to run everything, for pass^k
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..=1000))]
    runs: u16,
    /// The agent's time for each task
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
    /// Run only this task
    #[arg(long, value_name = "ID")]
    task: Vec<String>,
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
    #[arg(last = true, required = true)]
    agent: Vec<OsString>,
}

type Form = fn(&Report) -> String;

impl World {
    pub(crate) fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Run(run) => return Ok(run.exit_code().into()),
            Command::Serve(serve) => runtime()?.block_on(serve.run())?,
            Command::Snapshot { venue, from, database } => {
                let maitre = database.existing()?;
                print(block_on(async {
                    Ok(maitre_sandbox::snapshot(&maitre, venue, from).await?)
                })?)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    std::thread::spawn(maitre_engine::Phone::warm_up);
    tokio::runtime::Runtime::new()
}

impl Serve {
    async fn run(mut self) -> Result<()> {
        let listener = listen(&self.listen)
            .await
            .with_context(|| format!("cannot listen on {}", self.listen))?;
        let address = listener.local_addr()?;
        if self.webhook_receiver.is_empty() && address.ip().is_loopback() {
            self.webhook_receiver = vec![network("127.0.0.0/8")?, network("::1")?];
        }
        let url = self.public_url.map_or_else(|| web_url(&format!("http://{address}")), Ok)?;
        ensure!(url.path() == "/", "--public-url must have no path");
        let key = std::env::var("MAITRE_WORLD_ADMIN_KEY").ok().filter(|key| !key.trim().is_empty());
        let idle = jiff::SignedDuration::from_mins(self.idle_minutes.into());
        let limits = Limits {
            worlds: self.max_worlds,
            idle,
            receivers: self.webhook_receiver,
            ..Limits::default()
        };
        let (sandbox, stop) = (Sandbox::new(url.as_str(), key.clone(), limits), stop_signal()?);
        eprintln!("The sandbox is listening on http://{address}, which is also its dashboard.\n");
        if key.is_none() {
            eprintln!("  export MAITRE_WORLD_ADMIN_KEY={}", sandbox.admin_key());
        }
        eprintln!(
            "  curl {url}admin/worlds -H \"Authorization: Bearer $MAITRE_WORLD_ADMIN_KEY\" \\"
        );
        eprintln!(r#"    -d '{{"seed": "opentable-starter"}}'"#);
        sandbox.serve(listener, stop).await;
        Ok(())
    }
}

impl Run {
    fn exit_code(self) -> u8 {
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

    async fn run(mut self) -> Result<Status, RunError> {
        let mut suite = Suite::load(&self.tasks).await?;
        suite.keep_tasks(&self.task)?;
        suite.keep_scenarios(&self.scenario)?;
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
        let agent = Agent {
            program: self.agent.remove(0),
            arguments: self.agent,
            time_limit: Duration::from_secs(self.timeout.into()),
        };
        let progress = |trial: &Trial, n, total| {
            eprintln!("[{n}/{total}] {:9} {}", trial.status, trial.name())
        };
        let report = suite.run(&agent, self.runs.into(), progress).await?;
        for (path, form) in files() {
            std::fs::write(path, form(&report))
                .map_err(|error| RunError::Broken(unwritable(path, error)))?;
        }
        drop(print(&report));
        Ok(report.status)
    }
}
