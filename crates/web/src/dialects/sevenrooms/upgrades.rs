//! SevenRooms' upgrades. A category's id here is its venue, a full stop and its own id.

use maitre_booking::{CategoryView, GetUpgradeCategories, GetUpgrades, UpgradeView};
use maitre_engine::{MinQuantity, Name, OrBlank, Quantity, Slug, Text};
use maitre_runtime::{Error, Result};
use serde::Serialize;

use super::responses::Data;
use crate::{dialects::partner::Partner, http::Field};

#[derive(Serialize)]
pub(super) struct Categories {
    upgrade_categories: Vec<Category>,
}

#[derive(Serialize)]
struct Category {
    id: String,
    name: Name,
    venue_id: String,
    min_quantity_type: MinQuantity,
    min_quantity_int: Option<Quantity>,
}

#[derive(Serialize)]
pub(super) struct Upgrades {
    upgrades: Vec<Upgrade>,
}

#[derive(Serialize)]
struct Upgrade {
    id: Slug,
    category_id: String,
    name: Name,
    description: Option<Text<500>>,
    /// In major units.
    price: f64,
}

/// The categories of the venue that `venue_id` names, or with none, of every venue.
pub(super) async fn categories(partner: &mut Partner<'_>) -> Result<Data<Categories>> {
    let venue_ids = match partner.query.has("venue_id") {
        true => vec![partner.query.get("venue_id").to_text()],
        false => partner.own_rids().await?.iter().map(ToString::to_string).collect(),
    };
    let mut upgrade_categories = Vec::new();
    for venue_id in venue_ids {
        let venue = Field::new("venue", &*venue_id).required()?;
        let found = partner.read(GetUpgradeCategories { venue }).await?;
        let category = |view: CategoryView| Category {
            id: format!("{venue_id}.{}", view.id),
            name: view.name,
            venue_id: venue_id.clone(),
            min_quantity_type: view.min_quantity_type,
            min_quantity_int: view.min_quantity,
        };
        upgrade_categories.extend(found.categories.into_iter().map(category));
    }
    Ok(Data { data: Categories { upgrade_categories } })
}

pub(super) async fn list(partner: &mut Partner<'_>) -> Result<Data<Upgrades>> {
    let id = partner.route.text("category").to_owned();
    let (venue, category) = id.split_once('.').ok_or_else(|| Error::not_found("category"))?;
    let read = GetUpgrades {
        venue: Field::new("venue", venue).optional()?,
        hold_id: OrBlank(None),
        category_id: Field::new("category_id", category).optional()?,
    };
    let upgrade = |view: UpgradeView| Upgrade {
        id: view.id,
        category_id: id.clone(),
        name: view.name,
        description: view.description,
        price: view.price.major(),
    };
    let upgrades = partner.read(read).await?.upgrades.into_iter().map(upgrade).collect();
    Ok(Data { data: Upgrades { upgrades } })
}
