//! Turns part of the venue file's JSON into the editor's inputs.

use serde_json::{Value, json};

use super::{
    fault::{Fault, row_title},
    field::{Control, Field, path},
    nouns::Noun,
};
use crate::pages::{
    form::{Form, as_typed},
    inputs::{Input, translated_choices},
    wording::weekdays,
};

/// A part of the editor's form. Fieldsets nest, so their starts and ends are listed.
pub(super) enum Element {
    StartFieldset {
        class: &'static str,
        id: String,
        legend: String,
        help: String,
        wrong: Option<String>,
    },
    EndFieldset,
    StartFold {
        summary: String,
        is_open: bool,
    },
    EndFold,
    Input(Input),
    Warning(String),
    /// `action` is `add` or `remove`, and `target` the path of the list or the row. The page comes
    /// back scrolled to `anchor`.
    Button {
        action: &'static str,
        target: String,
        label: String,
        anchor: String,
    },
}

/// The elements that edit `fields` of `file`. `form` supplies only the language.
pub(super) fn draw_form(
    fields: &[Field],
    form: &Form,
    file: &Value,
    fault: Option<&Fault>,
) -> Vec<Element> {
    let mut drawing = Drawing { form, fault, elements: Vec::new() };
    drawing.fields(fields, "", file);
    drawing.elements
}

struct Drawing<'a> {
    form: &'a Form,
    fault: Option<&'a Fault>,
    elements: Vec<Element>,
}

impl Drawing<'_> {
    /// Nothing, for an empty key.
    fn say(&self, key: &'static str) -> String {
        self.form.locale.say(key).found().unwrap_or_default()
    }

    fn wrong_at(&self, path: &str) -> Option<String> {
        self.fault.filter(|fault| fault.path == path).map(|fault| fault.sentence.clone())
    }

    fn fields(&mut self, fields: &[Field], parent: &str, record: &Value) {
        for field in fields {
            self.field(field, parent, record);
        }
    }

    fn field(&mut self, field: &Field, parent: &str, record: &Value) {
        let (path, value) = (&path(parent, field.name), &record[field.name]);
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        let joined = |between| items.iter().map(as_typed).collect::<Vec<_>>().join(between);
        let with_text = |kind, text| {
            self.input(kind, path, &self.say(field.label), text).help(self.say(field.help))
        };
        let plain = |kind| with_text(kind, as_typed(value));
        let input = match field.control {
            Control::Plain("number") => plain("number").with(r#"step="any""#),
            Control::Plain(kind) => plain(kind),
            Control::Check => plain("checkbox"),
            Control::Commas => plain("text"),
            Control::Id => plain("hidden"),
            Control::Choice(pairs) => {
                plain("select").choices(translated_choices(pairs, self.form.locale))
            }
            Control::Tables if joined("").contains('+') => plain("text"),
            Control::Tables => with_text("text", joined(" + ")),
            Control::Lines => with_text("textarea", joined("\n")),
            // A special day's shifts apply on its date, whatever weekdays they name.
            Control::Days if path.starts_with("special_days") => {
                return self.days("hidden", path, items);
            }
            Control::Days => {
                return self.fieldset("group", field, path, |to| to.days("checkbox", path, items));
            }
            Control::Group(fields) | Control::Optional(fields) => {
                return self.fieldset("group", field, path, |to| to.fields(fields, path, value));
            }
            Control::Folded(fields) => return self.fold(field.label, fields, parent, record),
            Control::Rows { noun, fields, .. } => {
                return self.fieldset("rows", field, path, |to| to.rows(noun, fields, path, items));
            }
        };
        self.elements.push(Element::Input(input));
    }

    fn input(&self, kind: &'static str, path: &str, label: &str, value: String) -> Input {
        let mut input = self.form.input(kind, path, label).marked(self.wrong_at(path));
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
        let (legend, help, wrong) =
            (self.say(field.label), self.say(field.help), self.wrong_at(path));
        self.elements.push(Element::StartFieldset { class, id: path.into(), legend, help, wrong });
        contents(self);
        self.elements.push(Element::EndFieldset);
    }

    fn fold(&mut self, label: &'static str, fields: &[Field], parent: &str, record: &Value) {
        let is_open = fields.iter().any(|field| self.wrong_at(&path(parent, field.name)).is_some());
        self.elements.push(Element::StartFold { summary: self.say(label), is_open });
        self.fields(fields, parent, record);
        self.elements.push(Element::EndFold);
    }

    fn days(&mut self, kind: &'static str, path: &str, chosen: &[Value]) {
        for (day, label) in weekdays(&self.form.locale) {
            let tick = as_typed(&chosen.contains(&json!(day)).into());
            self.elements.push(Element::Input(self.input(
                kind,
                &format!("{path}.{day}"),
                &label,
                tick,
            )));
        }
    }

    fn rows(&mut self, noun: Noun, fields: &[Field], path: &str, rows: &[Value]) {
        for (n, row) in rows.iter().enumerate() {
            let (own, legend) = (format!("{path}[{n}]"), row_title(noun, n, self.form.locale));
            let wrong = self.wrong_at(&own);
            // The hidden input shows that the row exists, even if all its fields are blank.
            self.elements.extend([
                Element::StartFieldset {
                    class: "row",
                    id: own.clone(),
                    legend,
                    help: String::new(),
                    wrong,
                },
                Element::Input(self.input("hidden", &own, "", "row".into())),
            ]);
            self.fields(fields, &own, row);
            let label = self.say(noun.remove);
            self.elements.extend([
                Element::Button { action: "remove", target: own, label, anchor: path.into() },
                Element::EndFieldset,
            ]);
        }
        if rows.is_empty() && path.ends_with("shifts") {
            self.elements.push(Element::Warning(self.say("settings-closed-without-shift")));
        }
        let (label, anchor) = (self.say(noun.add), format!("{path}[{}]", rows.len()));
        self.elements.push(Element::Button { action: "add", target: path.into(), label, anchor });
    }
}
