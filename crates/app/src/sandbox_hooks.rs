//! What a sandbox needs that no caller may do: see every record, and make a hold expire. These
//! reads are not audited, so they cannot change what happens next.

use jiff::Timestamp;
use maitre_booking::{BlockView, EnquiryView, GuestView, MessageView, ReservationView};
use maitre_engine::{
    Contact, Day, Digest, Diner, DinerId, Email, EntryId, Hold, HoldId, Instant, LocalTime,
    PartySize, Preferences, Rid, Slug, Venue, VenueFile,
};
use maitre_identity::KeyView;
use maitre_notify::DeliveryView;
use maitre_runtime::{Actor, Caller, Error, Maitre, Result, WriteContext};
use maitre_store::{
    DeliveryFilter, DeliveryState, GuestFilter, Image, ReservationFilter, ReservationOrder, Tx,
    VenueFilter,
    tables::{
        blocks, checkouts, diners, enquiries, guests, holds, keys, members, messages, outbox,
        reservations, venues,
    },
};
use schemars::JsonSchema;
use serde::Serialize;

const ALL: usize = i32::MAX as usize;

/// Records as a host sees them, each list in order of id.
#[derive(Default, Serialize, JsonSchema)]
pub struct Inventory {
    venues: Vec<VenueFile>,
    reservations: Vec<ReservationView>,
    guests: Vec<GuestView>,
    messages: Vec<MessageView>,
    enquiries: Vec<EnquiryView>,
    blocks: Vec<BlockView>,
    holds: Vec<HeldTable>,
    members: Vec<Member>,
    diners: Vec<Profile>,
    keys: Vec<KeyView>,
}

#[derive(Serialize, JsonSchema)]
struct HeldTable {
    id: HoldId,
    rid: Rid,
    date_time: LocalTime,
    party_size: PartySize,
    expires_at: Instant,
}

#[derive(Serialize, JsonSchema)]
struct Member {
    id: String,
    rid: Rid,
    email: Email,
    membership: Slug,
}

#[derive(Serialize, JsonSchema)]
struct Profile {
    id: DinerId,
    #[serde(flatten)]
    contact: Contact,
    #[serde(flatten)]
    preferences: Preferences,
}

impl Inventory {
    fn add(
        &mut self,
        tx: &mut Tx,
        venue: Venue,
        from_day: Option<Day>,
        now: Timestamp,
    ) -> Result<()> {
        let (rid, host) = (venue.rid, Caller::operator());
        let (filter, order) =
            (ReservationFilter { from_day, ..Default::default() }, ReservationOrder::ByTime(None));
        let mut found = reservations::list(tx, rid, &filter, order, ALL)?;
        found.sort_by_key(|reservation| reservation.number);
        self.reservations
            .extend(found.into_iter().map(|r| ReservationView::new(r, &venue, &host, now)));
        self.messages.extend(
            messages::list(tx, rid, &Default::default(), ALL)?.into_iter().rev().map(Into::into),
        );
        let enquiries = enquiries::list(tx, rid, &Default::default(), ALL)?.into_iter();
        self.enquiries.extend(enquiries.map(|enquiry| EnquiryView::new(enquiry, &venue, now)));
        let today = venue.today(now);
        self.blocks.extend(
            blocks::list(tx, rid, from_day.unwrap_or(today.plus(-36_500))..=today.plus(73_000))?
                .into_iter()
                .map(Into::into),
        );
        self.holds.extend(holds::live(tx, rid, now)?.into_iter().map(
            |Hold { id, sitting, expires_at, .. }| HeldTable {
                id,
                rid,
                date_time: sitting.at,
                party_size: sitting.party,
                expires_at: Instant(expires_at),
            },
        ));
        self.members.extend(members::list(tx, rid, None, ALL)?.into_iter().map(
            |(email, membership)| Member {
                id: format!("{rid} {membership} {email}"),
                rid,
                email,
                membership,
            },
        ));
        self.venues.push(venue.file);
        Ok(())
    }
}

/// One consistent picture of these venues, or with none named, of all.
pub async fn inventory(
    maitre: &Maitre,
    keys: Vec<Slug>,
    from_day: Option<Day>,
) -> Result<Inventory> {
    let now = maitre.now();
    let take = move |tx: &mut Tx| -> Result<_> {
        let rid = |key: &Slug| {
            venues::rid_of(tx, key)?.ok_or_else(|| Error::not_found(&format!("venue as {key}")))
        };
        let named: Vec<Rid> = keys.iter().map(rid).collect::<Result<_>>()?;
        let (among, mut inventory) =
            (Some(&named[..]).filter(|named| !named.is_empty()), Inventory::default());
        for rid in venues::find(tx, &VenueFilter { among, ..Default::default() }, ALL)? {
            if let Some(venue) = venues::get(tx, rid)? {
                inventory.add(tx, venue, from_day, now)?;
            }
        }
        let guests = guests::list(tx, &GuestFilter { seen_by: among, ..Default::default() }, ALL)?;
        inventory.guests = guests.into_iter().map(Into::into).collect();
        inventory.keys = keys::list(tx)?.into_iter().map(|key| KeyView::new(key, None)).collect();
        let profile = |diner: Diner| Profile {
            id: diner.id,
            contact: diner.contact(),
            preferences: diner.preferences,
        };
        inventory.diners = diners::list(tx)?.into_iter().map(profile).collect();
        Ok(inventory)
    };
    maitre.read(take).await
}

/// The local mailbox, oldest first.
pub async fn local_mailbox(maitre: &Maitre) -> Result<impl Serialize + use<>> {
    let kept = DeliveryFilter { state: Some(DeliveryState::Kept), ..Default::default() };
    let found = maitre.read(move |tx| outbox::list(tx, &kept, ALL)).await?;
    Ok(found.into_iter().rev().map(DeliveryView::from).collect::<Vec<_>>())
}

/// When the clock will next expire a hold or send something.
pub async fn next_due(maitre: &Maitre) -> Result<Option<Timestamp>> {
    let now = maitre.now();
    let next = move |tx: &mut Tx| -> Result<_> {
        Ok(outbox::next_due(tx, now)?.into_iter().chain(checkouts::next_deadline(tx, now)?).min())
    };
    maitre.read(next).await
}

/// Makes the hold with this hash expire now. False if there is no such live hold.
pub async fn lapse_hold(maitre: &Maitre, name: Digest) -> Result<bool> {
    let lapse = move |ctx: &mut WriteContext| {
        let Some(hold) = holds::get(ctx.tx, &name)?.filter(|hold| hold.is_live(ctx.now)) else {
            return Ok(false);
        };
        ctx.lock_own_venue(hold.rid)?;
        holds::set_expiry(ctx.tx, hold.id, ctx.now)?;
        ctx.set_entry(hold.rid, hold.sitting.day, EntryId::Hold(hold.id), None).map(|()| true)
    };
    maitre.write(Actor::system(), lapse).await
}

/// A copy of the whole store. See [`maitre_store::Store::image`].
pub async fn store_image(maitre: &Maitre) -> Result<Image> {
    maitre.blocking(|core| Ok(core.store.image()?)).await
}
