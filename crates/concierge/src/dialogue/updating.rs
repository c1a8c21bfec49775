//! Applies an intent to the conversation's requirements, and reports what that changed.

use maitre_engine::{Line, Phone};
use maitre_language::{Detail, Doubt, Note, NoteKind, Pick, Preferences, Request};
use maitre_runtime::Result;

use crate::{
    conversation::{Conversation, OfferedVenue},
    dialogue::Dialogue,
    intent::Intent,
    policy::{Choice, Update},
    venue_match,
    wording::say,
};

/// Notes get this many of a special request's 2,000 characters, so that health always has room.
const MOST_NOTE_CHARACTERS: usize = 1200;

impl Dialogue {
    /// A change that cannot be applied is added to the intent's doubts.
    pub(super) async fn apply(&mut self, text: &str, intent: &mut Intent) -> Result<Update> {
        self.conversation.drop_what_does_not_apply(intent);
        let (before, now) = (self.conversation.requirements.clone(), self.local_now());
        let choice = self.choose(intent).await?;
        let venue = match choice {
            Choice::None => self.change_venue(intent).await?,
            _ => false,
        };
        self.read_event(text, intent).await?;
        let state = &mut self.conversation;
        for change in &intent.changes {
            intent.doubts.extend(state.requirements.apply(change, now).err());
        }
        if !venue {
            // The restaurant is settled, so these words described it.
            (intent.wishes.cuisines, intent.wishes.excluded_cuisines) = Default::default();
        }
        state.requirements.preferences.merge(&intent.wishes);
        let (wishes, had) = (&state.requirements.preferences, &before.preferences);
        let is_other_area = wishes.areas != had.areas && !wishes.areas.is_empty();
        let table = !state.requirements.is_same_table(&before) || is_other_area;
        if table && !intent.asks_for(Request::MoreOptions) {
            state.passed_over.clear();
        }
        self.take_notes(text, intent);
        let state = &mut self.conversation;
        // Details that are too long for a booking are refused now, instead of being cut short later.
        let (extras, had) =
            (venue_match::extras(&state.requirements)?, venue_match::extras(&before)?);
        let notes = state.requirements.notes != before.notes;
        let needs = state.requirements.concerns != before.concerns
            || state.requirements.preferences != before.preferences && extras != had;
        // Words that were only unread may be small talk, so a booked diner is asked about them first.
        let is_sure = state.booking_to_change().is_none()
            || state.has_link()
            || intent.notes.iter().any(|note| note.kind == NoteKind::Asked);
        state.has_unsent_needs |=
            (state.booking.is_some() || state.enquiry.is_some()) && (needs || notes && is_sure);
        Ok(Update {
            table,
            venue,
            needs,
            notes,
            contact: self.take_details(&intent.details),
            choice,
        })
    }

    /// Starts a search among other restaurants, if the message asks for that.
    async fn change_venue(&mut self, intent: &mut Intent) -> Result<bool> {
        let state = &mut self.conversation;
        let own = state.booking.as_ref().map(|booking| booking.slot.rid);
        if own.is_some_and(|own| intent.named == [own]) {
            state.to_replace.take_if(|old| Some(old.slot.rid) == own);
            return Ok(false);
        }
        let is_specific = state.seeks_other_venue(intent);
        if !is_specific
            && (intent.pick == Some(Pick::Other) && own.is_none() || intent.goes_elsewhere)
        {
            intent.requests.push(Request::MoreOptions);
        }
        if let Some(booking) = state.booking_to_change() {
            if !is_specific && !intent.goes_elsewhere || !booking.state.is_expected() {
                return Ok(false);
            }
            state.to_replace = state.booking.clone();
        }
        if !is_specific {
            return Ok(false);
        }
        let left = state.focus.take().filter(|_| intent.asks_for(Request::MoreOptions));
        state.passed_over = left.map(|focus| focus.rid).into_iter().collect();
        let wanted = &mut state.requirements;
        wanted.refused.retain(|rid| !intent.named.contains(rid));
        wanted.refused.extend(&intent.refused);
        (wanted.restaurant, wanted.named, state.mentioned) = (None, intent.named.clone(), None);
        if let [rid] = intent.named[..] {
            wanted.preferences.cuisines.clear();
            let find = self.query(move |reader| {
                Ok(OfferedVenue::unsearched(reader, &*reader.venue_by_rid(rid)?))
            });
            let named = find.await?;
            self.conversation.requirements.restaurant = Some(named.listed.name.clone());
            self.conversation.mentioned = Some(named);
        }
        Ok(true)
    }

    fn take_notes(&mut self, text: &str, intent: &Intent) {
        let (wording, is_booked) =
            (self.wording(), self.conversation.booking_to_change().is_some());
        if intent.asks_for(Request::DropNotes) && !is_booked {
            self.conversation.requirements.notes.clear();
            self.remark(say!(wording, "notes-dropped"));
        }
        // These go to a booked restaurant as messages instead.
        let messages = if is_booked { intent.messages_for_restaurant(text) } else { Vec::new() };
        let is_kept = |note: &&Note| {
            note.kind == NoteKind::Health || !messages.iter().any(|it| it.contains(&note.text))
        };
        for note in intent.notes.iter().filter(is_kept) {
            let words = note.text.split_whitespace().collect::<Vec<_>>().join(" ");
            let wanted = &mut self.conversation.requirements;
            let used: usize =
                wanted.notes.iter().chain([&words]).map(|it| it.chars().count() + 20).sum();
            match note.kind {
                _ if wanted.concerns.contains(&words) || wanted.notes.contains(&words) => {}
                NoteKind::Health => wanted.concerns.push(words),
                _ if used <= MOST_NOTE_CHARACTERS => wanted.notes.push(words),
                _ => self.remark(say!(wording, "notes-full")),
            }
        }
    }

    /// Returns whether the name, the phone or the email has changed.
    fn take_details(&mut self, details: &[Detail]) -> bool {
        let before = self.conversation.diner.clone();
        for detail in details {
            let diner = &mut self.conversation.diner;
            let (taken, fault) = match detail {
                Detail::Name(name) => (diner.rename(name), "bad-name"),
                Detail::Email(email) => {
                    (email.parse().ok().map(|it| diner.email = Some(it)), "bad-email")
                }
                Detail::Phone(phone) => {
                    let phone = Phone::read(phone, diner.country).ok();
                    (phone.map(|it| diner.phone_number = Line::stored(&*it)), "bad-phone")
                }
                Detail::BookingNumber(_) => continue,
            };
            if taken.is_none() {
                self.remark(say!(self.wording(), fault));
            }
        }
        self.conversation.diner.contact() != before.contact()
    }
}

impl Conversation {
    /// Ids win over a message's other words, and a second table is not sought here. An allergy is
    /// kept either way.
    fn drop_what_does_not_apply(&self, intent: &mut Intent) {
        let has_time_id = matches!(&intent.pick, Some(Pick::Listed(it)) if it.time_id.is_some());
        if has_time_id || intent.adds_table && self.booking.is_some() {
            let allergies = std::mem::take(&mut intent.wishes.allergies);
            intent.wishes = Preferences { allergies, ..Preferences::default() };
            (intent.changes, intent.named, intent.requests) = Default::default();
            intent.doubts.retain(|doubt| *doubt == Doubt::Allergy);
            intent.notes.retain(|note| has_time_id || note.kind == NoteKind::Health);
        }
    }

    /// Whether a message asks for something that the restaurant under discussion is not.
    pub(super) fn seeks_other_venue(&self, intent: &Intent) -> bool {
        let (wishes, had) = (&intent.wishes, &self.requirements.preferences);
        let Some(current) = self.focus.as_ref().or(self.only_option()) else {
            let is_new = |asked: &[String], had: &[String]| !asked.is_empty() && asked != had;
            return !intent.named.is_empty()
                || !intent.refused.is_empty()
                || is_new(&wishes.cuisines, &had.cuisines)
                || is_new(&wishes.excluded_cuisines, &had.excluded_cuisines)
                || wishes.budget.is_some();
        };
        let is_chatting = self.booking_to_change().is_some() && intent.thanks;
        let wants_other_food = !wishes.cuisines.is_empty()
            && !current.offers_any(wishes.cuisines.iter())
            || current.offers_any(wishes.excluded_cuisines.iter());
        !intent.named.is_empty() && intent.named != [current.rid]
            || intent.refused.contains(&current.rid)
            || wants_other_food && !is_chatting
            || wishes.budget.is_some() && self.booking_to_change().is_none() && !intent.agrees()
    }
}
