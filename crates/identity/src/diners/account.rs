//! What a diner's account page shows: their coming bookings, and the agents that are connected.

use std::sync::Arc;

use maitre_engine::{DinerId, Email, LocalTime, Name, PartySize, Phone, Venue};
use maitre_runtime::{Result, Subject, WriteContext, id_of_diner};
use maitre_store::{
    DinerFilter,
    tables::{connections, links, reservations},
};

use crate::sign_ins::ConnectedAgent;

const MOST_BOOKINGS: usize = 50;

#[derive(Clone, Debug)]
pub struct Account {
    /// Soonest first.
    pub bookings: Vec<AccountBooking>,
    pub agents: Vec<ConnectedAgent>,
}

#[derive(Clone, Debug)]
pub struct AccountBooking {
    pub venue: Name,
    pub at: LocalTime,
    /// The venue, for its way of writing times.
    pub settings: Arc<Venue>,
    pub party: PartySize,
    pub manage_url: String,
}

pub(super) fn read_account(
    ctx: &mut WriteContext,
    diner: DinerId,
    (email, phone): (Option<&Email>, Option<&Phone>),
) -> Result<Account> {
    let (maker, days) = (id_of_diner(diner), DinerFilter::days_to_come(ctx.now));
    let phone = phone.map(|phone| (phone, days.0));
    let filter =
        DinerFilter { maker: Some(&maker), email, phone, expected: Some(days), after: None };
    let mut bookings = Vec::new();
    for r in reservations::of_diner(ctx.tx, &filter, MOST_BOOKINGS)? {
        let (venue, subject) = (ctx.read_venue(r.rid)?, Subject::Reservation(r.number));
        if !r.is_past(&venue, ctx.now) {
            // Like a mailed link, it stops working if the booking's address is corrected.
            let token = ctx.secret("manage_");
            links::insert_mailed(ctx.tx, &subject.to_string(), &token.digest(), ctx.now)?;
            let manage_url = ctx.core.url(&subject.path(&token));
            bookings.push(AccountBooking {
                venue: venue.file.name.clone(),
                settings: venue,
                at: r.sitting.at,
                party: r.sitting.party,
                manage_url,
            });
        }
    }
    let own = connections::list(ctx.tx, diner)?.into_iter().filter(|it| it.agent.keys.is_none());
    let agents = own.map(|it| ConnectedAgent::new(it.agent, it.id, it.created_at)).collect();
    Ok(Account { bookings, agents })
}
