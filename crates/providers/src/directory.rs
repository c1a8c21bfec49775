//! Keeps each provider's venues listed among our own.

use std::{collections::HashSet, time::Duration};

use maitre_booking::{FIRST_ASSIGNED_RID, lock_venues, store_venue};
use maitre_engine::{Address, Degrees, RemoteVenue, Rid, Slug, Venue, VenueFile};
use maitre_integrations::providers::{Listing, Provider};
use maitre_places::{Point, Town, fold, names_region, nearest_town, towns};
use maitre_runtime::{Actor, Maitre, Result, WriteContext};
use maitre_store::tables::venues;
use serde_json::{Value, json};

use crate::{errors::provider_error, settings::configured_providers};

const AT_ONCE: usize = 100;
const EVERY: Duration = Duration::from_secs(3600);

/// Deserialises `record`, with each of `fields` added unless that makes it invalid. One bad phone
/// number must not lose a venue.
fn with_what_fits<T: serde::de::DeserializeOwned>(mut record: Value, fields: &Value) -> Option<T> {
    for (name, value) in
        fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
    {
        let mut tried = record.clone();
        tried[name] = value.clone();
        record = if T::deserialize(&tried).is_ok() { tried } else { record };
    }
    T::deserialize(&record).ok()
}

/// Finds an address's town by its position, or else by its name. A position in the wrong country,
/// as when a minus sign is missing, is taken out of the address if the name gives a town.
fn town_of(address: &mut Address, country: &str) -> Option<Town> {
    let namesakes = towns(&fold(address.city.as_deref().unwrap_or_default()));
    let position = address.latitude.zip(address.longitude);
    let point = position
        .filter(|&both| both != (Degrees(0.0), Degrees(0.0)))
        .map(|(latitude, longitude)| Point::from_degrees(latitude.0, longitude.0));
    let mut nearest = None;
    if let Some(point) = point {
        if let Some(n) = namesakes.iter().position(|town| town.point.km_to(point) < 50.0) {
            return namesakes.into_iter().nth(n);
        }
        nearest = nearest_town(point);
        if nearest.as_ref().is_some_and(|town| is_in(town, country)) {
            return nearest;
        }
    }
    let Some(named) = town_by_name(namesakes, address, country) else { return nearest };
    (address.latitude, address.longitude) = (None, None);
    Some(named)
}

fn is_in(town: &Town, country: &str) -> bool {
    country.is_empty() || names_region(&fold(country), town.country, "")
}

/// The largest town of that name, unless another of a comparable size is in a different time zone.
fn town_by_name(mut towns: Vec<Town>, address: &Address, country: &str) -> Option<Town> {
    towns.retain(|town| is_in(town, country));
    towns.retain(|town| {
        town.state.is_empty()
            || address
                .region
                .as_ref()
                .is_none_or(|region| names_region(&fold(region), "US", town.state))
    });
    let largest = towns.first()?;
    let is_rival =
        |town: &Town| town.timezone != largest.timezone && town.thousands * 5 > largest.thousands;
    (!towns.iter().any(is_rival)).then(|| towns.swap_remove(0))
}

/// The venue file for a provider's listing. None if the listing has no usable name or time zone.
fn file_of(provider: &Slug, Listing { id, key, mut file }: Listing) -> Option<VenueFile> {
    let mut address: Address = with_what_fits(json!({}), &file["address"])?;
    let town = town_of(&mut address, file["address"]["country"].as_str().unwrap_or_default());
    address.country = address.country.or(town.as_ref().and_then(|town| town.country.parse().ok()));
    let zone = file["timezone"].as_str().or(town.as_ref().map(|town| town.timezone))?.to_owned();
    file["address"] = json!(address);
    let key = format!(
        "{provider}:{}",
        key.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "-")
    );
    let needed = json!({"key": key.get(..64).unwrap_or(&key), "name": file["name"], "timezone": zone, "tables": [], "shifts": []});
    let mut file: VenueFile = with_what_fits(needed, &file)?;
    file.photos.0.retain(|photo| photo.starts_with("https://"));
    Some(VenueFile { remote: Some(RemoteVenue { provider: provider.clone(), id }), ..file })
}

fn store(ctx: &mut WriteContext, files: Vec<VenueFile>) -> Result<()> {
    lock_venues(ctx)?;
    for file in files {
        let existing = venues::rid_of(ctx.tx, &file.key)?;
        let next = venues::last_rid(ctx.tx)?.map_or(0, |rid| rid.0 + 1).max(FIRST_ASSIGNED_RID);
        let rid = existing.unwrap_or(Rid(next));
        let file = VenueFile { rid: Some(rid), ..file };
        if !venues::is_listed(ctx.tx, rid)?
            || venues::get(ctx.tx, rid)?.is_none_or(|old| old.file != file)
        {
            existing.map(|rid| ctx.locked_venue(rid)).transpose()?;
            store_venue(ctx, Venue::new(rid, file))?;
        }
    }
    Ok(())
}

/// Copies a provider's directory, and returns how many venues it has. A venue that has gone is no
/// longer listed, but its bookings stay.
async fn sync_directory(maitre: &Maitre, provider: &Provider) -> Result<usize> {
    let listings = provider
        .connector
        .directory()
        .await
        .map_err(|trouble| provider_error(provider, trouble))?;
    let (count, name, mut keys) = (listings.len(), provider.name.clone(), HashSet::new());
    let read = move || {
        Ok(listings.into_iter().filter_map(|listing| file_of(&name, listing)).collect::<Vec<_>>())
    };
    let mut files = maitre.long_job(read).await?;
    files.retain(|file| keys.insert(file.key.clone()));
    if files.len() < count {
        let (provider, left_out) = (&*provider.name, count - files.len());
        tracing::warn!(
            provider,
            left_out,
            "some venues have no name, key or place that can be used"
        );
    }
    for some in files.chunks(AT_ONCE).map(<[_]>::to_vec) {
        maitre.write(Actor::system(), |ctx| store(ctx, some)).await?;
    }
    let name = provider.name.clone();
    unlist(maitre, move |provider, key| *provider == name && !keys.contains(key)).await?;
    Ok(files.len())
}

async fn unlist(maitre: &Maitre, is_gone: impl Fn(&Slug, &Slug) -> bool) -> Result<()> {
    let listed = maitre.read(venues::remote).await?;
    let gone: Vec<Rid> = listed
        .into_iter()
        .filter(|(_, provider, key)| is_gone(provider, key))
        .map(|(rid, ..)| rid)
        .collect();
    for some in gone.chunks(AT_ONCE).map(<[_]>::to_vec) {
        maitre
            .write(Actor::system(), |ctx| {
                Ok(some.into_iter().try_for_each(|rid| venues::unlist(ctx.tx, rid))?)
            })
            .await?;
    }
    Ok(())
}

/// Syncs the providers' directories for as long as the server runs. Each has its own task, so one
/// that hangs does not hold up the others.
pub async fn keep_directories(maitre: &Maitre) {
    let names: Vec<Slug> =
        configured_providers(maitre).iter().map(|provider| provider.name.clone()).collect();
    drop(unlist(maitre, |provider, _| !names.contains(provider)).await);
    let mut tasks = tokio::task::JoinSet::new();
    for n in 0..names.len() {
        let maitre = maitre.clone();
        tasks
            .spawn(async move { keep_directory(&maitre, &configured_providers(&maitre)[n]).await });
    }
    tasks.join_all().await;
}

async fn keep_directory(maitre: &Maitre, provider: &Provider) {
    let mut wait = Duration::from_secs(1);
    loop {
        wait = match sync_directory(maitre, provider).await {
            Ok(venues) => {
                tracing::info!(provider = &*provider.name, venues, "synced");
                EVERY
            }
            Err(error) => {
                error.reported("directory");
                if wait == EVERY { Duration::from_secs(2) } else { (2 * wait).min(EVERY / 12) }
            }
        };
        tokio::time::sleep(wait).await;
    }
}
