//! A venue's uploaded logo and photos.

use maitre_engine::{Line, Rid, Venue};
use maitre_runtime::{Actor, Code, Error, Maitre, Result, WriteContext, digest};
use maitre_store::tables::images;

use crate::venues::store_venue;

const MOST_PHOTOS: usize = 20;

/// A picture that is ready to be served.
#[derive(Clone)]
pub struct Image {
    pub content: Vec<u8>,
    pub extension: &'static str,
}

#[derive(Clone)]
pub enum ImageChange {
    SetLogo(Image),
    AddPhoto(Image),
    /// These name a picture as the venue's file does.
    MakeCover(String),
    Remove(String),
}

/// Changes the pictures in a venue's file, and deletes the uploads that it no longer names.
pub async fn change_images(
    maitre: &Maitre,
    actor: &Actor,
    rid: Rid,
    change: ImageChange,
) -> Result<()> {
    if !actor.caller.manages(rid) {
        return Err(Error::new(
            Code::Forbidden,
            "Only a manager or an owner can change the pictures.",
        ));
    }
    let work = move |ctx: &mut WriteContext| {
        let mut file = ctx.lock_own_venue(rid)?.file.clone();
        let photos = &mut file.photos.0;
        match &change {
            ImageChange::SetLogo(image) => file.logo = Some(store_image(ctx, rid, image)?),
            ImageChange::AddPhoto(_) if photos.len() >= MOST_PHOTOS => {
                return Err(Error::invalid("photos", format!("may be at most {MOST_PHOTOS}")));
            }
            ImageChange::AddPhoto(image) => {
                let path = store_image(ctx, rid, image)?;
                photos.extend((!photos.contains(&path)).then_some(path));
            }
            ImageChange::MakeCover(path) => photos.sort_by_key(|photo| **photo != **path),
            ImageChange::Remove(path) => {
                photos.retain(|photo| **photo != **path);
                file.logo.take_if(|logo| **logo == **path);
            }
        }
        for name in images::names(ctx.tx, rid)? {
            let path = path_of(rid, &name);
            if !file.photos.contains(&path) && file.logo != Some(path) {
                images::delete(ctx.tx, rid, &name)?;
            }
        }
        store_venue(ctx, Venue::new(rid, file)).map(drop)
    };
    maitre.perform(actor, "change_images", work).await
}

fn store_image(ctx: &mut WriteContext, rid: Rid, image: &Image) -> Result<Line<500>> {
    let hash = hex::encode(&digest(&[&image.content]).0[..12]);
    let name = format!("{hash}.{}", image.extension);
    images::put(ctx.tx, rid, &name, &image.content)?;
    Ok(path_of(rid, &name))
}

fn path_of(rid: Rid, name: &str) -> Line<500> {
    Line::stored(format!("/images/{rid}/{name}"))
}

pub async fn read_image(maitre: &Maitre, rid: Rid, name: String) -> Result<Vec<u8>> {
    let found = maitre.read(move |tx| images::get(tx, rid, &name)).await?;
    found.ok_or_else(|| Error::not_found("image"))
}
