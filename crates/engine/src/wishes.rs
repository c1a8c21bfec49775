//! What a party was promised about its table, and how needs for access are recognised.

use crate::{Area, Labels, Line, List};

/// What was promised about the table. Re-seating keeps to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    pub area: Option<Area>,
    pub accessible: bool,
}

/// Whether a tag says what a venue is not, as "not wheelchair accessible" does.
pub fn is_denial(label: &str) -> bool {
    let label = label.to_lowercase();
    ["no ", "not ", "non ", "no-", "not-", "non-", "inaccessib"]
        .iter()
        .any(|start| label.starts_with(start))
}

impl Wishes {
    /// The needs of a party that named them only when it took its hold.
    pub fn needs(&self) -> Labels {
        List(self.accessible.then(|| Line::stored("wheelchair")).into_iter().collect())
    }

    /// A need or a tag, with every way of asking for access spelt alike.
    pub fn tag(label: &Line<100>) -> &str {
        if !is_denial(label) && Wishes::need_access(std::slice::from_ref(label)) {
            "wheelchair"
        } else {
            label
        }
    }

    /// Whether any of a party's needs calls for an accessible table.
    pub fn need_access(needs: &[Line<100>]) -> bool {
        needs.iter().any(|need| {
            let need: String = need.to_lowercase().matches(char::is_alphabetic).collect();
            ["wheelchair", "accessib", "stepfree"].iter().any(|word| need.contains(word))
        })
    }
}
