//! Reads one message of a diner: when, how many, where, what they want, and whether they agree.
//!
//! The reader is pure: it has no clock, network or model. What is ambiguous comes back as a
//! [`Doubt`] to ask about.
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
//! No module imports from a later layer, and no grammar in layer 4 imports another.
//!
//! | Layer | Modules | Job |
//! |---|---|---|
//! | 1 | `context`, `preferences`, `reading` | The reader's input and output types |
//! | 2 | `text` | Turns characters into tokens, and matches phrases against them |
//! | 3 | `words`, `mentions` | Shared word lists; choosing among repeated or corrected values |
//! | 4 | `choice`, `consent`, `figures`, `names`, `party`, `requests`, `when`, `wishes` | Grammars |
//! | 5 | `bare` | Gives leftover numbers to `party` or `when` |
//! | 6 | [`read`], `line` | Runs the grammars in order |
//!
//! A grammar finds one kind of fact, and *claims* the tokens that gave it. Later grammars see
//! only the *free* tokens. Throughout, `s` is the sentence and `at` is a token's position in it.

mod bare;
mod choice;
mod consent;
mod context;
mod figures;
mod line;
mod mentions;
mod names;
mod party;
mod preferences;
mod reading;
mod requests;
mod text;
mod when;
mod wishes;
mod words;

pub use context::{Asked, Context};
pub use line::parse_line;
pub use preferences::{Budget, Preferences, PriceLevel};
pub use reading::{Choice, Doubt, Meal, Reading, Request, Window};
use text::Sentence;
pub use text::is_one_slip;
use when::When;
pub use wishes::topics::topics;

/// Reads one message, in time that grows linearly with its length.
pub fn read(text: &str, context: &Context) -> Reading {
    let mut sentence = Sentence::new(text);
    let s = &mut sentence;
    let mut reading = Reading::default();
    if context.asks(Asked::Confirmation) {
        reading.consent = Some(consent::is_plain_yes(s));
        if reading.consent == Some(true) {
            return reading;
        }
    }
    reading.requests = requests::find(s);
    // The least ambiguous grammars claim first, so that the 80 of "$80" is never a party size.
    choice::find(s, context, &mut reading);
    reading.preferences.budget = wishes::budget::find(s);
    let hints_at_allergy = wishes::allergies::find(s, &mut reading);
    names::find(s, context, &mut reading);
    wishes::find(s, &mut reading.preferences);
    if hints_at_allergy && reading.preferences.allergies.is_empty() {
        reading.doubts.push(Doubt::Allergy);
    }
    figures::claim_unrelated(s);
    let mut when = When::find(s, context);
    let mut sizes = party::find(s, context);
    bare::find(s, context, &mut when, &mut sizes, &mut reading.doubts);
    when.resolve(s, context, &mut reading);
    party::resolve_size(s, sizes, &mut reading);
    reading
}
