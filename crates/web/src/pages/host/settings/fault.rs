//! Finds the part of the editor that an error is about, and names it in the words of its labels.

use maitre_engine::{Problem, VenueProblem};
use maitre_runtime::Error;
use maitre_text::Locale;
use serde_json::Value;

use super::{
    field::{Control, Field, path},
    nouns::Noun,
    sections::{SECTIONS, Section},
};
use crate::pages::wording::{labelled, what_is_wrong};

pub(super) struct Fault {
    /// Of the input or the fieldset to mark.
    pub path: String,
    pub sentence: String,
    /// Such as "Shift 2 (Dinner), First seating: …".
    pub with_labels: String,
}

/// A part of the editor, with the labels that lead to it.
#[derive(Default)]
struct Place {
    path: String,
    labels: Vec<String>,
}

impl Fault {
    /// A change in one section can make a field of another wrong. That section is then named too.
    pub(super) fn find(
        error: &Error,
        shown: &Section,
        file: &Value,
        locale: Locale,
    ) -> Option<Fault> {
        let field = error.details.field.as_deref()?.strip_prefix("file.")?;
        let (section, Place { path, mut labels }) = locate(field, file, locale)?;
        if section.name != shown.name {
            labels.insert(0, locale.say(section.title).into());
        }
        let other_shift = match &error.details.typed_problem {
            Some(Problem::Venue(VenueProblem::OverlapsShift { path })) => {
                locate(path, file, locale)
            }
            _ => None,
        };
        let sentence = match other_shift {
            Some((_, other)) => {
                locale.say("problem-overlaps").with("shift", other.labels.join(", ")).into()
            }
            None => what_is_wrong(error, locale),
        };
        Some(Fault { path, with_labels: labelled(&labels.join(", "), &sentence, locale), sentence })
    }
}

/// Such as "Shift 2".
pub(super) fn row_title(noun: Noun, index: usize, locale: Locale) -> String {
    format!("{} {}", locale.say(noun.one), index + 1)
}

fn locate(field: &str, file: &Value, locale: Locale) -> Option<(&'static Section, Place)> {
    let steps: Vec<_> = field.split(['.', '[', ']']).filter(|step| !step.is_empty()).collect();
    SECTIONS.iter().find_map(|section| {
        let mut place = Place::default();
        place.descend(section.fields, &steps, file, locale);
        (!place.labels.is_empty()).then_some((section, place))
    })
}

fn field_named(fields: &'static [Field], name: &str) -> Option<&'static Field> {
    fields.iter().find_map(|field| match field.control {
        Control::Folded(inner) => field_named(inner, name),
        // A hidden id is made from the row's name.
        Control::Id if field.name == name => field_named(fields, "name"),
        _ => (field.name == name).then_some(field),
    })
}

impl Place {
    /// Follows `steps` as far as the editor has something to show for them.
    fn descend(
        &mut self,
        fields: &'static [Field],
        steps: &[&str],
        record: &Value,
        locale: Locale,
    ) {
        let Some((name, rest)) = steps.split_first() else { return };
        let Some(field) = field_named(fields, name) else { return };
        self.path = path(&self.path, field.name);
        let index = rest.first().and_then(|step| step.parse::<usize>().ok());
        if let (Control::Rows { noun, fields, .. }, Some(index)) = (&field.control, index) {
            let (row, title) = (&record[field.name][index], row_title(*noun, index, locale));
            let name = row["name"].as_str().or(row["id"].as_str());
            self.path += &format!("[{index}]");
            self.labels.push(name.map_or(title.clone(), |name| match field.name {
                // Staff know a table by its name, which is often a number too.
                "tables" | "counters" => format!("{} {name}", locale.say(noun.one)),
                _ => format!("{title} ({name})"),
            }));
            return self.descend(fields, &rest[1..], row, locale);
        }
        self.labels.push(locale.say(field.label).into());
        if let Control::Group(fields) | Control::Optional(fields) = field.control {
            self.descend(fields, rest, &record[field.name], locale);
        }
    }
}
