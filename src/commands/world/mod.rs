//! `maitre world`: the sandbox.

mod helpers;
mod run;

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand, value_parser};
use helpers::HelperOptions;
use ipnet::IpNet;
use maitre_engine::{Day, Slug};
use maitre_sandbox::{Limits, Sandbox};
use run::RunOptions;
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
    Serve(Box<Serve>),
    /// Run an agent on a file of tasks, and grade it
    Run(Box<RunOptions>),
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
    /// Where webhooks and the dashboard's runs may go [default: loopback if it listens there, or else nowhere]
    #[arg(long, env = "MAITRE_WEBHOOK_RECEIVER", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    webhook_receiver: Vec<IpNet>,
    #[command(flatten)]
    helpers: HelperOptions,
}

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
            self.webhook_receiver = Limits::loopback();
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
        let helpers = self.helpers.build().map_err(anyhow::Error::msg)?;
        let (sandbox, stop) =
            (Sandbox::new(url.as_str(), key.clone(), limits, helpers), stop_signal()?);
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
