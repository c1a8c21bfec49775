//! Turns an agent's output into plain sentences: no Markdown, and no lines that are data.

/// A full stop after one of these ends no sentence.
const ABBREVIATIONS: &str = "jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu \
                             thur thurs fri sat sun no nr conf ref mr mrs ms dr st approx vs e.g i.e";
const LEVELS: [&str; 6] = ["TRACE", "DEBUG", "INFO", "WARN", "WARNING", "-"];
const ARROWS: [&str; 7] = ["-->", "->", "=>", "→", "➡", "⟶", "➜"];
/// The one mark that stands for every arrow.
pub(super) const ARROW: &str = "→";

pub(super) fn sentences(text: &str) -> Vec<String> {
    let (mut sentences, mut header) = (Vec::new(), None);
    let mut lines = text.lines().map(str::trim).filter(|line| !is_data(line)).peekable();
    while let Some(line) = lines.next() {
        if !line.starts_with('|') {
            header = None;
            sentences.extend(split(&plain(without_log_prefix(line))));
        } else if lines.next_if(|next| is_rule(next)).is_some() && cells(line).len() > 2 {
            header = Some(cells(line));
        } else {
            sentences.push(row(cells(line), header.as_deref()));
        }
    }
    sentences
}

/// JSON, a printed dictionary, or `key=value`.
fn is_data(line: &str) -> bool {
    let is_setting = |word: &str| {
        word.split_once('=').is_some_and(|(key, value)| {
            !value.is_empty() && key.len() > 1 && key.chars().all(|c| c.is_alphabetic() || c == '_')
        })
    };
    let has_key = line.starts_with(['"', '\'']) && (line.contains("\": ") || line.contains("': "));
    has_key || line.contains("{\"") || line.contains("{'") || line.split(' ').any(is_setting)
}

/// A line without the "[2/3]", time or level with which a log begins it.
fn without_log_prefix(line: &str) -> &str {
    std::iter::successors(Some(line), |line| after_log_field(line)).last().unwrap_or(line)
}

fn after_log_field(line: &str) -> Option<&str> {
    let has_seconds =
        |word: &str| word.split(':').filter(|part| part.contains(char::is_numeric)).count() >= 3;
    let (first, rest) = line.split_once(' ')?;
    let (bare, rest) = (first.trim_matches(['[', ']', '(', ')', ':']), rest.trim_start());
    let is_count = bare
        .split_once('/')
        .is_some_and(|(n, of)| n.len() + of.len() <= 3 && n <= of && n.parse::<u8>().is_ok());
    let is_dated =
        bare.starts_with(char::is_numeric) && rest.split(' ').next().is_some_and(has_seconds);
    let is_tag = first.starts_with('[') && bare.starts_with(char::is_numeric);
    let is_prefix = is_tag || is_count || is_dated || has_seconds(bare) || LEVELS.contains(&bare);
    is_prefix.then_some(rest)
}

fn is_rule(line: &str) -> bool {
    line.starts_with('|') && line.chars().all(|c| "|-: ".contains(c))
}

fn cells(line: &str) -> Vec<String> {
    line.trim_matches('|').split('|').map(plain).collect()
}

/// A table's row as "label: value, label: value".
fn row(cells: Vec<String>, header: Option<&[String]>) -> String {
    let Some(header) = header else { return cells.join(": ").replace("?:", ":") };
    let labelled = header
        .iter()
        .zip(cells)
        .map(|(label, cell)| format!("{}: {cell}", label.trim_end_matches('?')));
    labelled.collect::<Vec<_>>().join(", ")
}

fn plain(line: &str) -> String {
    // What is struck through is no longer said.
    let line: String = line.split("~~").step_by(2).collect();
    let line = ARROWS.iter().fold(line, |line, arrow| line.replace(arrow, &format!(" {ARROW} ")));
    let line = line.replace(['*', '`'], "").replace('_', " ").replace('👥', "Guests:");
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric() && !"$€£(".contains(c));
    let after_number = line.split_once(". ").filter(|(number, _)| number.parse::<u8>().is_ok());
    after_number.map_or(line, |(_, item)| item).trim().to_owned()
}

fn split(line: &str) -> Vec<String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_one_sentence = |word: &&str, next: &&str| !ends_sentence(word, next);
    words.chunk_by(is_one_sentence).map(|words| words.join(" ")).collect()
}

fn ends_sentence(word: &str, next: &str) -> bool {
    let word = word.trim_end_matches(['"', '”', ')']).trim_start_matches('(').to_lowercase();
    match word.strip_suffix('.') {
        None => word.ends_with(['!', '?']),
        Some(stem) if stem.ends_with(".m") => next.starts_with(char::is_uppercase),
        Some("no") => !next.starts_with(|c: char| c.is_ascii_digit()),
        Some(stem) => !ABBREVIATIONS.split(' ').any(|known| known == stem),
    }
}
