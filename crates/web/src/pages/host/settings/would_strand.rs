//! Asks before a change strands bookings, and goes on only for those that it listed.

use askama::{Template, filters::HtmlSafe};
use maitre_booking::MayStrand;
use maitre_engine::{Flag, Strand};
use maitre_runtime::{Code, Result, Stranded};

use crate::pages::Form;

/// What staff agreed to by pressing the button under the list.
#[derive(Default)]
pub(super) struct Agreed {
    pub bookings: MayStrand,
    /// That a blocked table goes.
    pub force: Flag,
}

impl Agreed {
    pub(super) fn read(form: &Form) -> Result<Agreed> {
        if !form.has("anyway") {
            return Ok(Agreed::default());
        }
        Ok(Agreed { bookings: form.or_default("listed")?, force: form.or_default("force")? })
    }
}

#[derive(Template)]
#[template(path = "host/settings/would_strand.html")]
pub(super) struct WouldStrand<'a> {
    form: &'a Form,
    /// Empty if the refusal is for a blocked table.
    bookings: &'a [Stranded],
    button: String,
}

impl HtmlSafe for WouldStrand<'_> {}

impl<'a> WouldStrand<'a> {
    /// None unless the form was refused for this reason. `button` is the key of a message.
    pub(super) fn of(form: &'a Form, button: &'static str) -> Option<WouldStrand<'a>> {
        let refusal = form.problem.as_ref().filter(|error| error.code == Code::WouldStrand)?;
        let bookings = refusal.details.stranded.as_deref().unwrap_or_default();
        let button = if bookings.is_empty() { "settings-save-despite-block" } else { button };
        Some(WouldStrand { form, bookings, button: form.locale.say(button).into() })
    }

    fn numbers(&self) -> String {
        let numbers = self.bookings.iter().map(|booking| booking.confirmation_number.to_string());
        numbers.collect::<Vec<_>>().join(",")
    }

    fn is_second_list(&self) -> bool {
        self.form.has("anyway") && self.form.has("listed") && !self.bookings.is_empty()
    }

    fn drops_block(&self) -> bool {
        self.bookings.is_empty() || (self.form.has("anyway") && self.form.has("force"))
    }

    fn why(&self, booking: &Stranded) -> String {
        let key = match booking.reason {
            Strand::Closed => "settings-strand-closed",
            Strand::AreaGone => "settings-strand-area",
            Strand::AccessGone => "settings-strand-access",
            Strand::TableGone => "settings-strand-table",
            Strand::NoTable => "settings-strand-no-table",
        };
        self.form.locale.say(key).into()
    }
}
