//! What guests have agreed to be sent, and in which language.

use jiff::Timestamp;
use maitre_engine::{
    ConfirmationNumber, Consent, Contact, Email, Extras, Flag, Gpid, Instant, Language, Name,
    OrBlank, Reservation, Venue,
};
use maitre_runtime::{
    Access, Audience, Command, Cursor, Effect, Error, Event, Fields, Limit, Operation, Paging,
    Query, Reader, ReservationEvent, Result, Secret, Spec, VenueRef, WriteContext,
};
use maitre_store::tables::{guests, reservations};
use maitre_text::{Locale, languages};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{service::amend::amend, views::reservation::ReservationView};

/// What a call says of these. None leaves a thing as it is.
#[derive(Clone, Copy, Default)]
pub struct MailChoices {
    pub language: Option<Language>,
    pub allows_texts: Option<Flag>,
    pub allows_marketing: Option<Flag>,
}

impl MailChoices {
    /// Records them. Each consent gets the words that the booking page has for it.
    pub fn apply(self, extras: &mut Extras, venue: &Venue, now: Timestamp) -> Result<()> {
        if self.language.is_some_and(|wanted| languages().all(|known| known != wanted)) {
            let known: Vec<_> = languages().map(|language| language.to_string()).collect();
            return Err(Error::invalid("language", format!("must be one of {}", known.join(", "))));
        }
        extras.language = self.language.or(extras.language);
        let choices = [
            (&mut extras.consents.texts, self.allows_texts, "consent-texts"),
            (&mut extras.consents.marketing, self.allows_marketing, "consent-marketing"),
        ];
        for (consent, choice, key) in choices {
            let was_given = consent.as_ref().map(|consent| consent.is_given);
            let Some(Flag(is_given)) = choice.filter(|new| was_given != Some(new.0)) else {
                continue;
            };
            let wording = Locale::of(&venue.file, extras.language).say(key);
            let wording = wording.with("restaurant", &venue.file.name).into();
            *consent = Some(Box::new(Consent { is_given, wording, at: Instant(now) }));
        }
        Ok(())
    }
}

/// Passes a booking's word on marketing to its guest's record, if that has the same email. A yes is
/// for one venue, so on a record that a group shares it only takes back an earlier no.
pub fn follow_with_guest_consent(ctx: &mut WriteContext, event: Event) -> Result<()> {
    let Event::Reservation(ReservationEvent { venue, before, after, .. }) = event else {
        return Ok(());
    };
    let (said, had_said) =
        (&after.extras.consents.marketing, before.map(|r| &r.extras.consents.marketing));
    let Some((consent, gpid)) = said.as_ref().filter(|_| had_said != Some(said)).zip(after.gpid)
    else {
        return Ok(());
    };
    let address = |contact: &Contact| contact.email.as_ref().map(Email::folded);
    let found = guests::get_without_visits(ctx.tx, gpid)?;
    let Some(mut guest) = found.filter(|guest| address(&guest.contact) == address(&after.contact))
    else {
        return Ok(());
    };
    guest.marketing_consent = match (consent.is_given, &venue.file.group) {
        (true, Some(_)) => guest.marketing_consent.filter(|&has_agreed| has_agreed),
        (is_given, _) => Some(is_given),
    };
    Ok(guests::update(ctx.tx, &guest, ctx.now)?)
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UpdateConsents {
    pub confirmation_number: ConfirmationNumber,
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
    /// Texts about this booking.
    pub allows_texts: Option<Flag>,
    /// The venue's news and offers. False also withdraws what earlier bookings allowed.
    pub allows_marketing: Option<Flag>,
}

impl Operation for UpdateConsents {
    const SPEC: Spec = Spec {
        name: "update_consents",
        description: "Record that a guest does or does not want texts, or a venue's news, even \
                      after their visit. It changes nothing else: modify_reservation does.",
        access: Access::Anyone,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"confirmation_number": 100001, "allows_marketing": false}"#,
    };
    type Output = ReservationView;
}

impl Command for UpdateConsents {
    fn run(self, ctx: &mut WriteContext) -> Result<ReservationView> {
        let (venue, before) =
            ctx.managed(self.confirmation_number, self.manage_token.0.as_ref())?;
        let (mut after, UpdateConsents { allows_texts, allows_marketing, .. }) =
            (before.clone(), self);
        let choices = MailChoices { language: None, allows_texts, allows_marketing };
        choices.apply(&mut after.extras, &venue, ctx.now)?;
        let after = amend(ctx, ctx.actor, &venue, before, after, Audience::GuestAndVenue)?;
        ReservationView::after_change(ctx, &venue, after)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListMarketingConsents {
    pub venue: VenueRef,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct MarketingConsents {
    /// A page may be short, and still have a next_cursor.
    pub guests: Vec<MarketingConsent>,
    pub next_cursor: Option<String>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct MarketingConsent {
    #[schemars(extend("x-untrusted" = true))]
    pub email: Email,
    #[schemars(extend("x-untrusted" = true))]
    pub first_name: Option<Name>,
    #[schemars(extend("x-untrusted" = true))]
    pub last_name: Option<Name>,
    pub language: Option<Language>,
    /// The booking with which it was given.
    pub confirmation_number: ConfirmationNumber,
    #[serde(flatten)]
    pub consent: Consent,
    pub gpid: Option<Gpid>,
}

impl Operation for ListMarketingConsents {
    const SPEC: Spec = Spec {
        name: "list_marketing_consents",
        description: "List the email addresses whose latest word allows a venue's news, with the \
                      wording and the time. It is not all guests: search_guests finds those.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = MarketingConsents;
}

impl Query for ListMarketingConsents {
    fn run(&self, reader: &mut Reader) -> Result<MarketingConsents> {
        let rid = reader.own_venue(&self.venue)?.rid;
        let paging = Paging { limit: self.limit, cursor: &self.cursor, fields: &Fields::default() };
        let after: String = paging.after()?.unwrap_or_default();
        let found = reader.scan(true, |tx| {
            reservations::with_marketing_choice(tx, rid, &after, paging.wanted())
        })?;
        let all: Vec<_> = found.into_iter().filter_map(MarketingConsent::of).collect();
        let addresses = all.chunk_by(|one, next| one.email.folded() == next.email.folded());
        let mut latest: Vec<_> = addresses
            .filter_map(|said| said.iter().max_by_key(|it| it.consent.at.0).cloned())
            .collect();
        let (next_cursor, mut guests) =
            (paging.cut(&mut latest, |it| it.email.folded()), Vec::new());
        for said in latest.into_iter().filter(|it| it.consent.is_given) {
            // The staff may have recorded a later no.
            let record =
                said.gpid.map(|gpid| reader.read(|tx| guests::get_without_visits(tx, gpid)));
            let is_withdrawn =
                record.transpose()?.flatten().is_some_and(|it| it.marketing_consent == Some(false));
            guests.extend((!is_withdrawn).then_some(said));
        }
        Ok(MarketingConsents { guests, next_cursor })
    }
}

impl MarketingConsent {
    fn of(
        Reservation { number, contact, extras, gpid, .. }: Reservation,
    ) -> Option<MarketingConsent> {
        Some(MarketingConsent {
            email: contact.email?,
            first_name: contact.first_name,
            last_name: contact.last_name,
            language: extras.language,
            confirmation_number: number,
            gpid,
            consent: *extras.consents.marketing?,
        })
    }
}
