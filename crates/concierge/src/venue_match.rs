//! How well a venue meets a diner's requirements. It claims only what the venue's file says.

use maitre_booking::unmet;
use maitre_engine::{Area, Extras, Invalid, Labels, Line, List, Text, Venue, Wishes, is_denial};
use maitre_language::Preferences;
use maitre_places::fold;
use maitre_reservations::serves;
use maitre_runtime::Result;
use maitre_text::Mistake;

use crate::requirements::Requirements;

/// In a booking's special request, this comes before each of the diner's own sentences.
pub(crate) const GUEST_SAID: &str = "The guest said: ";
/// And these come before the occasions, the moods and the areas that were asked for.
pub(crate) const WISH_LABELS: [&str; 3] = ["Occasion", "Would like", "Seating"];

/// Where a diner may want to sit, and what venues call it.
const AREAS: [(&str, &[&str]); 4] = [
    ("outdoor", &["outdoor", "outside", "terrace", "patio", "garden"]),
    ("bar", &["bar", "counter"]),
    ("counter", &["counter", "chefs"]),
    ("private", &["private"]),
];

fn spoken(word: &str) -> String {
    word.replace('_', " ")
}

/// Whether the venue says that it cannot meet one of the party's allergies, diets or needs.
pub(crate) fn is_ruled_out(venue: &Venue, requirements: &Requirements) -> bool {
    let wishes = &requirements.preferences;
    // Where no allergy could be read, the diner's own words are all that there is to go by.
    let said = requirements.concerns.iter().filter(|_| wishes.allergies.is_empty());
    let needs = wishes.allergies.iter().chain(&wishes.dietary).chain(&wishes.needs).chain(said);
    !unmet(venue, &needs.map(String::as_str).collect::<Vec<_>>()).is_empty()
}

/// The venue's area for a wish such as `outdoor`.
pub(crate) fn area_for(venue: &Venue, wish: &str) -> Option<Area> {
    let names = AREAS.iter().find(|(said, _)| *said == wish).map_or(&[][..], |(_, names)| names);
    let is_it = |area: &&Area| fold(area).split(' ').any(|word| names.contains(&word));
    let is_private = |area: &&Area| wish == "private" && venue.is_by_request(Some(area));
    let areas = || venue.online_areas();
    let exact = areas().find(|area| fold(area) == spoken(wish));
    exact.or_else(|| areas().find(is_it)).or_else(|| areas().find(is_private)).cloned()
}

/// Whether a party that was promised `area` gives it up by now having these wishes.
pub(crate) fn is_given_up(area: &Area, wishes: &Preferences) -> bool {
    let [(_, outdoors), ..] = AREAS;
    wishes.areas.iter().any(|wish| wish == "indoor")
        && fold(area).split(' ').any(|word| outdoors.contains(&word))
}

/// Adds what a party says later. A new wish for where to sit replaces the old one.
pub(crate) fn with_later(mut had: Extras, later: Extras) -> Result<Extras, Invalid> {
    let is_seating = |line: &&str| line.starts_with(WISH_LABELS[2]);
    if later.special_request.iter().any(|text| text.lines().any(|line| is_seating(&line))) {
        let lines = had.special_request.iter().flat_map(|text| text.lines());
        let kept: Vec<_> = lines.filter(|line| !is_seating(line)).collect();
        had.special_request = kept.join("\n").parse().ok();
    }
    had.with_all(later)
}

/// The venue's opt-in areas that a diner can ask for in words.
pub(crate) fn opt_in_areas(venue: &Venue) -> Vec<Area> {
    let mut areas = Vec::new();
    for area in AREAS.iter().filter_map(|(wish, _)| area_for(venue, wish)) {
        areas.extend((venue.is_opt_in(&area) && !areas.contains(&area)).then_some(area));
    }
    areas
}

/// Returns the reasons why a venue matches, and the caveats: what was asked for but is not known to
/// be so. `has_area` says that a table is free in the area that was asked for.
pub(crate) fn reasons_and_caveats(
    venue: &Venue,
    wishes: &Preferences,
    party: u16,
    has_area: bool,
) -> (Vec<String>, Vec<String>) {
    let (file, mut fit, mut caveats) = (&venue.file, Vec::new(), Vec::new());
    let tags: Vec<String> = file.tags.iter().map(|tag| fold(Wishes::tag(tag))).collect();
    let cuisine = fold(file.cuisine.as_deref().unwrap_or_default());
    let kitchen = format!(
        " {cuisine} {}",
        tags.iter().filter(|tag| !is_denial(tag)).cloned().collect::<Vec<_>>().join(" ")
    );
    match wishes.cuisines.iter().find(|wanted| serves(&kitchen, wanted)) {
        Some(wanted) => fit.push(format!("Cuisine: {}", spoken(wanted))),
        None if wishes.cuisines.is_empty() => {}
        None => caveats
            .push(format!("Not known to serve {} food", spoken(&wishes.cuisines.join(" or ")))),
    }
    let is_vegan = cuisine == "vegan" || tags.iter().any(|tag| tag == "vegan");
    for wish in
        wishes.dietary.iter().chain(&wishes.needs).chain(&wishes.moods).map(|wish| spoken(wish))
    {
        let is_known = tags.contains(&wish)
            || cuisine == wish
            || (wish == "vegetarian" && is_vegan)
            || (wish == "wheelchair" && venue.has_accessible_table());
        if is_known {
            fit.push(format!("Listed: {wish}"))
        } else {
            caveats.push(format!("Not known: {wish}"))
        }
    }
    let unverified = |allergy: &String| {
        format!(
            "Not known to be safe for an allergy to {}. The restaurant will be told",
            spoken(allergy)
        )
    };
    caveats.extend(wishes.allergies.iter().map(unverified));
    if let Some(area) = wishes.areas.first().map(|area| spoken(area)) {
        if has_area {
            fit.push(format!("Seating: {area}"))
        } else {
            caveats.push(format!("Not promised: {area} seating"))
        }
    }
    match (budget(wishes, party), file.price_per_person.map(|price| price.rounded_up())) {
        (Some(most), Some(price)) if price <= most => fit.push("Within your budget".into()),
        (Some(_), Some(_)) => caveats.push("Above your budget".into()),
        (Some(_), None) => caveats.push("Not known: its prices".into()),
        (None, _) => {}
    }
    (fit, caveats)
}

/// The budget for one person, in major units.
pub(crate) fn budget(wishes: &Preferences, party: u16) -> Option<i64> {
    let budget = wishes.budget.as_ref()?;
    budget.per_person.or(budget.total.map(|total| total / u32::from(party))).map(i64::from)
}

/// The allergies, diets, needs and notes that go to the restaurant with the booking.
pub(crate) fn extras(
    Requirements { preferences: wishes, concerns, notes, .. }: &Requirements,
) -> Result<Extras, Mistake> {
    let labels = |words: &[String]| -> Labels {
        List(words.iter().filter_map(|word| word.parse::<Line<100>>().ok()).collect())
    };
    let said = concerns.iter().chain(notes).map(|words| format!("{GUEST_SAID}{words}"));
    let wished = WISH_LABELS.iter().zip([&wishes.occasions, &wishes.moods, &wishes.areas]);
    let wished = wished.filter(|(_, words)| !words.is_empty());
    let wished = wished.map(|(label, words)| format!("{label}: {}.", spoken(&words.join(", "))));
    let request = said.chain(wished).collect::<Vec<_>>().join("\n");
    let request = request.parse::<Text<2000>>().map_err(|_| {
        Mistake::new("content", "says more of health than a booking can hold: put it briefly")
    })?;
    let extras = Extras::default().with(Extras {
        special_request: Some(request).filter(|text| !text.is_empty()),
        allergies: labels(&wishes.allergies),
        dietary: labels(&wishes.dietary),
        needs: labels(&wishes.needs),
        ..Extras::default()
    });
    Ok(extras?)
}
