//! The subcommands, and the options that several of them take.

pub(crate) mod backup;
pub(crate) mod call;
pub(crate) mod check;
pub(crate) mod doctor;
pub(crate) mod export;
pub(crate) mod import;
mod integrations;
pub(crate) mod key;
pub(crate) mod logging;
pub(crate) mod mail;
pub(crate) mod mcp;
mod money;
pub(crate) mod privacy;
mod providers;
pub(crate) mod reservation;
pub(crate) mod serve;
pub(crate) mod venue;
pub(crate) mod world;

use std::{collections::BTreeMap, fmt::Display, io::Write, path::Path, str::FromStr};

use anyhow::{Context, Result, ensure};
use clap::Args;
use maitre_app::{Settings, flush_audit, start};
use maitre_booking::ApplyVenues;
use maitre_identity::CreateKey;
use maitre_runtime::{Maitre, Operation, Runnable, read_input};
use maitre_store::{Location, Store};
use maitre_text::IntoWords;
use maitre_web::{Client, ClientError};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use url::Url;

#[derive(Args)]
pub(crate) struct Database {
    /// A file, or a postgres:// URL
    #[arg(long = "database", value_name = "DATABASE", default_value = "maitre.db", global = true)]
    #[arg(env = "MAITRE_DATABASE", hide_env_values = true)]
    pub location: Location,
}

/// Must be called outside async code, since it waits for the database.
pub(crate) fn open(location: &Location) -> Result<Store> {
    Store::open(location).with_context(|| format!("cannot open {location}"))
}

impl Database {
    /// Starts Maitre on a database that must exist, so that a mistyped path does not start a new
    /// book.
    pub(crate) fn existing(&self) -> Result<Maitre> {
        if let Location::File(path) = &self.location {
            ensure!(path.exists(), "there is no database at {}", path.display());
        }
        self.or_new()
    }

    fn or_new(&self) -> Result<Maitre> {
        Ok(start(open(&self.location)?, Settings::default()))
    }

    /// Runs one operation on the database itself. A running server sees it within a second.
    pub(crate) fn run<O, Kind>(&self, operation: O) -> Result<O::Output>
    where
        O: Runnable<Kind> + Serialize + Clone + Sync,
    {
        let starts_a_book = [ApplyVenues::SPEC.name, CreateKey::SPEC.name].contains(&O::SPEC.name);

        let maitre = if starts_a_book { self.or_new() } else { self.existing() }?;

        block_on(async {
            let output = maitre.run(maitre.operator(), operation).await;
            flush_audit(&maitre).await;
            maitre.checkpoint().await;
            Ok(output?)
        })
    }
}

/// The key comes only from the environment, where other users of the machine cannot read it.
pub(crate) fn api_key() -> Option<String> {
    std::env::var("MAITRE_API_KEY").ok().filter(|key| !key.trim().is_empty())
}

pub(crate) const USUAL_URL: &str = "http://127.0.0.1:8080";

pub(crate) fn client(url: Url) -> Result<Client> {
    Ok(Client::new(url, api_key())?)
}

/// Runs one operation on a server.
pub(crate) fn call_server(url: &Url, action: &str, params: Value) -> Result<Value> {
    let (client, params) = (client(url.clone())?, params.as_object().cloned().unwrap_or_default());
    block_on(async {
        client.call(action, params).await.map_err(|error| match error {
            ClientError::Refused(_) => error.into(),
            unreachable => anyhow::Error::new(unreachable).context(url.clone()),
        })
    })
}

pub(crate) fn web_url(text: &str) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    let url = url.context("must start with http:// or https://")?;
    let is_plain = url.username().is_empty() && url.query().is_none() && url.fragment().is_none();
    ensure!(is_plain, "must have no user, query or fragment");
    Ok(url)
}

/// Reads an argument for clap, with its problem in words.
pub(crate) fn parsed<T: FromStr<Err: IntoWords>>(text: &str) -> Result<T> {
    text.parse().map_err(|problem: T::Err| anyhow::Error::msg(problem.into_words()))
}

/// Reads an argument as the input field `name` of an operation. A bad value gets the same error as
/// it would from a server.
pub(crate) fn field<T: DeserializeOwned>(name: &str, argument: impl Serialize) -> Result<T> {
    let mut fields: BTreeMap<String, T> = read_input(&json!({name: argument}))?;
    fields.remove(name).context("the argument was not read")
}

/// Writes a file through a temporary one, so that it appears whole or not at all. Only its owner
/// may read it.
pub(crate) fn new_file(
    path: &Path,
    replaces: bool,
    write: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    ensure!(replaces || !path.exists(), "{} exists. Use --force to replace it", path.display());
    let log = format!("{}-wal", path.display());
    ensure!(!Path::new(&log).exists(), "{} is a database that is in use", path.display());
    let folder = std::path::absolute(path)?.with_file_name("");
    let draft = tempfile::NamedTempFile::new_in(&folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    write(draft.path())?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path().persist(path)?)
}

pub(crate) fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(work);
    // Waits briefly: the writer must close the database, but a read of standard input would never
    // end.
    runtime.shutdown_timeout(std::time::Duration::from_millis(200));
    outcome
}

/// Prints a result. Unlike `println!`, it does not panic if the reader has gone.
pub(crate) fn print(line: impl Display) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{line}")?)
}
