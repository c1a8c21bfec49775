//! The allergies, diets and needs that a booking names.

use serde::Deserialize;

#[derive(Clone, Default, Deserialize)]
pub(in crate::pages::host) struct Said {
    pub allergies: Vec<String>,
    pub dietary: Vec<String>,
    pub needs: Vec<String>,
}

/// With commas between them, and `tree_nuts` as "tree nuts".
pub(super) fn in_words<'a>(labels: impl IntoIterator<Item = &'a String>) -> String {
    labels.into_iter().map(|label| label.replace('_', " ")).collect::<Vec<_>>().join(", ")
}

/// Those of `labels` that are not among `shown`, however they are spelt.
pub(super) fn without<'a>(labels: &'a [String], shown: &[&[String]]) -> Vec<&'a String> {
    let folded = |label: &String| label.to_lowercase().replace('_', " ");
    let shown: Vec<String> = shown.iter().copied().flatten().map(folded).collect();
    labels.iter().filter(|label| !shown.contains(&folded(label))).collect()
}

impl Said {
    pub(crate) fn in_words(&self) -> String {
        in_words(self.allergies.iter().chain(&self.dietary).chain(&self.needs))
    }
}
