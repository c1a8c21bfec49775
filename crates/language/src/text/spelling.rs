//! Corrects abbreviations and typos in the words that carry a booking's facts.

use std::sync::LazyLock;

use super::word_map::WordMap;

/// Each word, with its abbreviations and usual misspellings.
const VARIANTS: &[(&str, &str)] = &[
    ("tomorrow", "tmrw, tmr, tmw, tmrow, tmro, tomoz, tomo, tomoro, tommorow, tomorrows, morrow"),
    ("tonight", "tonite, tnite, tonights"),
    ("today", "tday, todays, todya, toady"),
    ("night", "nite"),
    ("evening", "eves, evng"),
    ("next", "nxt"),
    ("week", "wk"),
    ("weeks", "wks"),
    ("weekend", "wknd"),
    ("wednesday", "wensday, wendsday"),
    ("people", "ppl, pple, peeps, peoples, ppls, pers"),
    ("please", "pls, plz, plse, pleas"),
    ("thanks", "thx, thanx, thnx, ty, thnks, thnaks, thaks"),
    ("thank", "thnak, thnk, thak"),
    ("ok", "okay, okey, oki, kk"),
    ("you", "u"),
    ("table", "tabel, tbl, tabe"),
    ("for", "fro"),
    ("oclock", "oclk"),
    ("change", "chnage, chang, cahnge, chage, cjange"),
    ("approximately", "approx, aprox"),
    ("noon", "noonish, midday"),
    ("quarter", "qtr, quater"),
    ("until", "til, till, untill"),
    ("between", "btwn, btw"),
    ("six", "sixs"),
    ("seven", "sevens"),
    ("eight", "eigth, eihgt, eigt, eights"),
    ("nine", "nines"),
    ("fifteen", "fifteens"),
    ("thirty", "thirtys"),
    ("three", "thre, thee"),
    ("twelve", "twelv, tweleve"),
    ("twelfth", "twelth"),
    ("forty", "fourty"),
    ("ninth", "nineth"),
    ("minutes", "min, mins, minute"),
    ("hours", "hr, hrs, hour"),
    ("that", "tat, taht, tht"),
    ("thats", "thts, tats, tahts"),
    ("the", "teh"),
    ("what", "wat, waht"),
    ("whats", "wats"),
    ("sounds", "souds, sonds"),
    ("cancel", "cancle, cancell"),
    ("definitely", "definately, definetly, defo, deffo, def"),
];

static WORD_OF_VARIANT: LazyLock<WordMap<&str>> = LazyLock::new(|| {
    let pairs = VARIANTS
        .iter()
        .flat_map(|&(word, list)| list.split(", ").map(move |variant| (variant, word)));
    pairs.collect()
});

/// Typos are corrected only in these words. They are long enough that anything one typo away is
/// almost surely meant to be the word.
const CORRECTED_WORDS: &[&str] = &[
    "tomorrow",
    "tonight",
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
    "january",
    "february",
    "august",
    "september",
    "october",
    "november",
    "december",
    "evening",
    "afternoon",
    "morning",
    "people",
    "adults",
    "children",
    "guests",
    "vegetarian",
    "pescatarian",
    "wheelchair",
    "allergic",
    "allergy",
    "allergies",
    "gluten",
    "shellfish",
    "italian",
    "japanese",
    "chinese",
    "mexican",
    "vietnamese",
    "mediterranean",
    "restaurant",
    "reservation",
    "breakfast",
    "anniversary",
    "birthday",
    "accessible",
    "approximately",
    "around",
    "between",
    "quarter",
    "address",
    "telephone",
    "expensive",
    "perfect",
    "correct",
    "confirm",
    "waitlist",
    "restaurants",
    "suggestions",
    "affordable",
    "please",
    "another",
];

/// Real words that happen to be one typo away from one of `CORRECTED_WORDS`.
const NEVER_CORRECTED: &[&str] = &[
    "sundae",
    "sundry",
    "mourning",
    "moaning",
    "mooring",
    "augusta",
    "auguste",
    "augusto",
    "guests",
    "gusts",
    "guess",
    "italia",
    "italiano",
    "italiana",
    "mexicana",
    "mexicano",
    "glutes",
    "aground",
    "quarters",
    "quartet",
    "fridays",
    "mondays",
    "tuesdays",
    "wednesdays",
    "thursdays",
    "saturdays",
    "sundays",
    "confirms",
    "conform",
    "pleased",
    "pleases",
    "restaurant",
    "restaurants",
    "expansive",
    "extensive",
];

/// The word that was meant, or None if `word` needs no correction.
pub(super) fn corrected_spelling(word: &str) -> Option<&'static str> {
    if let Some(meant) = WORD_OF_VARIANT.get(word) {
        return Some(meant);
    }
    let typed = word.as_bytes();
    let is_near = |meant: &&str| {
        meant.as_bytes().first() == typed.first() && is_one_slip(typed, meant.as_bytes())
    };
    let meant = CORRECTED_WORDS.iter().copied().find(is_near)?;
    let is_singular = meant.strip_suffix('s') == Some(word);
    (!is_singular && !NEVER_CORRECTED.contains(&word)).then_some(meant)
}

/// Whether one letter is missing, extra, wrong or swapped with its neighbour.
pub fn is_one_slip(typed: &[u8], meant: &[u8]) -> bool {
    if typed.len().abs_diff(meant.len()) > 1 {
        return false;
    }
    let same = typed.iter().zip(meant).take_while(|(a, b)| a == b).count();
    match (&typed[same..], &meant[same..]) {
        ([], []) => false,
        ([a, b, typed @ ..], [c, d, meant @ ..]) if (a, b) == (d, c) && typed == meant => true,
        ([_, typed @ ..], [_, meant @ ..]) if typed == meant => true,
        (typed, meant) => typed.get(1..) == Some(meant) || meant.get(1..) == Some(typed),
    }
}
