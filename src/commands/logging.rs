//! The log, on standard error.

use clap::{Args, ValueEnum};
use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{
    Layer, filter::Targets, fmt, layer::SubscriberExt, util::SubscriberInitExt,
};

/// How many lines may wait to be written. More are dropped: a log that nobody reads must not stop
/// the server.
const LINES_WAITING: usize = 8192;

#[derive(Args)]
#[command(next_help_heading = "Logging")]
pub(crate) struct Logging {
    /// error, warn, info, or debug for a line about every call
    #[arg(
        long,
        env = "MAITRE_LOG_LEVEL",
        value_name = "LEVEL",
        default_value = "info",
        global = true
    )]
    log_level: Level,
    #[arg(
        long,
        env = "MAITRE_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text",
        global = true
    )]
    log_format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Logging {
    /// Starts logging Maitre's own events. Libraries' are left out, since some log what callers
    /// sent.
    pub(crate) fn start(self) -> WorkerGuard {
        let writer = NonBlockingBuilder::default().buffered_lines_limit(LINES_WAITING);
        let (writer, guard) = writer.finish(std::io::stderr());
        let lines = fmt::layer().with_target(false).with_writer(writer);
        let lines = match self.log_format {
            Format::Text => lines.boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        let ours = Targets::new().with_target("maitre", self.log_level);
        tracing_subscriber::registry().with(lines).with(ours).init();
        guard
    }
}
