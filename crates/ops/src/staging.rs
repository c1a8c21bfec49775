//! What a sandbox needs that no caller may do: stand in the way of calls, see every record, and
//! tamper with a hold. Looking leaves no trace, so it cannot change what happens next.

use std::pin::Pin;

use jiff::Timestamp;
use maitre_engine::*;
use maitre_store::*;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Call, Caller, Error, Maitre, Params, Reply, Result,
    operations::{BlockView, DeliveryView, GuestView, KeyView, MessageView},
    runtime::WriteContext,
    secret::digest,
    views::{EnquiryView, ReservationView},
};

const ALL: usize = i32::MAX as usize;

/// Takes every call from every door. It passes one on with [`Maitre::call_directly`].
pub trait Interceptor: Send + Sync {
    fn call<'a>(
        &'a self,
        maitre: &'a Maitre,
        call: Call,
        params: Params,
    ) -> Pin<Box<dyn Future<Output = Result<Reply>> + Send + 'a>>;
}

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
        let mut found = tx.reservations(rid, &filter, order, ALL)?;
        found.sort_by_key(|reservation| reservation.number);
        self.reservations
            .extend(found.into_iter().map(|r| ReservationView::new(r, &venue, &host, now)));
        self.messages
            .extend(tx.messages(rid, &Default::default(), ALL)?.into_iter().rev().map(Into::into));
        let enquiries = tx.enquiries(rid, &Default::default(), ALL)?.into_iter();
        self.enquiries.extend(enquiries.map(|enquiry| EnquiryView::new(enquiry, &venue, now)));
        let today = venue.today(now);
        self.blocks.extend(
            tx.blocks(rid, from_day.unwrap_or(today.plus(-36_500))..=today.plus(73_000))?
                .into_iter()
                .map(Into::into),
        );
        self.holds.extend(tx.live_holds(rid, now)?.into_iter().map(
            |Hold { id, sitting, expires_at, .. }| HeldTable {
                id,
                rid,
                date_time: sitting.at,
                party_size: sitting.party,
                expires_at: Instant(expires_at),
            },
        ));
        self.members.extend(tx.members(rid, None, ALL)?.into_iter().map(|(email, membership)| {
            Member { id: format!("{rid} {membership} {email}"), rid, email, membership }
        }));
        self.venues.push(venue.file);
        Ok(())
    }
}

impl Maitre {
    /// One consistent picture of these venues, or with none named, of all.
    pub async fn inventory(&self, keys: Vec<Slug>, from_day: Option<Day>) -> Result<Inventory> {
        let now = self.now();
        let take = move |tx: &mut Tx| {
            let rid = |key: &Slug| {
                tx.rid_of(key)?.ok_or_else(|| Error::not_found(&format!("venue as {key}")))
            };
            let named: Vec<Rid> = keys.iter().map(rid).collect::<Result<_>>()?;
            let (among, mut inventory) =
                (Some(&named[..]).filter(|named| !named.is_empty()), Inventory::default());
            for rid in tx.find_venues(&VenueFilter { among, ..Default::default() }, ALL)? {
                if let Some(venue) = tx.venue(rid)? {
                    inventory.add(tx, venue, from_day, now)?;
                }
            }
            let guests = tx.guests(&GuestFilter { seen_by: among, ..Default::default() }, ALL)?;
            inventory.guests = guests.into_iter().map(Into::into).collect();
            inventory.keys = tx.keys()?.into_iter().map(|key| KeyView::new(key, None)).collect();
            let profile = |diner: Diner| Profile {
                id: diner.id,
                contact: diner.contact(),
                preferences: diner.preferences,
            };
            inventory.diners = tx.diners()?.into_iter().map(profile).collect();
            Ok(inventory)
        };
        self.blocking(move |core| core.store.read(take)).await
    }

    /// The local mailbox, oldest first.
    pub async fn mailbox(&self) -> Result<impl Serialize + use<>> {
        let kept = DeliveryFilter { state: Some(DeliveryState::Kept), ..Default::default() };
        let found =
            self.blocking(move |core| Ok(core.store.read(|tx| tx.deliveries(&kept, ALL))?)).await?;
        Ok(found.into_iter().rev().map(DeliveryView::from).collect::<Vec<_>>())
    }

    /// When the clock will next expire a hold or send something.
    pub async fn next_due(&self) -> Result<Option<Timestamp>> {
        let now = self.now();
        self.blocking(move |core| Ok(core.store.read(|tx| tx.next_due(now))?)).await
    }

    /// Whether there was a live hold with this hash. It expires now.
    pub async fn lapse_hold(&self, name: Digest) -> Result<bool> {
        let lapse = move |ctx: &mut WriteContext| {
            let Some(hold) = ctx.tx.hold(&name)?.filter(|hold| hold.is_live(ctx.now)) else {
                return Ok(false);
            };
            ctx.lock(hold.rid)?;
            ctx.tx.expire_hold(hold.id, ctx.now)?;
            ctx.set_entry(hold.rid, hold.sitting.day, EntryId::Hold(hold.id), None).map(|()| true)
        };
        self.write(Caller::operator(), lapse).await.0
    }

    /// See [`Store::image`].
    pub async fn image(&self) -> Result<Vec<u8>> {
        self.blocking(|core| Ok(core.store.image()?)).await
    }
}

/// The hash under which a key or a hold's id is stored.
pub fn hash_secret(secret: &str) -> Digest {
    digest(&[secret.trim().as_bytes()])
}
