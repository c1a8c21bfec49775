//! SevenRooms' venues.

use maitre_booking::VenueView;
use maitre_engine::{Country, Currency, Degrees, Line, Name, Slug, Text};
use maitre_runtime::{Result, VenueRef};
use serde::Serialize;

use super::responses::Data;
use crate::dialects::{paging::PagingRules, partner::Partner};

const PAGING: PagingRules =
    PagingRules { start_field: "cursor", usual_limit: 100, largest_limit: 400 };

/// Unlike in other lists, the cursor is beside the data.
#[derive(Serialize)]
pub(super) struct VenuePage {
    data: Vec<Venue>,
    limit: usize,
    cursor: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct Venue {
    id: String,
    name: Name,
    venue_url_key: Slug,
    address: Option<Line<200>>,
    city: Option<Name>,
    state: Option<Name>,
    country: Option<Country>,
    phone_number: Option<Line<40>>,
    cuisine: Option<Name>,
    currency_code: Currency,
    policy: Option<Text<2000>>,
    photos: Vec<Photo>,
    neighborhood: Option<Name>,
    postal_code: Option<Line<20>>,
    integration_location_lat: Option<Degrees<90>>,
    integration_location_long: Option<Degrees<180>>,
}

#[derive(Serialize)]
struct Photo {
    large: Line<500>,
    medium: Line<500>,
    raw: Line<500>,
    small: Line<500>,
}

impl From<VenueView> for Venue {
    fn from(view: VenueView) -> Venue {
        let photo = |url: Line<500>| Photo {
            large: url.clone(),
            medium: url.clone(),
            raw: url.clone(),
            small: url,
        };
        let address = view.summary.address;
        Venue {
            id: view.summary.rid.to_string(),
            name: view.summary.name,
            venue_url_key: view.summary.id,
            address: address.street,
            city: address.city,
            state: address.region,
            country: address.country,
            phone_number: view.phone,
            cuisine: view.summary.cuisine,
            currency_code: view.currency,
            policy: view.description,
            photos: view.photos.into_iter().map(photo).collect(),
            neighborhood: address.neighborhood,
            postal_code: address.postal_code,
            integration_location_lat: address.latitude,
            integration_location_long: address.longitude,
        }
    }
}

pub(super) async fn list(partner: &mut Partner<'_>) -> Result<VenuePage> {
    let (window, rids) = (PAGING.read(&partner.query)?, partner.own_rids().await?);
    let mut data = Vec::new();
    for &rid in window.of(&rids) {
        data.push(partner.venue(VenueRef::Rid(rid)).await?.into());
    }
    Ok(VenuePage { data, limit: window.limit, cursor: window.next(rids.len()) })
}

pub(super) async fn get(partner: &mut Partner<'_>) -> Result<Data<Venue>> {
    Ok(Data { data: partner.venue(partner.venue_in_path()?).await?.into() })
}
