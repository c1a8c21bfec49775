//! Reads one message of a diner, in English, French, German, Spanish or Italian.
//!
//! The reader is pure: it has no clock, network or model. [`read`] gives the values in a sentence,
//! and [`understand`] gives the acts of a message in a conversation. What is ambiguous comes back
//! as a [`Doubt`] to ask about.
//!
//! ```
//! use jiff::civil::{date, time};
//! use maitre_language::{Context, read};
//!
//! let wednesday_noon = date(2027, 1, 6).at(12, 0, 0, 0);
//! let reading = read("Friday at 7 for me and my wife", &Context::at(wednesday_noon));
//! assert_eq!(reading.date, Some(date(2027, 1, 8)));
//! assert_eq!(reading.time, Some(time(19, 0, 0, 0)));
//! assert_eq!(reading.party_size, Some(2));
//! ```
//!
//! # Layers
//!
//! No module imports from a later layer.
//!
//! | Layer | Modules | Job |
//! |---|---|---|
//! | 1 | `context`, `language`, `preferences`, `reading` | The reader's input and output types |
//! | 2 | `text` | Turns characters into tokens, and matches phrases against them |
//! | 3 | `translation` | Turns each language's tokens into the grammar's |
//! | 4 | `words`, `mentions` | Shared word lists; choosing among repeated or corrected values |
//! | 5 | `choice`, `consent`, `figures`, `names`, `party`, `requests`, `when`, `wishes` | Grammars |
//! | 6 | `bare`, `details` | Leftover numbers; the diner's name and addresses |
//! | 7 | `slots`, [`read`] | Runs the grammars in order |
//! | 8 | `acts`, `line` | Reads a message clause by clause, into acts |
//! | 8 | [`agent`] | Reads the other side: what an agent reports or asks |
//!
//! A grammar finds one kind of fact, and *claims* the tokens that gave it. Later grammars see
//! only the *free* tokens. Throughout, `s` is the sentence and `at` is a token's position in it.

mod acts;
pub mod agent;
mod bare;
mod choice;
mod consent;
mod context;
mod details;
mod figures;
mod language;
mod line;
mod mentions;
mod names;
mod party;
mod preferences;
mod reading;
mod requests;
mod slots;
mod text;
mod translation;
mod when;
mod wishes;
mod words;

pub use acts::{
    Act, Cancelling, Change, Consent, Criterion, Name, Note, NoteKind, Pick, Question, Subject,
    Topic, Utterance, has_any_word, keywords, understand,
};
pub use context::{Asked, Context, Stage};
pub use details::Detail;
pub use language::Language;
pub use line::{parse_acts_line, parse_line};
pub use preferences::{Budget, Preferences, PriceLevel};
pub use reading::{Choice, Doubt, Meal, Reading, Request, Window};
pub use text::is_one_slip;
pub use wishes::topics::topics;

/// Reads one message, in time that grows linearly with its length.
pub fn read(text: &str, context: &Context) -> Reading {
    let translated = translation::translate(text, context);
    let may_consent = translated.may_consent();
    let (context, mut sentence) = (&translated.adjust(context), translated.sentence);
    let mut reading = Reading::default();
    if context.asks(Asked::Confirmation) {
        let is_yes = may_consent && consent::is_plain_yes(&sentence);
        reading.consent = Some(is_yes);
        if is_yes {
            return reading;
        }
    }
    details::find(&mut sentence, context, &mut reading.doubts);
    slots::find(&mut sentence, context, &mut reading);
    reading
}
