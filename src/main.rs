//! The `maitre` program. Results go to standard output, and everything else to standard error.

mod commands;
mod demo;
mod manual;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use commands::{
    backup, call, check, doctor, export, import, key, logging, mail, mcp, privacy, reservation,
    serve, venue, world,
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A restaurant reservation system that AI agents can use.
#[derive(Parser)]
#[command(version, after_help = "To try it: maitre serve --demo")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    logging: logging::Logging,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the pages, REST and MCP
    Serve(Box<serve::Serve>),
    /// Try the database, mail, texts, cards, public URL and proxy of a running server, given its options
    Doctor(Box<doctor::Doctor>),
    /// Create and change venues
    Venue(venue::Venue),
    /// Create, list, rotate and revoke API keys
    Key(key::Key),
    /// Read the local mailbox, or see what became of mail and texts
    Mail(mail::Mail),
    /// Bring in reservations or guests from another book
    Import(import::Import),
    /// Write out reservations, guests, a venue file or a calendar
    Export(export::Export),
    /// Copy the whole book to a file, while it is in use
    Backup(backup::Backup),
    /// Fill a database from a backup, or from another database
    Restore(backup::Restore),
    /// Export or erase one person's data
    Guest(privacy::Guest),
    /// Delete what is older than the retention periods
    Purge(privacy::Purge),
    /// Verify that a database is whole, and that no table is shared
    Check(check::Check),
    /// Run any operation on a server, and print its output as JSON
    Call(call::Call),
    /// Book a table in plain words, through the concierge
    Reservation(reservation::Reservation),
    /// Speak MCP on standard input and output
    Mcp(mcp::Mcp),
    /// Test an agent in a sandbox, with faults and a grader
    World(world::World),
    /// Print the OpenAPI document
    Openapi,
    /// Print a shell's completions
    Completions { shell: Shell },
}

fn main() -> ExitCode {
    let Arguments { command, logging } = Arguments::parse();
    let _flushes_when_dropped = logging.start();
    let outcome = match command {
        Command::Serve(serve) => serve.run(),
        Command::Doctor(doctor) => doctor.run(),
        Command::Venue(venue) => venue.run(),
        Command::Key(key) => key.run(),
        Command::Mail(mail) => mail.run(),
        Command::Import(import) => import.run(),
        Command::Export(export) => export.run(),
        Command::Backup(backup) => backup.run(),
        Command::Restore(restore) => restore.run(),
        Command::Guest(guest) => guest.run(),
        Command::Purge(purge) => purge.run(),
        Command::Check(check) => check.run(),
        Command::Call(call) => call.run(),
        Command::Reservation(reservation) => reservation.run(),
        Command::Mcp(mcp) => mcp.run(),
        Command::Openapi => {
            commands::print(format!("{:#}", maitre_web::openapi(commands::USUAL_URL)))
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "maitre", &mut script);
            commands::print(String::from_utf8_lossy(&script))
        }
        Command::World(world) => match world.run() {
            Ok(code) => return code,
            Err(error) => Err(error),
        },
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    match (error.downcast_ref::<std::io::Error>(), error.downcast_ref()) {
        // The reader of the output has seen enough, as `head` does.
        (Some(error), _) if error.kind() == std::io::ErrorKind::BrokenPipe => {}
        (_, Some(maitre_web::ClientError::Refused(body))) => eprintln!("{body:#}"),
        _ => eprintln!("maitre: {error:#}"),
    }
    ExitCode::FAILURE
}
