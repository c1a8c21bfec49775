//! Works out where the diner wants to eat, and asks if that is unclear.

use maitre_language::{Asked, Reading};
use maitre_reservations::{FoundPlaces, Place, find_place};
use maitre_runtime::{Result, random_id};

use crate::{
    dialogue::{Dialogue, reading::is_blank},
    turn::{Location, Turn},
};

impl Dialogue {
    pub(crate) async fn find_place(&self, query: &str) -> Result<FoundPlaces> {
        let (words, around) = (query.to_owned(), self.conversation.requirements.place.clone());
        self.query(move |reader| find_place(reader, &words, around.as_ref())).await
    }

    /// Takes the one place that was found, or asks the diner which they mean. With `may_move`, the
    /// message that was put aside can still name another place.
    pub(crate) async fn choose_place(
        &mut self,
        FoundPlaces { mut places, .. }: FoundPlaces,
        may_move: bool,
    ) -> Result<()> {
        self.conversation.locations.clear();
        if places.len() > 1 {
            let id = |place| (random_id::<12>("rloc_", &*self.maitre.entropy), place);
            self.conversation.locations = places.into_iter().map(id).collect();
            let location = |(id, place): &(String, Place)| Location {
                location_id: id.clone(),
                label: place.label.clone(),
            };
            let locations = self.conversation.locations.iter().map(location).collect();
            let turn = Turn::LocationOptions {
                message: "Which of these places do you mean?".into(),
                locations,
            };
            return self.reply(turn, vec![Asked::Choice, Asked::Place]).await;
        }
        let Some(place) = places.pop() else {
            self.conversation.requirements.place = None;
            return self
                .reply(
                    Turn::ask("I do not know that place. Which town or city is it in?"),
                    vec![Asked::Place],
                )
                .await;
        };
        (self.conversation.requirements.place, self.conversation.focus) = (Some(place), None);
        self.conversation.options.clear();
        self.resume(may_move).await
    }

    pub(crate) async fn receive_place(&mut self, text: &str) -> Result<()> {
        let (reading, shown) = (self.read(text), self.conversation.locations.clone());
        let chosen = reading.choice.and_then(|choice| match choice.location_id {
            Some(id) => shown.iter().find(|(known, _)| *known == id),
            None => shown.get(choice.position?.checked_sub(1)?),
        });
        let mut found = FoundPlaces {
            places: chosen.map(|(_, place)| place.clone()).into_iter().collect(),
            ..FoundPlaces::default()
        };
        let name = shown.first().and_then(|(_, place)| place.label.split(',').next());
        let narrowed =
            name.map(|name| format!("{name}, {}", reading.place.as_deref().unwrap_or(text)));
        for query in narrowed.into_iter().chain([text.to_owned()]).chain(reading.place) {
            if found.places.is_empty() && query.len() <= 200 {
                found = Some(self.find_place(&query).await?)
                    .filter(|found| !found.is_rough)
                    .unwrap_or_default();
            }
        }
        if found.places.is_empty() && !shown.is_empty() {
            return Ok(());
        }
        self.choose_place(found, false).await
    }

    /// The place that a message moves the search to, if any. A word after "in" or "near" is not
    /// always a place, so a distant one counts only if it has restaurants.
    pub(crate) async fn other_place(
        &self,
        text: &str,
        reading: &Reading,
        may_move: bool,
    ) -> Result<Option<FoundPlaces>> {
        let current = self
            .conversation
            .requirements
            .place
            .as_ref()
            .filter(|_| may_move && self.conversation.booking.is_none());
        let bare = Some(text).filter(|text| is_blank(reading) && text.len() <= 60);
        let name = reading.place.as_deref().or(reading.restaurant.as_deref()).or(bare);
        let Some((name, current)) = name.zip(current) else { return Ok(None) };
        let found = self.find_place(name).await?;
        let is_new = found.places.first().is_some_and(|place| match reading.place {
            Some(_) => place != current && (found.has_venues || place.is_near(current)),
            None => found.has_venues && !found.is_rough && !place.is_near(current),
        });
        Ok(is_new.then_some(found))
    }
}
