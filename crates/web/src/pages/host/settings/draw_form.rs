//! Turns part of the venue file's JSON into the editor's inputs.

use maitre_engine::Weekday;
use serde_json::{Value, json};

use super::field::{Control, Field, path};
use crate::pages::{
    form::{Form, as_typed},
    inputs::{Input, choices},
    wording::capitalised,
};

/// A part of the editor's form. Fieldsets nest, so their starts and ends are listed.
pub(super) enum Element {
    StartFieldset {
        class: &'static str,
        id: String,
        legend: String,
        help: &'static str,
    },
    EndFieldset,
    Input(Input),
    /// `action` is `add` or `remove`, and `target` the path of the list or the row. The page comes
    /// back scrolled to `anchor`.
    Button {
        action: &'static str,
        target: String,
        label: String,
        anchor: String,
    },
}

/// The elements that edit `fields` of `file`. `form` supplies only the error, if there is one.
pub(super) fn draw_form(fields: &[Field], form: &Form, file: &Value) -> Vec<Element> {
    let mut drawing = Drawing { form, elements: Vec::new() };
    drawing.fields(fields, "", file);
    drawing.elements
}

struct Drawing<'a> {
    form: &'a Form,
    elements: Vec<Element>,
}

impl Drawing<'_> {
    fn fields(&mut self, fields: &[Field], parent: &str, record: &Value) {
        for field in fields {
            self.field(field, &path(parent, field.name), &record[field.name]);
        }
    }

    fn field(&mut self, field: &Field, path: &str, value: &Value) {
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        let with_text = |kind, text| self.input(kind, path, field.label, text).help(field.help);
        let plain = |kind| with_text(kind, as_typed(value));
        let input = match field.control {
            Control::Plain("number") => plain("number").with(r#"step="any""#),
            Control::Plain(kind) => plain(kind),
            Control::Check => plain("checkbox"),
            Control::Commas => plain("text"),
            Control::Id => plain("hidden"),
            Control::Choice(pairs) => plain("select").choices(choices(pairs)),
            Control::Lines => {
                with_text("textarea", items.iter().map(as_typed).collect::<Vec<_>>().join("\n"))
            }
            Control::Days => return self.fieldset("group", field, path, |to| to.days(path, items)),
            Control::Group(fields) | Control::Optional(fields) => {
                return self.fieldset("group", field, path, |to| to.fields(fields, path, value));
            }
            Control::Rows { noun, fields, .. } => {
                return self.fieldset("rows", field, path, |to| to.rows(noun, fields, path, items));
            }
        };
        self.elements.push(Element::Input(input));
    }

    fn input(&self, kind: &'static str, path: &str, label: &str, value: String) -> Input {
        let mut input = self.form.input(kind, path, label);
        input.value = value;
        input
    }

    fn fieldset(
        &mut self,
        class: &'static str,
        field: &Field,
        path: &str,
        contents: impl FnOnce(&mut Self),
    ) {
        let (id, legend) = (path.into(), field.label.into());
        self.elements.push(Element::StartFieldset { class, id, legend, help: field.help });
        contents(self);
        self.elements.push(Element::EndFieldset);
    }

    fn days(&mut self, path: &str, chosen: &[Value]) {
        for day in Weekday::all() {
            let (name, label) = (format!("{path}.{day}"), capitalised(&day.to_string()));
            let tick = as_typed(&chosen.contains(&json!(day)).into());
            self.elements.push(Element::Input(self.input("checkbox", &name, &label, tick)));
        }
    }

    fn rows(&mut self, noun: &str, fields: &[Field], path: &str, rows: &[Value]) {
        for (n, row) in rows.iter().enumerate() {
            let (own, legend) =
                (format!("{path}[{n}]"), format!("{} {}", capitalised(noun), n + 1));
            // The hidden input shows that the row exists, even if all its fields are blank.
            self.elements.extend([
                Element::StartFieldset { class: "row", id: own.clone(), legend, help: "" },
                Element::Input(self.input("hidden", &own, "", "row".into())),
            ]);
            self.fields(fields, &own, row);
            let label = format!("Remove {noun}");
            self.elements.extend([
                Element::Button { action: "remove", target: own, label, anchor: path.into() },
                Element::EndFieldset,
            ]);
        }
        let (label, anchor) = (
            format!("Add {} {noun}", if noun.starts_with(['a', 'e']) { "an" } else { "a" }),
            format!("{path}[{}]", rows.len()),
        );
        self.elements.push(Element::Button { action: "add", target: path.into(), label, anchor });
    }
}
