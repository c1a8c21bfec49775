//! How guests' names, allergies, diets and needs are written at the host stand.

use maitre_engine::{Contact, Line};

/// An allergy, a diet, a need or a tag.
pub(super) type Label = Line<100>;

const NO_NAME: &str = "Walk-in";

pub(super) trait DisplayName {
    fn full_name(&self) -> String;

    /// One word, where there is little room.
    fn short_name(&self) -> &str;
}

impl DisplayName for Contact {
    fn full_name(&self) -> String {
        self.whole_name().map_or(NO_NAME.into(), |name| name.to_string())
    }

    fn short_name(&self) -> &str {
        self.last_name.as_deref().or(self.first_name.as_deref()).unwrap_or(NO_NAME)
    }
}

/// Writes `tree_nuts` as "tree nuts".
pub(super) fn spaced(label: &Label) -> String {
    label.replace('_', " ")
}

pub(super) fn with_commas<'a>(labels: impl IntoIterator<Item = &'a Label>) -> String {
    labels.into_iter().map(spaced).collect::<Vec<_>>().join(", ")
}

/// Those of `labels` that are not among `shown`, ignoring case and underscores.
pub(super) fn without<'a>(labels: &'a [Label], shown: &[&[Label]]) -> Vec<&'a Label> {
    let folded = |label: &Label| spaced(label).to_lowercase();
    let shown: Vec<String> = shown.iter().copied().flatten().map(folded).collect();
    labels.iter().filter(|label| !shown.contains(&folded(label))).collect()
}
