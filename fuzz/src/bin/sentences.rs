//! A diner's message, after any question. The first byte chooses the context.

#![no_main]

use maitre_language::{Act, Asked::*, Context, Language, Stage, read, understand};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, Ok(text))) = bytes.split_first().map(|(a, b)| (a, str::from_utf8(b))) else {
        return;
    };
    let questions = [Date, Time, PartySize, Confirmation, Choice, Place, Allergy];
    let context = Context {
        now: jiff::civil::date(2028, 2, 29).at(23, 50, 0, 0),
        asked: questions.get(usize::from(choice % 8)).map_or(&[], std::slice::from_ref),
        day_first: [None, Some(true), Some(false)][usize::from(choice / 8 % 3)],
        names: &["The Golden Dragon", "Table 7", "Oslo"],
        nearby: &["kuroshio counter", "the table"],
        allergies: &["sesame".into(), "tree nuts".into()],
        language: Language::ALL[text.len() % Language::ALL.len()],
        stage: [Stage::Searching, Stage::Choosing, Stage::Settled][usize::from(choice / 24 % 3)],
    };
    let reading = read(text, &context);
    assert!(reading.consent != Some(true) || context.asked == [Confirmation]);
    assert!(reading.party_size != Some(0));
    let acts = understand(text, &context).acts;
    assert!(acts.len() == 1 || !acts.iter().any(|act| matches!(act, Act::Consent(_))));
});
