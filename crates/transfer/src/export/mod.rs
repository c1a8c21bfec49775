//! Exports a venue's records as files: reservations, guests, the venue file or a calendar.

mod contents;
mod spool;

use std::str::FromStr;

use maitre_engine::Slug;
use maitre_runtime::{Actor, Audited, Code, Error, Maitre, Reader, Result, VenueJob, VenueRef};
use maitre_sheets::Format;
use maitre_store::tables::venues;
pub use spool::ExportFile;

use crate::import::apply::wait_for_imports;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Reservations(Format),
    Guests(Format),
    Venue,
    Calendar,
}

impl FromStr for Export {
    type Err = Error;

    fn from_str(file: &str) -> Result<Export> {
        Ok(match file {
            "reservations.csv" => Export::Reservations(Format::Csv),
            "reservations.json" => Export::Reservations(Format::Json),
            "guests.csv" => Export::Guests(Format::Csv),
            "guests.json" => Export::Guests(Format::Json),
            "venue.yaml" => Export::Venue,
            "calendar.ics" => Export::Calendar,
            _ => {
                return Err(
                    Error::not_found("export").hint("See /docs/reference/moving for the names.")
                );
            }
        })
    }
}

impl Export {
    pub fn media_type(self) -> &'static str {
        match self {
            Export::Reservations(Format::Csv) | Export::Guests(Format::Csv) => {
                "text/csv; charset=utf-8"
            }
            Export::Reservations(_) | Export::Guests(_) => "application/json",
            Export::Venue => "application/yaml",
            Export::Calendar => "text/calendar; charset=utf-8",
        }
    }
}

/// Makes an export. It reads one snapshot, and first waits for the imports in progress in the
/// venue's group, so that it does not hold half of one.
pub async fn export_book(
    maitre: &Maitre,
    actor: &Actor,
    venue: Slug,
    what: Export,
) -> Result<ExportFile> {
    let caller = match what {
        _ if actor.caller.is_anonymous() => return Err(Error::key_needed()),
        Export::Calendar if actor.caller.is_host() => actor.caller.clone(),
        _ if actor.caller.is_manager() => actor.caller.as_manager(),
        _ => return Err(Error::new(Code::Forbidden, "This needs a key of scope manager.")),
    };
    let find = move |reader: &mut Reader| reader.own_venue(&VenueRef::Key(venue.clone()));
    let Audited { result: venue, target: audit } = maitre.audited_query(&caller, find).await;
    let (venue, shared) = (venue?, maitre.clone());
    maitre.journal.note(actor.audit_entry("export", maitre.now(), audit, "ok"))?;
    let rid = venue.rid;
    wait_for_imports(maitre, &maitre.read(move |tx| venues::guest_group_of(tx, rid)).await?)
        .await?;
    let write = move || {
        ExportFile::write(|to| {
            shared.store.read(|tx| {
                tx.prefer_indexes()?;
                match what {
                    Export::Reservations(format) => contents::reservations(tx, rid, format, to),
                    Export::Guests(format) => contents::guests(tx, rid, format, to),
                    Export::Venue => contents::venue_file(&venue, to),
                    Export::Calendar => contents::calendar(tx, &venue, shared.now(), to),
                }
            })
        })
    };
    maitre.venue_job(VenueJob::Export, rid, write).await
}
