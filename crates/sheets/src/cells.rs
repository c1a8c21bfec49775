//! The values in cells, other than dates.

use maitre_engine::split_list;

/// How words for an allergy or an intolerance begin, in the languages that headers come in.
const ALLERGY_STEMS: &str = "allerg alerg intoler intoller unvertraglich unvertraeglich sensitivit \
    anaphyla coeliac coeliaque celiac zoliakie";

/// Particles, which belong to the last name that follows them.
const PARTICLES: [&str; 14] =
    ["van", "von", "de", "der", "den", "del", "della", "di", "da", "dos", "du", "la", "le", "ter"];

/// `text` with only its letters and digits, in lower-case ASCII, for comparing.
pub(crate) fn normalized(text: &str) -> String {
    maitre_places::fold(text).replace(' ', "")
}

pub(crate) fn split_camel_case(header: &str) -> String {
    let mut spaced = String::new();
    for c in header.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
}

pub(crate) fn flag(cell: &str) -> Option<bool> {
    match &*normalized(cell) {
        "true" | "t" | "yes" | "y" | "1" | "x" | "vip" | "optedin" | "oui" | "vrai" | "ja"
        | "wahr" | "si" | "verdadero" | "vero" => Some(true),
        "false" | "f" | "no" | "n" | "0" | "optedout" | "non" | "faux" | "nein" | "falsch"
        | "falso" => Some(false),
        _ => None,
    }
}

pub(crate) fn names_an_allergy(text: &str) -> bool {
    let text = normalized(text);
    ALLERGY_STEMS.split(' ').any(|stem| text.contains(stem))
}

/// Whether there is an allergy, for a cell that says only that, and not to what.
pub(crate) fn allergy_answer(cell: &str) -> Option<bool> {
    // Other scripts would be spelt out in ASCII, where a food could read as "si" or "no".
    let word = Some(cell).filter(|cell| cell.chars().all(|c| c < '\u{250}')).map(normalized)?;
    match &*word {
        "mild" | "moderate" | "severe" | "grave" | "schwer" => Some(true),
        "nil" | "noallergies" | "aucun" | "aucune" | "neant" | "ras" | "keine" | "ninguna"
        | "ninguno" | "nessuna" | "nessuno" => Some(false),
        // Menus in German give each allergen a letter, and F is soya.
        "f" if cell == "F" => None,
        _ => flag(cell),
    }
}

/// Reads a whole number, such as `4`, `4.0` or `4 guests`.
pub(crate) fn count(cell: &str) -> Option<i64> {
    let plain = maitre_places::in_ascii(cell);
    let digits = plain.trim_end_matches(|c: char| c.is_alphabetic() || c.is_whitespace());
    // 1,000 is one in some countries, and a thousand in others.
    let is_grouped = digits.split_once(['.', ',']).is_some_and(|(_, rest)| rest.len() == 3);
    let number = digits.replace(',', ".").parse::<f64>().ok().filter(|_| !is_grouped)?;
    (number.fract() == 0.0 && (0.0..1e15).contains(&number)).then_some(number as i64)
}

/// Reads a number of minutes, such as `90`, `90 min` or `1:30`.
pub(crate) fn minutes(cell: &str) -> Option<i64> {
    match cell.split(':').collect::<Vec<_>>()[..] {
        [hours, minutes] | [hours, minutes, "00"] => Some(count(hours)? * 60 + count(minutes)?),
        _ => count(cell),
    }
}

/// Splits a list that is written as JSON, as in Python, as PostgreSQL's `{a,b}`, or with one of
/// `separators` between its items.
pub(crate) fn items(cell: &str, separators: &[char]) -> Vec<String> {
    let listed = cell.starts_with('[').then(|| serde_json::from_str(cell).ok()).flatten();
    let listed = listed.or_else(|| cell.starts_with("['").then(|| split_list(cell)).flatten());
    let braced = cell.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    let quotes: &[char] = if braced.is_some() { &['"'] } else { &[] };
    let parts =
        braced.unwrap_or(cell).split(separators).map(|item| item.trim().trim_matches(quotes));
    listed.unwrap_or_else(|| parts.filter(|item| !item.is_empty()).map(String::from).collect())
}

/// Pieces of at most `most` characters, cut between words where there are any.
pub(crate) fn wrapped(mut text: &str, most: usize) -> Vec<String> {
    let mut pieces = Vec::new();
    while let Some((end, _)) = text.char_indices().nth(most) {
        let (piece, rest) = text.split_at(text[..end].rfind(' ').map_or(end, |space| space + 1));
        pieces.push(piece.into());
        text = rest;
    }
    pieces.push(text.into());
    pieces
}

/// Whether the cell is what other systems write for a missing or hidden value.
pub(crate) fn is_placeholder(cell: &str) -> bool {
    let words = ["n/a", "null", "none", "undefined", "#n/a", "\\n", "[]", "{}"];
    cell.chars().all(|c| "*-\u{2013}\u{2014}\u{2022} ".contains(c))
        || words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// The first and the last name. A name of one word is a last name.
pub(crate) fn split_name(name: &str) -> (String, String) {
    let is_suffix = |word: &str| ["jr", "sr", "ii", "iii", "iv"].contains(&&*normalized(word));
    if let Some((last, first)) = name.split_once(',').filter(|(_, rest)| !is_suffix(rest)) {
        return (first.trim().into(), last.trim().into());
    }
    let words: Vec<&str> = name.split_whitespace().collect();
    let mut start = words.iter().rposition(|word| !is_suffix(word)).unwrap_or(0);
    while start > 1 && PARTICLES.contains(&&*words[start - 1].to_lowercase()) {
        start -= 1;
    }
    (words[..start].join(" "), words[start..].join(" "))
}
