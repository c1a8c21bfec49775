//! The manage page's form for changing a booking.

use askama::{Template, filters::HtmlSafe};
use maitre_booking::ReservationView;
use maitre_engine::{Area, LocalTime, Money, Venue};
use maitre_reservations::{GetReservation, ModifyReservation};
use maitre_runtime::{Params, Result};
use maitre_text::{Locale, languages};
use serde_json::{Value, json};

use super::party_form::{self, ALLERGIES, ANSWER, DIETARY, NEEDS, PartyForm, UPGRADE};
use crate::pages::{Form, assets, wording::capitalised};

/// A button that offers another time or area sends it in this field.
const INSTEAD: &str = "instead";

#[derive(Template)]
#[template(path = "guest/change.html")]
pub(super) struct ChangeForm<'a> {
    pub t: Locale,
    pub booking: &'a ReservationView,
    pub venue: &'a Venue,
    pub form: &'a Form,
    pub party_form: PartyForm<'a>,
    /// The manage page's address.
    pub here: String,
    /// The venue's cut-off has passed, so the time, the size and the upgrades stay as they are.
    pub is_cut_off: bool,
}

impl HtmlSafe for ChangeForm<'_> {}

impl ChangeForm<'_> {
    fn is_refused(&self) -> bool {
        self.form.problem.is_some() && self.form.get("action") == "change"
    }

    /// Set if the change that was just sent is a late one, whose fee the guest must now accept.
    fn late_fee(&self) -> Option<Money> {
        self.form.problem.as_ref()?.details.fee
    }

    /// What the guest could have in place of a table that was refused: a button's value, and its words.
    fn alternatives(&self) -> Vec<(String, String)> {
        let details = self.form.problem.as_ref().map(|error| &error.details);
        let Some(details) = details.filter(|it| it.no_table.is_some()) else { return Vec::new() };
        let time = |at: &LocalTime| (format!("date_time {at}"), self.t.short_date_time(at));
        let area = |area: &Area| (format!("area {area}"), capitalised(area));
        let any_area =
            self.form.has("area").then(|| ("area ".into(), self.t.say("any-table").into()));
        let areas = details
            .opt_in_areas
            .iter()
            .filter(|area| !self.venue.is_by_request(Some(area)))
            .map(area);
        any_area
            .into_iter()
            .chain(areas)
            .chain(details.alternatives.iter().flatten().map(time))
            .collect()
    }

    fn areas(&self) -> Vec<(String, String)> {
        let open = self.venue.online_areas().filter(|area| !self.venue.is_by_request(Some(area)));
        let mut areas: Vec<&Area> = open.collect();
        areas.extend(self.booking.area.as_ref().filter(|own| !areas.contains(own)));
        let areas = areas.into_iter().map(|area| (area.to_string(), capitalised(area)));
        [(String::new(), self.t.say("any-table").into())].into_iter().chain(areas).collect()
    }
}

/// Each language that guests can be written to in, by its own name.
pub(in crate::pages) fn language_choices() -> Vec<(String, String)> {
    languages()
        .map(|it| (it.to_string(), Locale::without_venue(Some(it)).say("language-name").into()))
        .collect()
}

/// What the form shows until the guest edits it.
pub(super) fn fields_of(booking: &ReservationView, venue: &Venue) -> Value {
    let (contact, at, consents) = (&booking.contact, booking.date_time, &booking.extras.consents);
    let fields = [
        ("first_name", json!(contact.first_name)),
        ("last_name", json!(contact.last_name)),
        ("email", json!(contact.email)),
        ("phone", json!(contact.phone)),
        ("date_time", json!(format!("{}T{}", at.date(), at.clock()))),
        ("party_size", json!(booking.party_size)),
        ("area", json!(booking.area)),
        ("language", json!(Locale::of(&venue.file, booking.extras.language).language())),
        ("allows_texts", json!(consents.allows_texts())),
        ("allows_marketing", json!(consents.allows_marketing())),
    ];
    let fields = fields.into_iter().map(|(name, value)| (name.to_owned(), value));
    Params::from_iter(fields.chain(party_form::fields_of(&booking.extras, venue))).into()
}

/// The form, with the time or the area of any alternative that was tapped.
pub(super) fn with_alternative(form: Form) -> Form {
    match form.get(INSTEAD).split_once(' ') {
        Some((field @ ("date_time" | "area"), value)) => form.clone().with(field, value),
        _ => form,
    }
}

/// Only what was edited is sent. If no count was, upgrades that each guest has follow the party's size.
pub(super) fn read(form: &Form, venue: &Venue, link: GetReservation) -> Result<ModifyReservation> {
    Ok(ModifyReservation {
        manage_token: link.manage_token,
        date_time: form.edited("date_time")?,
        party_size: form.edited("party_size")?,
        area: form.edited_text("area")?,
        upgrades: form.changes_under(UPGRADE).then(|| party_form::upgrades(form)).transpose()?,
        answers: form
            .changes_under(ANSWER)
            .then(|| party_form::answers(form, venue))
            .transpose()?,
        allergies: ALLERGIES.edited(form)?,
        dietary: DIETARY.edited(form)?,
        needs: NEEDS.edited(form)?,
        special_request: form.edited_text("special_request")?,
        accept_fee: form.optional("accept_fee")?,
        expected_revision: form.optional("expected_revision")?,
        ..form.contact_edits(link.confirmation_number)?
    })
}
