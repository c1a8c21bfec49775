//! Writes what was typed in the editor into the venue file's JSON.

use maitre_engine::Weekday;
use serde_json::{Value, json};

use super::field::{Control, Field, path};
use crate::pages::{
    Form,
    host::slug::{numbered, slug},
};

/// More than any list in a venue file may have.
const MOST_ROWS: usize = 1001;

/// `record` with each of `fields` as it is in the form. A blank field is removed.
pub(super) fn read_form(fields: &[Field], parent: &str, form: &Form, mut record: Value) -> Value {
    for field in fields {
        match field.control {
            Control::Folded(fields) => record = read_form(fields, parent, form, record),
            _ => record[field.name] = read_value(field, parent, form),
        }
    }
    if let Value::Object(values) = &mut record {
        values.retain(|_, value| !value.is_null());
    }
    record
}

fn read_value(field: &Field, parent: &str, form: &Form) -> Value {
    let path = path(parent, field.name);
    let typed = form.get(&path).trim().replace("\r\n", "\n");
    let items =
        |between| typed.split(between).map(str::trim).filter(|item| !item.is_empty()).collect();
    match field.control {
        Control::Check => form.has(&path).into(),
        Control::Days => {
            let ticked = Weekday::all().filter(|day| form.has(&format!("{path}.{day}")));
            ticked.map(|day| json!(day)).collect()
        }
        Control::Commas => items(','),
        Control::Tables => table_names(&typed, form).into(),
        Control::Lines => items('\n'),
        Control::Optional(_) if form.under(&format!("{path}.")).next().is_none() => Value::Null,
        Control::Group(fields) | Control::Optional(fields) => {
            read_form(fields, &path, form, json!({}))
        }
        Control::Rows { new_row, fields, .. } => {
            let rows = (0..MOST_ROWS).map(|n| format!("{path}[{n}]"));
            let kept = rows.take_while(|row| form.has(row)).filter(|row| row != form.get("remove"));
            let added = serde_json::from_str(new_row).ok().filter(|_| form.get("add") == path);
            kept.map(|row| read_form(fields, &row, form, json!({}))).chain(added).collect()
        }
        Control::Id if typed.is_empty() => json!(new_id(form, parent)),
        _ if typed.is_empty() => Value::Null,
        Control::Plain("number") => typed.parse().map_or(typed.into(), Value::Number),
        _ => typed.into(),
    }
}

/// "5+6" is two tables, unless the form has a table of that very name.
fn table_names<'a>(typed: &'a str, form: &Form) -> Vec<&'a str> {
    let is_table = |name: &str| {
        form.under("tables[").any(|(path, id)| path.ends_with(".id") && id.trim() == name)
    };
    let items = typed.split(',').map(str::trim);
    let names =
        items.flat_map(|item| if is_table(item) { vec![item] } else { item.split('+').collect() });
    names.map(str::trim).filter(|name| !name.is_empty()).collect()
}

/// An id for a new row, made from its name. The id is hidden, so a clash could not be corrected:
/// it must differ from every id in the form, and from those of earlier new rows with the same name.
fn new_id(form: &Form, row: &str) -> Option<String> {
    let own = path(row, "name");
    let stem = Some(form.get(&own)).filter(|name| !name.is_empty()).map(slug)?;
    let ending = |end: &'static str| form.under("").filter(move |(path, _)| path.ends_with(end));
    let is_new = |name_path: &str| !form.has(&name_path.replace(".name", ".id"));
    let earlier = ending(".name").take_while(|(path, _)| *path != own);
    let namesakes = earlier.filter(|(path, name)| slug(name) == stem && is_new(path)).count();
    numbered(&stem).filter(|id| ending(".id").all(|(_, taken)| taken != id)).nth(namesakes)
}
