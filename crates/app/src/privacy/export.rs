//! Finding and exporting all that is stored about one guest. Erasure finds the same records.

use std::collections::{BTreeMap, BTreeSet};

use maitre_booking::{EnquiryView, GuestView, MessageView, ReservationView, inputs};
use maitre_engine::{
    ConfirmationNumber, Contact, Digest, Email, FullName, Gpid, Instant, Line, Name, Phone,
    Preferences, Reservation, Rid, Slug, Venue,
};
use maitre_notify::DeliveryView;
use maitre_runtime::{
    Access, Caller, Code, Effect, Error, Operation, Params, Query, Reader, Result, Spec,
};
use maitre_store::{
    AuditFilter, Delivery, DeliveryFilter, GuestFilter, PersonQuery, Traces, Tx,
    tables::{
        audit, conversations, diners, enquiries, guests, messages, outbox, reservations, traces,
        venues,
    },
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExportGuest {
    /// A guest of one venue or group.
    pub gpid: Option<Gpid>,
    /// For an admin, in place of gpid: every venue's records, and the diner's account.
    pub email: Option<Email>,
    /// For an admin, in place of gpid. It starts with +.
    pub phone: Option<Line<40>>,
    /// With last_name, says who is meant if several people use that email or phone.
    pub first_name: Option<Name>,
    pub last_name: Option<Name>,
}

/// How many records one statement reads.
const READ_AT_ONCE: usize = 512;

/// A person's records, all of which the caller may see.
pub(super) struct Found {
    pub traces: Traces,
    /// Those of `traces`, in order.
    pub reservations: Vec<Reservation>,
    /// The venues of `reservations`.
    pub venues: BTreeMap<Rid, Venue>,
}

/// Reads reservations, and refuses if the caller does not host them all.
pub(super) fn hosted_reservations(
    tx: &mut Tx,
    caller: &Caller,
    numbers: &[ConfirmationNumber],
) -> Result<Vec<Reservation>> {
    let mut found = Vec::new();
    for numbers in numbers.chunks(READ_AT_ONCE) {
        found.extend(reservations::numbered(tx, numbers)?);
    }
    if found.iter().any(|r| !caller.hosts(r.rid)) {
        let message =
            "The guest has bookings at another venue of the group, which this key does not cover.";
        return Err(Error::new(Code::Forbidden, message));
    }
    Ok(found)
}

fn venue(tx: &mut Tx, rid: Rid) -> Result<Venue> {
    venues::get(tx, rid)?.ok_or_else(|| Error::not_found("venue"))
}

impl ExportGuest {
    pub(super) fn find(&self, tx: &mut Tx, caller: &Caller) -> Result<Found> {
        let phone = self.phone.as_ref().map(|phone| Phone::read(phone, None)).transpose();
        let phone = phone.map_err(|problem| Error::invalid("phone", problem))?;
        let sought = match (self.gpid, self.email.is_some() || phone.is_some()) {
            (Some(_), true) => {
                return Err(Error::invalid("gpid", "goes in place of email and phone"));
            }
            (None, true) if caller.is_admin() => {
                let name = FullName::new(self.first_name.as_ref(), self.last_name.as_ref());
                let name = Some(name).filter(|name| *name != FullName::default());
                PersonQuery { email: self.email.clone(), phone, name, ..PersonQuery::default() }
            }
            (None, true) => {
                return Err(Error::new(Code::Forbidden, "Only an admin may go by email or phone."));
            }
            (gpid, false) => {
                let gpid = Some(inputs::required(gpid, "gpid")?);
                let filter = GuestFilter { gpid, seen_by: caller.venues(), ..Default::default() };
                guests::list(tx, &filter, 1)?.pop().ok_or_else(|| Error::not_found("guest"))?;
                PersonQuery { gpid, ..PersonQuery::default() }
            }
        };
        let traces = traces::find(tx, &sought)?;
        if sought.name.is_none() && !traces.sharers.is_empty() {
            let names: Vec<&str> = traces.sharers.iter().map(|name| &**name).take(10).collect();
            let problem =
                format!("is required, since several people use this: {}", names.join(", "));
            return Err(Error::invalid("last_name", problem)
                .hint("Send that person's first and last name too, or go by their gpid."));
        }
        let reservations = hosted_reservations(tx, caller, &traces.reservations)?;
        let rids: BTreeSet<Rid> = reservations.iter().map(|r| r.rid).collect();
        let venues =
            rids.into_iter().map(|rid| Ok((rid, venue(tx, rid)?))).collect::<Result<_>>()?;
        Ok(Found { traces, reservations, venues })
    }
}

#[derive(Clone, Default, Serialize, JsonSchema)]
pub struct Dossier {
    pub guests: Vec<GuestView>,
    pub reservations: Vec<ReservationView>,
    pub messages: Vec<MessageView>,
    pub enquiries: Vec<EnquiryView>,
    pub memberships: Vec<(Rid, Slug)>,
    /// The diner's account, if there is one.
    pub profile: Option<(Contact, Preferences)>,
    /// What the concierge has stored.
    #[schemars(extend("x-untrusted" = true))]
    pub conversations: Vec<Params>,
    /// Mail, texts and webhook events, without their links.
    pub deliveries: Vec<DeliveryView>,
    /// When each operation touched one of these records.
    pub audit: Vec<(Instant, String)>,
}

impl Operation for ExportGuest {
    const SPEC: Spec = Spec {
        name: "export_guest",
        description: "Gather all that is stored about one guest, when they ask for their data. For \
                      everyday reading, use get_guest.",
        access: Access::Manager,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"gpid": "gp_1"}"#,
    };
    type Output = Dossier;
}

impl Query for ExportGuest {
    fn run(&self, reader: &mut Reader) -> Result<Dossier> {
        reader.audit.subject = self.gpid.map(|gpid| gpid.to_string());
        let all = reader.scan(true, |tx| self.gather(tx, reader))?;
        let guest =
            self.gpid.map(|gpid| reader.read(|tx| guests::get(tx, gpid))).transpose()?.flatten();
        reader.audit.rid = guest.map(|guest| guest.home);
        Ok(all)
    }
}

impl ExportGuest {
    fn gather(&self, tx: &mut Tx, reader: &Reader) -> Result<Dossier> {
        let Found { traces, reservations, venues } = self.find(tx, reader.caller)?;
        let mut all = Dossier::default();
        for &gpid in &traces.guests {
            all.guests.extend(guests::get(tx, gpid)?.map(GuestView::from));
        }
        for numbers in traces.reservations.chunks(READ_AT_ONCE) {
            all.messages
                .extend(messages::of_reservations(tx, numbers)?.into_iter().map(Into::into));
        }
        let view = |r: Reservation| {
            let venue = venues.get(&r.rid)?;
            Some(ReservationView::new(r, venue, reader.caller, reader.now))
        };
        all.reservations = reservations.into_iter().filter_map(view).collect();
        for &id in &traces.enquiries {
            let Some(enquiry) = enquiries::get(tx, id)? else { continue };
            let venue = venue(tx, enquiry.rid)?;
            all.enquiries.push(EnquiryView::new(enquiry, &venue, reader.now));
        }
        all.memberships =
            traces.memberships.iter().map(|(_, rid, id)| (*rid, id.clone())).collect();
        let diner = traces.diners.first().map(|&id| diners::get(tx, id)).transpose()?.flatten();
        all.profile = diner.map(|diner| (diner.contact(), diner.preferences));
        for digest in traces.conversations.iter().filter_map(|digest| digest[..].try_into().ok()) {
            let stored = conversations::get(tx, &Digest(digest))?
                .and_then(|json| serde_json::from_str(&json).ok());
            all.conversations.extend(stored.map(|mut talk: Params| {
                talk.retain(|name, _| {
                    ["diner", "wants", "unread", "status", "created_at"].contains(&&**name)
                });
                talk
            }));
        }
        for ids in traces.deliveries(tx)?.chunks(READ_AT_ONCE) {
            let filter = DeliveryFilter { among: Some(ids), ..Default::default() };
            let bare = |delivery| Delivery { payload: String::new(), ..delivery };
            let found = outbox::list(tx, &filter, READ_AT_ONCE)?.into_iter().rev();
            all.deliveries.extend(found.map(bare).map(DeliveryView::from));
        }
        for ids in traces.audit_entries(tx)?.chunks(READ_AT_ONCE) {
            let filter = AuditFilter { ids: Some(ids), ..Default::default() };
            let found = audit::list(tx, &filter, READ_AT_ONCE)?.into_iter().rev();
            all.audit.extend(found.map(|(_, entry)| (Instant(entry.at), entry.operation.into())));
        }
        Ok(all)
    }
}
