//! Keeps each provider's venues listed among our own.

use std::{collections::HashSet, time::Duration};

use maitre_booking::{FIRST_ASSIGNED_RID, lock_venues, store_venue};
use maitre_engine::{Rid, Slug, Venue, VenueFile};
use maitre_integrations::providers::Provider;
use maitre_runtime::{Actor, Maitre, Result, WriteContext};
use maitre_store::tables::venues;

use crate::{errors::provider_error, settings::configured_providers, venue_file::venue_file_of};

const VENUES_PER_WRITE: usize = 100;
const SYNC_EVERY: Duration = Duration::from_secs(3600);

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
                SYNC_EVERY
            }
            Err(error) => {
                error.reported("directory");
                if wait == SYNC_EVERY {
                    Duration::from_secs(2)
                } else {
                    (2 * wait).min(SYNC_EVERY / 12)
                }
            }
        };
        tokio::time::sleep(wait).await;
    }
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
        Ok(listings
            .into_iter()
            .filter_map(|listing| venue_file_of(&name, listing))
            .collect::<Vec<_>>())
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
    for some in files.chunks(VENUES_PER_WRITE).map(<[_]>::to_vec) {
        maitre.write(Actor::system(), |ctx| store_venues(ctx, some)).await?;
    }
    let name = provider.name.clone();
    unlist(maitre, move |provider, key| *provider == name && !keys.contains(key)).await?;
    Ok(files.len())
}

fn store_venues(ctx: &mut WriteContext, files: Vec<VenueFile>) -> Result<()> {
    lock_venues(ctx)?;
    for file in files {
        let existing = venues::rid_of(ctx.tx, &file.key)?;
        let next = venues::last_rid(ctx.tx)?.map_or(0, |rid| rid.0 + 1).max(FIRST_ASSIGNED_RID);
        let rid = existing.unwrap_or(Rid(next));
        let file = VenueFile { rid: Some(rid), ..file };
        if !venues::is_listed(ctx.tx, rid)?
            || venues::get(ctx.tx, rid)?.is_none_or(|old| old.file != file)
        {
            existing.map(|rid| ctx.lock_any_venue(rid)).transpose()?;
            store_venue(ctx, Venue::new(rid, file))?;
        }
    }
    Ok(())
}

async fn unlist(maitre: &Maitre, is_gone: impl Fn(&Slug, &Slug) -> bool) -> Result<()> {
    let listed = maitre.read(venues::remote).await?;
    let gone: Vec<Rid> = listed
        .into_iter()
        .filter(|(_, provider, key)| is_gone(provider, key))
        .map(|(rid, ..)| rid)
        .collect();
    for some in gone.chunks(VENUES_PER_WRITE).map(<[_]>::to_vec) {
        maitre
            .write(Actor::system(), |ctx| {
                Ok(some.into_iter().try_for_each(|rid| venues::unlist(ctx.tx, rid))?)
            })
            .await?;
    }
    Ok(())
}
