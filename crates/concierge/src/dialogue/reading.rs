//! Reads a message into an intent, against what was just said.

use std::sync::Arc;

use jiff::civil::{Date, DateTime};
use maitre_engine::{Zone, minute_of};
use maitre_language::{
    Act, Asked, Change, Context, NoteKind, Pick, Stage, Utterance, has_any_word, read, understand,
};
use maitre_places::fold;
use maitre_reservations::REACH_KM;
use maitre_runtime::Result;
use maitre_store::{VenueFilter, VenueListing};

use crate::{conversation::Proposal, dialogue::Dialogue, intent::Intent, wording::say};

/// Countries that write 2 January as 01/02.
const MONTH_FIRST: [&str; 3] = ["US", "PH", "PR"];
/// With one of these, a weekday is counted from today even if there is a booking.
const FROM_TODAY: [&str; 8] =
    ["this", "next", "coming", "week", "today", "tonight", "tomorrow", "days"];
/// While a link is pending, unread words beside one of these are only about the link.
const LINK_WORDS: [&str; 12] = [
    "card", "pay", "paid", "paying", "payment", "link", "text", "texts", "email", "mail", "inbox",
    "phone",
];

impl Dialogue {
    /// The time at the diner's place, which decides what "tomorrow" means.
    pub(super) fn local_now(&self) -> DateTime {
        let zone = self.conversation.requirements.place.as_ref().map(|place| place.zone.clone());
        let (day, time) =
            zone.unwrap_or(Zone::UTC).local(minute_of(self.maitre.now())).wall_clock();
        Date::from(day).to_datetime(time)
    }

    /// The venues in reach that the caller may book at.
    pub(super) async fn nearby(&mut self) -> Result<Arc<[VenueListing]>> {
        let place = self.conversation.requirements.place.as_ref().filter(|_| self.nearby.is_none());
        if let Some(reach) = place.map(|place| place.reach(REACH_KM)) {
            let read = self.query(move |reader| {
                let mut listings = reach.listings(reader, &VenueFilter::default())?;
                listings.retain(|listing| reader.caller.check_covers(listing.rid).is_ok());
                Ok(listings.into())
            });
            self.nearby = Some(read.await?);
        }
        Ok(self.nearby.clone().unwrap_or_default())
    }

    /// Calls `reader` with the conversation's context, and the names of the restaurants `nearby`.
    fn in_context<T>(&self, nearby: &[VenueListing], reader: impl FnOnce(&Context) -> T) -> T {
        let state = &self.conversation;
        let names: Vec<&str> = match state.locations.is_empty() {
            true => state.shown().iter().map(|option| &*option.listed.name).collect(),
            false => state.locations.iter().map(|(_, place)| &*place.label).collect(),
        };
        let has_table = matches!(state.proposal, Some(Proposal::Table { .. } | Proposal::Offer))
            || state.booking_to_change().is_some()
            || state.has_link()
            || state.is_only_waiting();
        let has_venue = !state.options.is_empty() || state.mentioned.is_some() || state.is_moving();
        reader(&Context {
            now: self.local_now(),
            asked: &state.asked,
            day_first: state.diner.country.map(|it| !MONTH_FIRST.contains(&&*it.to_string())),
            names: &names,
            nearby: &nearby.iter().map(|listing| listing.name.trim()).collect::<Vec<_>>(),
            allergies: &state.requirements.preferences.allergies,
            language: state.language,
            stage: match (has_table, has_venue) {
                (true, _) => Stage::Settled,
                (false, true) => Stage::Choosing,
                (false, false) => Stage::Searching,
            },
        })
    }

    /// Reads a message without looking anything up, and takes its language.
    pub(super) fn read_plainly(&mut self, text: &str) -> Intent {
        let utterance = self.in_context(&[], |context| understand(text, context));
        self.take_language(&utterance);
        Intent::of(utterance.acts)
    }

    fn take_language(&mut self, utterance: &Utterance) {
        match utterance.language {
            Some(language) => self.conversation.language = language,
            None => self.remark(say!(self.wording(), "other-language")),
        }
    }

    pub(super) async fn understand(&mut self, text: &str) -> Result<Intent> {
        let mut utterance = self.in_context(&[], |context| understand(text, context));
        let is_closed = |act: &Act| matches!(act, Act::Consent(_) | Act::Choose(Pick::Listed(_)));
        let mut nearby = Arc::default();
        if !matches!(&utterance.acts[..], [only] if is_closed(only)) {
            nearby = self.nearby().await?;
            utterance = self.in_context(&nearby, |context| understand(text, context));
        }
        self.take_language(&utterance);
        let mut intent = Intent::of(utterance.acts);
        self.in_context(&nearby, |context| {
            self.count_weekday_from_booking(text, context, &mut intent);
            if context.asked.contains(&Asked::Allergy) {
                read_as_allergy(text, context, &mut intent);
            }
            if self.conversation.has_link() && has_any_word(text, context, &LINK_WORDS) {
                intent.notes.retain(|note| note.kind != NoteKind::Unread);
            }
        });
        let acts = self.ask_model(text, &intent).await;
        intent.extend(acts);
        Ok(intent)
    }

    /// "Thursday instead" means the Thursday nearest to the booking.
    fn count_weekday_from_booking(&self, text: &str, context: &Context, intent: &mut Intent) {
        let only_day = |change: &Change| match change {
            Change::Days(days) if days.len() == 1 => Some(days[0]),
            _ => None,
        };
        let said = intent.changes.iter_mut().find_map(|it| Some((only_day(it)?, it)));
        let Some((booking, (said, change))) = self.conversation.booking.as_ref().zip(said) else {
            return;
        };
        if has_any_word(text, context, &FROM_TODAY) {
            return;
        }
        let now = Date::from(booking.slot.at.date().plus(-3)).at(0, 0, 0, 0).max(context.now);
        let again = Intent::of(understand(text, &Context { now, ..*context }).acts);
        let is_same_weekday = |near: &Date| {
            near.weekday() == said.weekday() && near.duration_since(now.date()).as_hours() < 7 * 24
        };
        if let Some(near) = again.changes.iter().find_map(only_day).filter(is_same_weekday) {
            *change = Change::Days(vec![near]);
        }
    }
}

/// Reads the answer to "what is the allergy to?". Whatever is no allergen still concerns health.
fn read_as_allergy(text: &str, context: &Context, intent: &mut Intent) {
    if intent.wishes.allergies.is_empty() && intent.is_blank() {
        intent.wishes.allergies =
            read(&format!("allergic to {text}"), context).preferences.allergies;
    }
    let allergies = fold(&intent.wishes.allergies.join(" "));
    intent.notes.retain(|note| {
        note.kind != NoteKind::Unread
            || !note.unread.iter().all(|word| allergies.contains(&fold(word)))
    });
    intent.notes.iter_mut().for_each(|note| note.kind = NoteKind::Health);
}
