//! Works out where the diner wants to eat, and asks if that is unclear.

use maitre_language::{Asked, Change, NoteKind, Pick};
use maitre_reservations::{FoundPlaces, Place, find_place};
use maitre_runtime::{Result, random_id};

use crate::{
    dialogue::Dialogue,
    turn::{Location, Turn},
    wording::say,
};

const LONGEST_PLACE: usize = 200;
/// The most bytes of messages that are put aside.
const MOST_PUT_ASIDE: usize = 64_000;

impl Dialogue {
    pub(super) async fn find_place(&self, query: &str) -> Result<FoundPlaces> {
        let (words, around) = (query.to_owned(), self.conversation.requirements.place.clone());
        self.query(move |reader| find_place(reader, &words, around.as_ref())).await
    }

    /// Takes the one place that was found, or asks the diner which they mean. With `may_move`, the
    /// message that was put aside can still name another place.
    pub(super) async fn choose_place(
        &mut self,
        FoundPlaces { mut places, .. }: FoundPlaces,
        may_move: bool,
    ) -> Result<()> {
        let wording = self.wording();
        self.conversation.locations.clear();
        if places.len() > 1 {
            let labels = wording.one_of(places.iter().map(|place| place.label.replace(',', "")));
            let id = |place| (random_id::<12>("rloc_", &*self.maitre.entropy), place);
            self.conversation.locations = places.into_iter().map(id).collect();
            let location = |(id, place): &(String, Place)| Location {
                location_id: id.clone(),
                label: place.label.clone(),
            };
            let locations = self.conversation.locations.iter().map(location).collect();
            let message = say!(wording, "ask-which-place", places = labels);
            let turn = Turn::LocationOptions { message, locations };
            return self.reply(turn, vec![Asked::Choice, Asked::Place]).await;
        }
        let state = &mut self.conversation;
        state.requirements.place = places.pop();
        if state.requirements.place.is_none() {
            return self.reply(Turn::ask(say!(wording, "ask-town")), vec![Asked::Place]).await;
        }
        state.requirements.forget_named();
        (state.focus, state.mentioned, state.options, self.nearby) = (None, None, Vec::new(), None);
        self.resume(may_move).await
    }

    /// Reads the answer to a question about the place.
    pub(super) async fn receive_place(&mut self, text: &str) -> Result<()> {
        let (intent, shown) = (self.read_plainly(text), self.conversation.locations.clone());
        self.put_needs_aside(text);
        let chosen = match intent.pick {
            Some(Pick::Listed(choice)) => match choice.location_id {
                Some(id) => shown.iter().find(|(known, _)| *known == id),
                None => choice.position.and_then(|position| shown.get(position.checked_sub(1)?)),
            },
            _ => None,
        };
        let mut found = FoundPlaces {
            places: chosen.map(|(_, place)| place.clone()).into_iter().collect(),
            ..FoundPlaces::default()
        };
        let said = intent.changes.into_iter().find_map(|change| match change {
            Change::Place(place) => Some(place.name),
            _ => None,
        });
        let town = shown.first().and_then(|(_, place)| place.label.split(',').next());
        let narrowed = town.map(|town| format!("{town}, {}", said.as_deref().unwrap_or(text)));
        let opening = text.split_once([',', '.']).map(|(opening, _)| opening.to_owned());
        for query in narrowed.into_iter().chain([text.to_owned()]).chain(said).chain(opening) {
            if found.places.is_empty() && query.len() <= LONGEST_PLACE {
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

    /// Adds an answer about the place or the phone to the message that was put aside, if it also
    /// says something about the table.
    pub(super) fn put_needs_aside(&mut self, text: &str) {
        let intent = self.read_plainly(text);
        let is_of_table = |it: &Change| !matches!(it, Change::Place(_) | Change::Restaurant(_));
        let says_more = !intent.wishes.is_empty()
            || intent.notes.iter().any(|note| note.kind != NoteKind::Unread)
            || self.conversation.asked.contains(&Asked::Place)
                && intent.changes.iter().any(is_of_table);
        match self.conversation.unread.as_mut().filter(|_| says_more) {
            Some(unread) if unread.len() < MOST_PUT_ASIDE => *unread += &format!(".\n{text}"),
            Some(_) => self.remark(say!(self.wording(), "notes-full")),
            None => {}
        }
    }
}
