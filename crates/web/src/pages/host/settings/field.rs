//! Describes a field of the venue file for the editor. An input's name is its path in the file.

use super::nouns::Noun;

pub(super) struct Field {
    /// Its name in the file.
    pub name: &'static str,
    /// The key of a message, as `help` is unless it is empty.
    pub label: &'static str,
    pub control: Control,
    pub help: &'static str,
}

pub(super) enum Control {
    /// An input of this HTML type.
    Plain(&'static str),
    Check,
    /// A checkbox for each weekday.
    Days,
    /// A list that is typed with commas.
    Commas,
    /// A list of tables, with commas or plus signs between them.
    Tables,
    /// A list that is typed with one item a line.
    Lines,
    /// Each choice is a value, then its label's message.
    Choice(&'static [(&'static str, &'static str)]),
    /// A hidden id. A new row's id is made from the row's name.
    Id,
    Group(&'static [Field]),
    /// A group that is left out of the file while nothing in it is filled in.
    Optional(&'static [Field]),
    /// Fields of the record itself, which are folded away until they are wanted.
    Folded(&'static [Field]),
    Rows {
        noun: Noun,
        /// The JSON that an added row starts with.
        new_row: &'static str,
        fields: &'static [Field],
    },
}

pub(super) const fn field(
    name: &'static str,
    label: &'static str,
    control: Control,
    help: &'static str,
) -> Field {
    Field { name, label, control, help }
}

pub(super) const fn rows(noun: Noun, new_row: &'static str, fields: &'static [Field]) -> Control {
    Control::Rows { noun, new_row, fields }
}

pub(super) fn path(parent: &str, name: &str) -> String {
    if parent.is_empty() { name.into() } else { format!("{parent}.{name}") }
}
