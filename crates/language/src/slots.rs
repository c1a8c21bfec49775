//! Runs the grammars that find a message's day, time, party, wishes and choice.

use crate::{
    Context, Doubt, Reading, bare, choice, figures, names, party, requests, text::Sentence,
    when::When, wishes,
};

/// Adds what the free tokens say to `reading`. The least ambiguous grammars claim first, so that
/// the 80 of "$80" is never a party size.
pub(crate) fn find(s: &mut Sentence, context: &Context, reading: &mut Reading) {
    reading.requests = requests::find(s);
    choice::find(s, context, reading);
    reading.preferences.budget = wishes::budget::find(s);
    let hints_at_allergy = wishes::allergies::find(s, context, reading);
    names::find(s, context, reading);
    wishes::find(s, &mut reading.preferences);
    if hints_at_allergy && reading.preferences.allergies.is_empty() {
        reading.doubts.push(Doubt::Allergy);
    }
    figures::claim_unrelated(s);
    let mut when = When::find(s, context);
    let mut sizes = party::find(s, context);
    bare::find(s, context, &mut when, &mut sizes, &mut reading.doubts);
    when.resolve(s, context, reading);
    party::resolve_size(s, sizes, reading);
}
