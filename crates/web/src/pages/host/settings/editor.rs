//! Turns part of a venue file into a form, and the form back. An input's name is its path in the file.

use maitre_engine::Weekday;
use serde_json::{Value, json};

use super::sections::{Control, Field};
use crate::pages::form::{Form, Input, as_typed, capitalised, choices};

/// More than any list in a venue file may have.
const MOST_ROWS: usize = 1001;

pub(super) enum Piece {
    /// Its class, its path, its legend and its help.
    Open(&'static str, String, String, &'static str),
    Close,
    Input(Input),
    /// `add` or `remove`, the path that it acts on, its words, and the list to come back to.
    Button(&'static str, String, String, String),
}

fn path(parent: &str, name: &str) -> String {
    if parent.is_empty() { name.into() } else { format!("{parent}.{name}") }
}

/// A name that is safe in an address, and is never only digits.
pub(in crate::pages::host) fn slug(name: &str) -> String {
    let words: String = maitre_places::fold(name).replace(' ', "-").chars().take(50).collect();
    if words.contains(|c: char| c.is_ascii_alphabetic()) { words } else { format!("at-{words}") }
}

/// Nobody sees an id that is made from a row's name, so it must be like no other in the form.
fn new_id(form: &Form, row: &str) -> Option<String> {
    let own = path(row, "name");
    let made = Some(form.get(&own)).filter(|name| !name.is_empty()).map(slug)?;
    let ending = |end: &'static str| form.under("").filter(move |(path, _)| path.ends_with(end));
    let twins = ending(".name").take_while(|(path, _)| *path != own);
    let twins =
        twins.filter(|(path, name)| slug(name) == made && !form.has(&path.replace(".name", ".id")));
    let ids = std::iter::once(made.clone()).chain((2..).map(|n| format!("{made}-{n}")));
    ids.filter(|id| ending(".id").all(|(_, taken)| taken != id)).nth(twins.count())
}

/// Writes what was typed over `record`. What is blank is taken out.
pub(super) fn read(fields: &[Field], parent: &str, form: &Form, mut record: Value) -> Value {
    for Field(name, _, control, _) in fields {
        let path = path(parent, name);
        let typed = form.get(&path).trim().replace("\r\n", "\n");
        let list =
            |between| typed.split(between).map(str::trim).filter(|item| !item.is_empty()).collect();
        let value = match control {
            Control::Check => form.has(&path).into(),
            Control::Days => Weekday::all()
                .filter(|day| form.has(&format!("{path}.{day}")))
                .map(|day| json!(day))
                .collect(),
            Control::Commas => list(','),
            Control::Lines => list('\n'),
            Control::Group(fields) => read(fields, &path, form, json!({})),
            Control::Rows(_, blank, fields) => {
                let rows =
                    (0..MOST_ROWS).map(|n| format!("{path}[{n}]")).take_while(|row| form.has(row));
                let kept = rows
                    .filter(|row| row != form.get("remove"))
                    .map(|row| read(fields, &row, form, json!({})));
                kept.chain(serde_json::from_str(blank).ok().filter(|_| form.get("add") == path))
                    .collect()
            }
            Control::Id if typed.is_empty() => json!(new_id(form, parent)),
            _ if typed.is_empty() => Value::Null,
            Control::Plain("number") => {
                typed.parse().map_or_else(|_| typed.clone().into(), Value::Number)
            }
            _ => typed.clone().into(),
        };
        record[name] = value;
    }
    record
        .as_object_mut()
        .into_iter()
        .for_each(|fields| fields.retain(|_, value| !value.is_null()));
    record
}

pub(super) fn show(
    fields: &[Field],
    parent: &str,
    form: &Form,
    record: &Value,
    pieces: &mut Vec<Piece>,
) {
    let input = |kind, path: &str, label: &str, value: String| {
        let mut input = form.input(kind, path, label);
        input.value = value;
        input
    };
    for &Field(name, label, ref control, help) in fields {
        let (path, value) = (path(parent, name), &record[name]);
        let (items, plain) = (value.as_array().map_or(&[][..], Vec::as_slice), |kind| {
            input(kind, &path, label, as_typed(value)).help(help)
        });
        let simple = match control {
            Control::Plain("number") => Some(plain("number").with(r#"step="any""#)),
            Control::Plain(kind) => Some(plain(kind)),
            Control::Check => Some(plain("checkbox")),
            Control::Commas => Some(plain("text")),
            Control::Id => Some(plain("hidden")),
            Control::Lines => Some(
                input(
                    "textarea",
                    &path,
                    label,
                    items.iter().map(as_typed).collect::<Vec<_>>().join("\n"),
                )
                .help(help),
            ),
            Control::Choice(pairs) => Some(plain("select").choices(choices(pairs))),
            Control::Days | Control::Group(_) | Control::Rows(..) => None,
        };
        if let Some(input) = simple {
            pieces.push(Piece::Input(input));
            continue;
        }
        pieces.push(Piece::Open(
            if matches!(control, Control::Rows(..)) { "rows" } else { "group" },
            path.clone(),
            label.into(),
            help,
        ));
        match control {
            Control::Group(fields) => show(fields, &path, form, value, pieces),
            Control::Rows(noun, _, fields) => {
                for (n, row) in items.iter().enumerate() {
                    let own = format!("{path}[{n}]");
                    pieces.push(Piece::Open(
                        "row",
                        own.clone(),
                        format!("{} {}", capitalised(noun), n + 1),
                        "",
                    ));
                    pieces.push(Piece::Input(input("hidden", &own, "", "row".into())));
                    show(fields, &own, form, row, pieces);
                    pieces.extend([
                        Piece::Button("remove", own, format!("Remove {noun}"), path.clone()),
                        Piece::Close,
                    ]);
                }
                pieces.push(Piece::Button(
                    "add",
                    path.clone(),
                    format!("Add a {noun}"),
                    format!("{path}[{}]", items.len()),
                ));
            }
            _ => pieces.extend(Weekday::all().map(|day| {
                Piece::Input(input(
                    "checkbox",
                    &format!("{path}.{day}"),
                    &capitalised(&day.to_string()),
                    as_typed(&items.contains(&json!(day)).into()),
                ))
            })),
        }
        pieces.push(Piece::Close);
    }
}
