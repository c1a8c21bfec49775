//! What the rows of the editor's lists are called.

/// The messages that name one row, and the buttons that add and remove one.
#[derive(Clone, Copy)]
pub(super) struct Noun {
    pub one: &'static str,
    pub add: &'static str,
    pub remove: &'static str,
}

const fn noun(one: &'static str, add: &'static str, remove: &'static str) -> Noun {
    Noun { one, add, remove }
}

pub(super) const AREA: Noun =
    noun("settings-row-area", "settings-add-area", "settings-remove-area");
pub(super) const CHOICE: Noun =
    noun("settings-row-choice", "settings-add-choice", "settings-remove-choice");
pub(super) const CLOSURE: Noun =
    noun("settings-row-closure", "settings-add-closure", "settings-remove-closure");
pub(super) const COMBINATION: Noun =
    noun("settings-row-combination", "settings-add-combination", "settings-remove-combination");
pub(super) const COUNTER: Noun =
    noun("settings-row-counter", "settings-add-counter", "settings-remove-counter");
pub(super) const DAY: Noun = noun("settings-row-day", "settings-add-day", "settings-remove-day");
pub(super) const FACT: Noun =
    noun("settings-row-fact", "settings-add-fact", "settings-remove-fact");
pub(super) const KIND: Noun =
    noun("settings-row-kind", "settings-add-kind", "settings-remove-kind");
pub(super) const MEMBERSHIP: Noun =
    noun("settings-row-membership", "settings-add-membership", "settings-remove-membership");
pub(super) const QUESTION: Noun =
    noun("settings-row-question", "settings-add-question", "settings-remove-question");
pub(super) const RESTRICTION: Noun =
    noun("settings-row-restriction", "settings-add-restriction", "settings-remove-restriction");
pub(super) const SHIFT: Noun =
    noun("settings-row-shift", "settings-add-shift", "settings-remove-shift");
pub(super) const TABLE: Noun =
    noun("settings-row-table", "settings-add-table", "settings-remove-table");
pub(super) const TURN_TIME: Noun =
    noun("settings-row-turn-time", "settings-add-turn-time", "settings-remove-turn-time");
