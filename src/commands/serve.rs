//! `maitre serve`.

use std::{fmt::Display, net::IpAddr, num::NonZeroU32};

use anyhow::{Context, Result};
use clap::{Args, builder::BoolishValueParser};
use ipnet::IpNet;
use maitre_app::{Settings, start, with_background_jobs};
use maitre_engine::Email;
use maitre_identity::set_up_link;
use maitre_runtime::limits::USUAL_RATE;
use maitre_store::{Location, Store};
use maitre_web::Site;
use tokio::net::{TcpListener, TcpSocket};
use url::Url;

use super::{
    Database, integrations::IntegrationOptions, money::MoneyOptions, open,
    privacy::RetentionOptions, providers::ProviderOptions, web_url,
};
use crate::{demo, manual};

const BACKLOG: u32 = 4096;

#[derive(Args)]
pub(crate) struct Serve {
    /// The address and port to listen on
    #[arg(long, env = "MAITRE_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub(super) listen: String,
    /// Serve made-up restaurants, from a database of their own
    #[arg(long, env = "MAITRE_DEMO", value_parser = BoolishValueParser::new())]
    demo: bool,
    /// Calls a minute for each key, or off. An address with no key gets a tenth
    #[arg(long, env = "MAITRE_RATE_LIMIT", value_name = "N|off", default_value = USUAL_RATE.to_string())]
    #[arg(value_parser = rate_limit)]
    rate_limit: RateLimit,
    /// Where callers reach this server [default: the listening address]
    #[arg(long, env = "MAITRE_PUBLIC_URL", value_name = "URL", value_parser = web_url)]
    public_url: Option<Url>,
    /// The address or network of a proxy whose X-Forwarded-For is believed
    #[arg(long, env = "MAITRE_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',')]
    #[arg(value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// An email address or an https URL, for /.well-known/security.txt
    #[arg(long, env = "MAITRE_SECURITY_CONTACT", value_name = "CONTACT", value_parser = contact)]
    security_contact: Option<Url>,
    /// The token by which OpenAI's directory checks that this domain is yours
    #[arg(long, env = "MAITRE_OPENAI_CHALLENGE", value_name = "TOKEN")]
    openai_challenge: Option<String>,
    /// A Markdown file of your terms, which /terms serves and guests' pages link to
    #[arg(long, env = "MAITRE_TERMS", value_name = "FILE", value_parser = text_of_file)]
    terms: Option<String>,
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    retention: RetentionOptions,
    #[command(flatten)]
    pub(super) integrations: IntegrationOptions,
    #[command(flatten)]
    providers: ProviderOptions,
    #[command(flatten)]
    pub(super) money: MoneyOptions,
}

#[derive(Clone)]
struct RateLimit(Option<NonZeroU32>);

fn rate_limit(text: &str) -> Result<RateLimit> {
    let limit = (text != "off").then(|| text.parse()).transpose();
    limit.map(RateLimit).context("must be a number above 0, or off")
}

fn contact(text: &str) -> Result<Url> {
    let mail = || {
        text.trim_start_matches("mailto:")
            .parse::<Email>()
            .ok()
            .map(|email| format!("mailto:{email}"))
    };
    let url = if text.starts_with("https://") { Some(text.into()) } else { mail() };
    url.and_then(|url| url.parse().ok()).context("must be an email address, or start with https://")
}

fn text_of_file(path: &str) -> Result<String> {
    Ok(std::fs::read_to_string(path)?.trim_start_matches('\u{feff}').into())
}

pub(super) fn network(text: &str) -> Result<IpNet> {
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.context("must be an address, or a network such as 10.0.0.0/8")
}

impl Serve {
    /// The demo has a database of its own.
    pub(super) fn location(&self) -> Location {
        let named = &self.database.location;
        if self.demo { demo::database_beside(named) } else { named.clone() }
    }

    /// By default, the address that is listened on.
    pub(super) fn public_url(&self, listening: impl Display) -> Result<Url> {
        self.public_url.clone().map_or_else(|| web_url(&format!("http://{listening}")), Ok)
    }

    pub(crate) fn run(self) -> Result<()> {
        std::thread::spawn(maitre_engine::Phone::warm_up);
        let store = open(&self.location())?;
        // One core is left to the writer and the solver, which every booking waits for.
        let workers =
            std::thread::available_parallelism().map_or(1, |cores| cores.get().max(2) - 1);
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        runtime.worker_threads(workers).enable_all().build()?.block_on(self.serve(store))
    }

    async fn serve(self, store: Store) -> Result<()> {
        let listener = listen(&self.listen).await;
        let listener = listener.with_context(|| format!("cannot listen on {}", self.listen))?;
        let address = listener.local_addr()?;
        let (public_url, location) = (self.public_url(address)?, &self.location());
        let url = public_url.as_str().trim_end_matches('/');
        let provider_deadline =
            std::time::Duration::from_millis(self.providers.provider_deadline_ms.get().into());
        let mut integrations = maitre_integrations::Integrations {
            providers: self.providers.connect()?,
            ..self.integrations.connect()?
        };
        let metering = self.money.connect(&mut integrations)?;
        tokio::task::block_in_place(|| super::money::check_currency(&store, &metering))?;
        let has_smtp = integrations.smtp.is_some();
        let (rate_limit, integrations) = (self.rate_limit.0, Some(integrations));
        let settings = Settings {
            rate_limit,
            integrations,
            public_url: url.into(),
            retention: self.retention.into(),
            provider_deadline,
            metering,
            ..Settings::default()
        };
        let maitre = start(store, settings);
        let things_to_try =
            if self.demo { demo::set_up(&maitre, url, location).await? } else { String::new() };
        let (set_up, stop) = (set_up_link(&maitre).await?, stop_signal()?);
        eprintln!("Maitre is listening on http://{address}, with its book in {location}.");
        eprint!(
            "\n  Guests   {url}/\n  Staff    {url}/host\n  MCP      {url}/mcp\n  REST     {url}/v2\n  Manual   {url}/docs\n\n{things_to_try}"
        );
        if let Some(link) = set_up {
            eprintln!(
                "Nobody has an account yet. To become the owner, open this within two hours:\n\n  {link}\n"
            );
        }
        if !has_smtp {
            eprintln!(
                "No SMTP server is set, so mail stays in a local mailbox. Read it with: maitre mail"
            );
        }
        if public_url.host_str().is_some_and(|host| ["0.0.0.0", "[::]"].contains(&host)) {
            eprintln!("Set --public-url: until then, MCP answers only under the name localhost.");
        }
        let site = Site {
            user: None,
            openai_challenge: self.openai_challenge,
            trusted_proxies: self.trusted_proxy,
            security_contact: self.security_contact,
            terms: self.terms,
            documents: manual::DOCUMENTS,
        };
        Ok(with_background_jobs(&maitre, maitre_web::serve(listener, maitre.clone(), site, stop))
            .await?)
    }
}

pub(super) async fn listen(address: &str) -> Result<TcpListener> {
    #[cfg(unix)]
    {
        // The usual 1,024 open files are fewer than the connections of one rush.
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Nofile);
        let _ = setrlimit(Nofile, Rlimit { current: limit.maximum, ..limit });
    }
    let address = tokio::net::lookup_host(address).await?.next().context("it names no address")?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    Ok(socket.listen(BACKLOG)?)
}

#[cfg(unix)]
pub(super) fn stop_signal() -> Result<impl Future + use<>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut end) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = end.recv() => {} }
    })
}

#[cfg(not(unix))]
pub(super) fn stop_signal() -> Result<impl Future + use<>> {
    Ok(tokio::signal::ctrl_c())
}
