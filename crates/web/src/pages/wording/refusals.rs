//! Any error as a sentence for staff, in their language. None names a field or an action of the API.

use maitre_engine::Language;
use maitre_runtime::{Code, Error};
use maitre_text::Locale;

use super::{capitalised, field_labels::label_of, problems};

/// Errors that come only in English, by how they begin, each with its message. The first match counts.
const KNOWN: &[(&str, &str)] = &[
    ("is required, unless there is a phone", "problem-email-or-phone"),
    ("is required, since no table will suit", "problem-quote-needed"),
    ("is required", "problem-required"),
    ("must not be blank", "problem-required"),
    ("must be chosen", "problem-choose-file"),
    ("must be a URL", "problem-https"),
    ("must have from 10 to 200 characters", "problem-password"),
    ("must be a JPEG, PNG or WebP", "problem-picture"),
    ("must be later than from", "problem-ends-before-start"),
    ("must be no later than the last day", "problem-report-range"),
    ("must be from today to ten years ahead", "problem-from-today"),
    ("must be another guest of the same", "problem-same-guest"),
    ("is outside the party's flexible_minutes", "problem-outside-request"),
    ("is needed, as dmy or mdy", "problem-date-order"),
    ("is needed, unless you serve only lunch", "problem-no-meal"),
    ("is needed too", "problem-required"),
    ("are needed: give at least one", "problem-no-tables"),
    ("are needed: tick at least one", "problem-no-days"),
    ("has passed", "why-past"),
    ("That email address or password is wrong", "refusal-wrong-password"),
    ("There have been too many attempts", "refusal-too-many-attempts"),
    ("This link has been used", "refusal-link-used"),
    ("That form is out of date", "refusal-stale-form"),
    ("Only a manager or an owner", "refusal-managers-only"),
    ("Only an owner", "refusal-owners-only"),
    ("Only another owner", "refusal-owners-only"),
    ("You cannot remove your own account", "refusal-own-account"),
    ("The venue has bookings, requests", "refusal-venue-in-use"),
    ("The guest's booking", "refusal-booking-to-come"),
    ("The booking's time has", "refusal-time-has-come"),
    ("Another import is being added", "refusal-import-running"),
    ("This server takes no cards", "refusal-no-cards"),
    ("Nothing more can be sent back", "refusal-all-refunded"),
    ("This guest replied STOP", "refusal-texts-stopped"),
];

/// Words that show a message to be meant for a program's author.
const JARGON: [&str; 11] =
    ["key", "scope", "force", "admin", "rid", "gpid", "json", "expected", "field", "cursor", "id"];

/// What is wrong, after the label of the field that it is wrong with.
pub(in crate::pages) fn explain_to_staff(error: &Error, locale: &Locale) -> String {
    let sentence = what_is_wrong(error, *locale);
    let field = error.details.field.as_deref().filter(|_| error.details.problem.is_some());
    match field.and_then(label_of) {
        Some(key) => labelled(&locale.say(key).to_string(), &sentence, *locale),
        None => sentence,
    }
}

pub(in crate::pages) fn labelled(label: &str, sentence: &str, locale: Locale) -> String {
    locale.say("problem-labelled").with("label", label).with("problem", sentence).into()
}

pub(in crate::pages) fn what_is_wrong(error: &Error, locale: Locale) -> String {
    let details = &error.details;
    let english = details.problem.as_deref().unwrap_or(&error.message);
    if let Some(reason) = details.no_table {
        let why = problems::reason(reason, locale);
        let opening =
            details.opens_at.map(|at| locale.say("opens-at").with("when", locale.date_time(&at)));
        opening.map_or(why.to_string(), |opening| format!("{why} {opening}"))
    } else if let Some(problem) = &details.typed_problem {
        problems::problem(problem, locale).into()
    } else if let Some((_, key)) = KNOWN.iter().find(|(start, _)| english.starts_with(start)) {
        locale.say(*key).into()
    } else if locale.language() == Language::ENGLISH
        && says_more_than_its_code(error.code)
        && is_plain(english)
    {
        details
            .problem
            .as_ref()
            .map_or_else(|| capitalised(english), |problem| format!("This {problem}."))
    } else {
        by_code(error, locale)
    }
}

/// These codes each cover many refusals, which only the message tells apart.
fn says_more_than_its_code(code: Code) -> bool {
    use Code::{
        Forbidden, InvalidRequest, InvalidTransition, ProviderRefused, RateLimited, Unsupported,
    };
    matches!(
        code,
        Forbidden
            | InvalidRequest
            | InvalidTransition
            | ProviderRefused
            | RateLimited
            | Unsupported
    )
}

fn is_plain(english: &str) -> bool {
    let mut words = english.split(|c: char| !c.is_alphanumeric());
    !english.contains(['_', '[', '`']) && !words.any(|word| JARGON.contains(&&*word.to_lowercase()))
}

fn by_code(error: &Error, locale: Locale) -> String {
    let details = &error.details;
    let message = match (error.code, &details.fee, &details.stranded) {
        (Code::FeeDue, Some(fee), _) => locale.say_sum("refusal-fee", fee),
        (Code::WouldStrand, _, Some(all)) => locale.say("refusal-would-strand").count(all.len()),
        (Code::WouldStrand, _, None) => locale.say("refusal-blocked-table"),
        (Code::InvalidRequest, ..) => locale.say("problem-other"),
        (code, ..) => locale.say(format!("refusal-{}", code.name())),
    };
    message.found().unwrap_or_else(|| locale.say("refusal-other").into())
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use maitre_engine::Problem;
    use maitre_text::languages;

    use super::*;

    fn source_under(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path())).collect(),
            Err(_) if path.ends_with("refusals.rs") => String::new(),
            Err(_) => fs::read_to_string(path).unwrap_or_default(),
        }
    }

    #[test]
    fn every_known_error_is_still_worded_that_way() {
        let crates = fs::read_dir("..").unwrap();
        let source: String =
            crates.map(|it| source_under(&it.unwrap().path().join("src"))).collect();
        for (start, _) in KNOWN {
            assert!(source.contains(&format!("\"{start}")), "no error begins with {start}");
        }
    }

    #[test]
    fn no_refusal_in_any_language_names_a_part_of_the_api() {
        let by_code = Code::ALL.iter().map(|&code| Error::new(code, "Use request_reservation."));
        let of_fields = [
            Error::invalid("hold_id", "is for a move: use modify_reservation"),
            Error::invalid("venues[0].shifts[1].days", Problem::UnknownArea),
        ];
        for error in by_code.chain(of_fields) {
            for language in languages() {
                let words = explain_to_staff(&error, &Locale::without_venue(Some(language)));
                assert!(words.ends_with('.') && !words.contains(['_', '[', '{']), "{words}");
            }
        }
    }

    #[test]
    fn a_fields_problem_is_translated_and_follows_its_label() {
        let error = Error::invalid("party_size", Problem::NotWholeNumber { min: 1, max: 200 });
        let german = Locale::without_venue("de".parse().ok());
        assert_eq!(
            explain_to_staff(&error, &Locale::PLAIN),
            "Guests: Enter a whole number from 1 to 200."
        );
        assert!(explain_to_staff(&error, &german).ends_with("ganze Zahl von 1 bis 200 ein."));
        assert_eq!(error.message, "party_size: must be a whole number from 1 to 200.");
    }
}
