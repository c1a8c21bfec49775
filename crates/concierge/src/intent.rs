//! The acts of one message, sorted by kind.

use jiff::civil::Time;
use maitre_engine::{EnquiryKind, Rid};
use maitre_language::{
    Act, Cancelling, Change, Consent, Detail, Doubt, Note, NoteKind, Pick, Preferences, Question,
    Request,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Intent {
    /// The whole message is a yes.
    pub consent: Option<Consent>,
    pub approves: bool,
    pub thanks: bool,
    pub pick: Option<Pick>,
    pub changes: Vec<Change>,
    /// The restaurants that the changes name, once they have been looked up.
    pub named: Vec<Rid>,
    pub refused: Vec<Rid>,
    pub wishes: Preferences,
    pub details: Vec<Detail>,
    pub questions: Vec<Question>,
    pub notes: Vec<Note>,
    pub requests: Vec<Request>,
    pub cancel: Option<Cancelling>,
    pub adds_table: bool,
    pub goes_elsewhere: bool,
    pub doubts: Vec<Doubt>,
}

impl Extend<Act> for Intent {
    fn extend<T: IntoIterator<Item = Act>>(&mut self, acts: T) {
        for act in acts {
            match act {
                Act::Consent(consent) => self.consent = Some(consent),
                Act::Approve => self.approves = true,
                Act::Thank => self.thanks = true,
                Act::Choose(pick) => self.pick = Some(pick),
                Act::Change(change) => self.changes.push(change),
                Act::Wish(wishes) if self.wishes.is_empty() => self.wishes = wishes,
                Act::Wish(wishes) => self.wishes.merge(&wishes),
                Act::Identify(detail) => self.details.push(detail),
                Act::Ask(question) => self.questions.push(question),
                Act::Note(note) => self.notes.push(note),
                Act::Request(request) => self.requests.push(request),
                Act::Cancel(how) => self.cancel = Some(how),
                Act::AddTable => self.adds_table = true,
                Act::GoElsewhere => self.goes_elsewhere = true,
                Act::Clarify(doubt) => self.doubts.push(doubt),
            }
        }
    }
}

impl Intent {
    pub(crate) fn of(acts: Vec<Act>) -> Intent {
        let mut intent = Intent::default();
        intent.extend(acts);
        intent
    }

    pub(crate) fn asks_for(&self, request: Request) -> bool {
        self.requests.contains(&request)
    }

    /// Whether it says yes to something, alone or among other things. That never books by itself.
    pub(crate) fn agrees(&self) -> bool {
        (matches!(self.consent, Some(Consent::Plain | Consent::ToBook)) || self.approves)
            && !self.asks_for(Request::Decline)
    }

    /// The kind of enquiry that it asks to send.
    pub(crate) fn enquiry(&self) -> Option<EnquiryKind> {
        let request = self.asks_for(Request::SendRequest).then_some(EnquiryKind::Request);
        self.asks_for(Request::Waitlist).then_some(EnquiryKind::Waitlist).or(request)
    }

    pub(crate) fn has_unread_words(&self) -> bool {
        self.notes.iter().any(|note| !note.unread.is_empty())
    }

    /// Whether nothing in it was understood.
    pub(crate) fn is_blank(&self) -> bool {
        self.notes.iter().all(|note| note.kind == NoteKind::Unread)
            && *self == Intent { notes: self.notes.clone(), ..Intent::default() }
    }

    pub(crate) fn states_time(&self) -> bool {
        self.changes.iter().any(|it| matches!(it, Change::Time(_) | Change::MinutesLater(_)))
    }

    pub(crate) fn time(&self) -> Option<Time> {
        self.changes
            .iter()
            .find_map(|it| if let Change::Time(time) = it { Some(*time) } else { None })
    }

    pub(crate) fn states_day(&self) -> bool {
        self.changes.iter().any(|it| matches!(it, Change::Days(_) | Change::DaysLater(_)))
    }

    pub(crate) fn only_resizes(&self) -> bool {
        let is_size = |it: &Change| matches!(it, Change::PartySize(_) | Change::MorePeople(_));
        !self.changes.is_empty() && self.changes.iter().all(is_size)
    }

    pub(crate) fn booking_number(&self) -> Option<u32> {
        self.details.iter().find_map(|detail| match detail {
            Detail::BookingNumber(number) => Some(*number),
            _ => None,
        })
    }

    /// What a restaurant must read at once, and not as a line of the booking: that the party is
    /// late, or that it takes something back. `text` is the whole message.
    pub(crate) fn messages_for_restaurant<'t>(&'t self, text: &'t str) -> Vec<&'t str> {
        if !self.wishes.withdrawn.is_empty() || self.asks_for(Request::DropNotes) {
            return vec![text];
        }
        let late = self.notes.iter().filter(|note| note.kind == NoteKind::Late);
        late.map(|note| &*note.text).collect()
    }

    /// Adds words that could not be read as what they seemed to be.
    pub(crate) fn add_unread(&mut self, text: String) {
        if self.notes.iter().all(|note| !text.contains(&note.text) && !note.text.contains(&text)) {
            self.notes.push(Note { kind: NoteKind::Unread, text, unread: Vec::new() });
        }
    }
}
