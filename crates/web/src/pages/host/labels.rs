//! How guests' names, allergies, diets and needs are written at the host stand.

use maitre_engine::{Contact, Line, TableId};
use maitre_text::Locale;

/// An allergy, a diet, a need or a tag.
pub(super) type Label = Line<100>;

const NO_NAME: &str = "—";

pub(super) trait DisplayName {
    fn full_name(&self) -> String;
}

impl DisplayName for Contact {
    fn full_name(&self) -> String {
        self.whole_name().map_or(NO_NAME.into(), |name| name.to_string())
    }
}

/// Writes `tree_nuts` as "tree nuts".
fn spaced(label: &Label) -> String {
    label.replace('_', " ")
}

/// A usual allergen, diet or need is translated, and any other stays as it was typed.
pub(super) fn in_words(label: &Label, locale: Locale) -> String {
    locale.word(label).replace('_', " ")
}

pub(super) fn with_commas<'a>(
    labels: impl IntoIterator<Item = &'a Label>,
    locale: Locale,
) -> String {
    labels.into_iter().map(|label| in_words(label, locale)).collect::<Vec<_>>().join(", ")
}

/// Three or more tables in a row are given by their ends, as in "B1–B4".
pub(super) fn tables_in_short(tables: &[TableId]) -> String {
    let split = |id: &TableId| {
        let row = id.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((row.to_owned(), id[row.len()..].parse::<u64>().ok()?))
    };
    let are_neighbours = |pair: &[TableId]| {
        split(&pair[0])
            .zip(split(&pair[1]))
            .is_some_and(|(a, b)| a.0 == b.0 && b.1.checked_sub(a.1) == Some(1))
    };
    match tables {
        [first, _, .., last] if tables.windows(2).all(are_neighbours) => format!("{first}–{last}"),
        all => all.iter().map(|id| &**id).collect::<Vec<_>>().join("+"),
    }
}

/// Those of `labels` that are not among `shown`, ignoring case and underscores.
pub(super) fn without<'a>(labels: &'a [Label], shown: &[&[Label]]) -> Vec<&'a Label> {
    let folded = |label: &Label| spaced(label).to_lowercase();
    let shown: Vec<String> = shown.iter().copied().flatten().map(folded).collect();
    labels.iter().filter(|label| !shown.contains(&folded(label))).collect()
}
