//! Set menus and special days, as a diner sees them.

use maitre_engine::{Day, LocalTime, Menu, Money, Name, SpecialDay, Text, Venue};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Menu")]
pub struct MenuView {
    #[schemars(extend("x-untrusted" = true))]
    pub name: Name,
    #[schemars(extend("x-untrusted" = true))]
    pub description: Option<Text<2000>>,
    /// These four are for each guest.
    pub price: Money,
    pub service: Money,
    pub tax: Money,
    pub total: Money,
    /// It is paid by card on booking, and not at the venue.
    pub prepaid: bool,
    /// Cancelling never brings a refund.
    pub final_sale: bool,
}

impl MenuView {
    pub fn new(menu: &Menu, venue: &Venue) -> MenuView {
        let each = menu.item_price(venue.currency());
        MenuView {
            name: menu.name.clone(),
            description: menu.description.clone(),
            price: each.price,
            service: each.service,
            tax: each.tax,
            total: each.total(),
            prepaid: menu.is_prepaid(),
            final_sale: menu.is_prepaid() && menu.is_final_sale(&venue.file),
        }
    }

    pub fn at(venue: &Venue, at: LocalTime) -> Option<MenuView> {
        venue.menu_at(at).map(|menu| MenuView::new(menu, venue))
    }

    /// The menus of a day's shifts, each once.
    pub fn on(venue: &Venue, day: Day) -> Vec<MenuView> {
        let mut menus = Vec::new();
        for menu in venue.file.shifts_on(day).filter_map(|shift| shift.menu.as_ref()) {
            let view = MenuView::new(menu, venue);
            if !menus.contains(&view) {
                menus.push(view);
            }
        }
        menus
    }
}

/// A special day that has a name or a menu.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Event")]
pub struct EventView {
    pub date: Day,
    #[schemars(extend("x-untrusted" = true))]
    pub name: Name,
    #[schemars(extend("x-untrusted" = true))]
    pub description: Option<Text<2000>>,
    /// When it can first be booked, on the venue's clock.
    pub on_sale_at: LocalTime,
    pub menus: Vec<MenuView>,
}

impl EventView {
    pub fn on(venue: &Venue, day: Day) -> Option<EventView> {
        EventView::new(venue, venue.file.special_day(day)?)
    }

    /// The nearest `most` from a day on.
    pub fn upcoming(venue: &Venue, from: Day, most: usize) -> Vec<EventView> {
        let mut days: Vec<_> =
            venue.file.special_days.iter().filter(|it| from <= it.date).collect();
        days.sort_by_key(|special| special.date);
        days.into_iter().filter_map(|special| EventView::new(venue, special)).take(most).collect()
    }

    fn new(venue: &Venue, special: &SpecialDay) -> Option<EventView> {
        venue.file.shifts_on(special.date).next()?;
        let menus = MenuView::on(venue, special.date);
        Some(EventView {
            date: special.date,
            name: special.name.clone().or_else(|| Some(menus.first()?.name.clone()))?,
            description: special.description.clone(),
            on_sale_at: venue.release_of(special.date),
            menus,
        })
    }
}
