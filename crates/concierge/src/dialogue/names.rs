//! Looks up the restaurants and the places that a message names. Words that only stood where a
//! name would are passed on instead.

use maitre_booking::EventView;
use maitre_engine::Rid;
use maitre_language::{Change, Name, NoteKind};
use maitre_places::fold;
use maitre_reservations::{FoundPlaces, keep_named};
use maitre_runtime::Result;
use maitre_store::VenueListing;

use crate::{dialogue::Dialogue, intent::Intent, wording::say};

/// A message that is no longer, and not understood, may be nothing but a name.
const LONGEST_BARE_NAME: usize = 60;

/// The venues with this very name, or failing those the ones whose names are most like it.
pub(super) fn venues_named(nearby: &[VenueListing], name: &str) -> Vec<Rid> {
    let folded = fold(name);
    let mut listings: Vec<_> =
        nearby.iter().filter(|it| it.name.trim() == folded).cloned().collect();
    if listings.is_empty() && !folded.is_empty() {
        listings = nearby.to_vec();
        if keep_named(&mut listings, name).is_none() {
            listings.clear();
        }
    }
    listings.iter().map(|listing| listing.rid).collect()
}

impl Dialogue {
    /// Fills in the intent's venues. Gives the places that the search should move to, if any.
    pub(super) async fn look_up_names(
        &mut self,
        text: &str,
        intent: &mut Intent,
        may_move: bool,
    ) -> Result<Option<FoundPlaces>> {
        for change in intent.changes.clone() {
            let moved = match &change {
                Change::Restaurants(names) | Change::NotRestaurants(names) => {
                    let nearby = self.nearby().await?;
                    let is_wanted = matches!(change, Change::Restaurants(_));
                    let list = if is_wanted { &mut intent.named } else { &mut intent.refused };
                    list.extend(names.iter().flat_map(|name| venues_named(&nearby, name)));
                    None
                }
                Change::Place(name) if may_move => self.look_up_place(name, intent).await?,
                Change::Restaurant(name) => self.look_up_restaurant(name, intent, may_move).await?,
                _ => None,
            };
            if moved.is_some() {
                return Ok(moved);
            }
        }
        self.drop_notes_of_place(intent);
        if !intent.is_blank() || text.len() > LONGEST_BARE_NAME || self.conversation.has_link() {
            return Ok(None);
        }
        if !may_move {
            intent.notes.clear();
            return Ok(None);
        }
        if intent.has_unread_words() {
            intent.named = venues_named(&self.nearby().await?, text);
            intent.notes.retain(|_| intent.named.is_empty());
        }
        match intent.named.is_empty() {
            true => self.distant_place_with_venues(text).await,
            false => Ok(None),
        }
    }

    /// Takes the name of an event at the restaurant under discussion for its day.
    pub(super) async fn read_event(&mut self, text: &str, intent: &mut Intent) -> Result<()> {
        let state = &self.conversation;
        let has_day = intent.changes.iter().any(|change| matches!(change, Change::Days(_)));
        let venue = state.mentioned.as_ref().or(state.focus.as_ref());
        let Some(rid) = venue.filter(|_| !has_day && state.booking.is_none()).map(|it| it.rid)
        else {
            return Ok(());
        };
        let said = format!(" {} ", fold(text));
        for venue in self.venues(vec![rid]).await? {
            let events = EventView::upcoming(&venue, venue.today(self.maitre.now()), usize::MAX);
            let is_named = |it: &&EventView| said.contains(&format!(" {} ", fold(&it.name)));
            let days: Vec<_> = events.iter().filter(is_named).map(|it| it.date.into()).collect();
            intent.changes.extend((!days.is_empty()).then_some(Change::Days(days)));
        }
        Ok(())
    }

    /// A word after "in" or "near" is not always a place, so a distant one counts only if it has
    /// restaurants.
    async fn look_up_place(
        &mut self,
        name: &Name,
        intent: &mut Intent,
    ) -> Result<Option<FoundPlaces>> {
        let Some(current) = self.conversation.requirements.place.clone() else { return Ok(None) };
        let found = self.find_place(&name.name).await?;
        let is_reachable = found.places.first().map(|it| found.has_venues || it.is_near(&current));
        match is_reachable {
            Some(true) if found.places[0] == current => return Ok(None),
            Some(true) if self.conversation.booking_to_change().is_none() => {
                return Ok(Some(found));
            }
            Some(true) => intent.add_unread(name.said.clone()),
            None if self.may_be_remark(name) => intent.add_unread(name.said.clone()),
            Some(false) | None => {
                self.remark(say!(
                    self.wording(),
                    "unknown-place",
                    name = name.name,
                    place = current.label
                ));
            }
        }
        Ok(None)
    }

    async fn look_up_restaurant(
        &mut self,
        name: &Name,
        intent: &mut Intent,
        may_move: bool,
    ) -> Result<Option<FoundPlaces>> {
        // "Try Chicago" names the place, and no restaurant.
        let town = self.conversation.requirements.place.as_ref().map(|place| &place.city);
        if town.is_some_and(|town| town.starts_with(&fold(&name.name))) {
            return Ok(None);
        }
        let named = venues_named(&self.nearby().await?, &name.name);
        if !named.is_empty() {
            intent.named.extend(named);
            return Ok(None);
        }
        if may_move && let Some(found) = self.distant_place_with_venues(&name.name).await? {
            return Ok(Some(found));
        }
        if self.may_be_remark(name) {
            intent.add_unread(name.said.clone());
        }
        if may_move && name.name.starts_with(char::is_uppercase) || !self.may_be_remark(name) {
            self.remark(say!(self.wording(), "unknown-restaurant", name = name.name));
        }
        Ok(None)
    }

    /// Whether words that name nothing may be meant for the restaurant, as "near the fire" is.
    fn may_be_remark(&self, name: &Name) -> bool {
        self.conversation.focus.is_some() || name.name.starts_with(char::is_lowercase)
    }

    async fn distant_place_with_venues(&self, words: &str) -> Result<Option<FoundPlaces>> {
        let place = self.conversation.requirements.place.as_ref();
        let Some(current) = place.filter(|_| self.conversation.booking_to_change().is_none())
        else {
            return Ok(None);
        };
        let found = self.find_place(words).await?;
        let is_distant = found.places.first().is_some_and(|place| !place.is_near(current));
        Ok((is_distant && found.has_venues && !found.is_rough).then_some(found))
    }

    /// The name of the diner's own town is nothing to pass on.
    fn drop_notes_of_place(&self, intent: &mut Intent) {
        let Some(place) = &self.conversation.requirements.place else { return };
        let label = fold(&place.label);
        let is_of_place = |word: &String| label.split(' ').any(|own| own == fold(word));
        intent.notes.retain(|note| {
            note.kind != NoteKind::Unread
                || note.unread.is_empty()
                || !note.unread.iter().all(is_of_place)
        });
    }
}
