//! The service page's own words for a refusal.

use maitre_engine::{EntryId, Reason};
use maitre_runtime::Result;

use super::{day::ServiceDay, edit::read_booking};
use crate::pages::{Form, Page};

/// More than this many would not be read.
const MOST_NAMED: usize = 4;

/// Says who has the tables that the host chose, or that somebody else was quicker.
pub(super) async fn explain_refusal(page: &mut Page<'_>, day: &ServiceDay<'_>) -> Result<()> {
    page.form.explain_conflict(day.say("service-conflict"));
    if let Some(error) = &mut page.form.problem
        && error.details.no_table == Some(Reason::WrongTables)
    {
        // Another time would not help.
        error.details.alternatives = None;
    }
    let taken_by = page.form.problem.iter().flat_map(|error| &error.details.tables_taken_by);
    let mut sentences = Vec::new();
    for id in taken_by.copied().take(MOST_NAMED).collect::<Vec<_>>() {
        let words = match id {
            EntryId::Reservation(number) => {
                let booking = read_booking(page, number).await?;
                let party = day.as_party(&booking)?;
                let key = match (party.is_seated(), party.staff.pinned) {
                    (true, _) => "service-in-way-seated",
                    (_, true) => "service-in-way-pinned",
                    _ => "service-in-way",
                };
                day.say(key).with("party", party.summary())
            }
            EntryId::Hold(_) => day.say("service-in-way-hold"),
            EntryId::Block(_) => day.say("service-in-way-block"),
        };
        sentences.push(words.to_string());
    }
    if !sentences.is_empty() {
        page.form.explanation = Some(sentences.join(" "));
    }
    Ok(())
}

/// Whether an override might let the refused form through. It never shares a table.
pub(super) fn offers_override(form: &Form) -> bool {
    let takes_one =
        ["state", "edit", "move", "book", "walk-in", "accept"].contains(&form.get("do"));
    let problem = form.problem.as_ref().filter(|error| error.details.tables_taken_by.is_empty());
    let is_unreadable = |field: Option<&str>| matches!(field, Some("time" | "date"));
    takes_one
        && problem.is_some_and(|error| {
            error.code.may_yield_to_override() && !is_unreadable(error.details.field.as_deref())
        })
}
