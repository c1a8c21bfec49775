//! Rewrites an input, as forms and models send it, into the form that its schema describes.
//!
//! A list or an object that came as JSON text is parsed, and an optional field that is blank is
//! left out. The schema says which field is which, so no operation has to ask for this.
//!
//! Where leaving a field out means "all", a blank must not. Such a field is marked with
//! [`REFUSES_BLANK`], and its blank is kept for the field's type to refuse.

use maitre_engine::split_list;
use serde_json::{Value, json};

use crate::{
    operation::{Action, Params},
    spec::Effect,
};

pub(crate) const REFUSES_BLANK: &str = "x-refuses-blank";
/// How many times over text may have been encoded as JSON. Each time costs a copy of it.
const MOST_ENCODINGS: usize = 8;

impl Action {
    /// Tidies an input. Every call by name does this, and a door that inspects an input before the
    /// call does it earlier.
    pub fn tidy(&self, params: &mut Params) {
        if has_untidy_field(params) {
            let schema = self.tidying_schema.get_or_init(|| self.full_input_schema().to_value());
            tidy_object(params, schema, self.spec.effect == Effect::Overwrites);
        }
    }
}

/// An object, whether it was sent as one or as JSON text. A blank is an empty one.
pub fn read_object(value: Value) -> Option<Params> {
    match parse_json_text(&value).unwrap_or(value) {
        Value::Object(params) => Some(params),
        other => is_blank(&other).then(Params::new),
    }
}

/// Null, or text with nothing but spaces.
pub fn is_blank(value: &Value) -> bool {
    value.as_str().map_or(value.is_null(), |text| text.trim().is_empty())
}

fn looks_like_json(text: &str) -> bool {
    text.trim_start().starts_with(['[', '{', '"']) || text.trim() == "null"
}

/// A quick test that is false for nearly every input, so that its schema need not be consulted.
fn may_be_untidy(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(may_be_untidy),
        Value::Object(fields) => has_untidy_field(fields),
        Value::String(text) => has_no_items(text) || is_punctuated(text),
        other => other.is_null(),
    }
}

fn has_untidy_field(fields: &Params) -> bool {
    let is_untidy_phone = |name, value: &Value| is_phone(name) && !value.is_string();
    fields.iter().any(|(name, value)| may_be_untidy(value) || is_untidy_phone(name, value))
}

/// Whether text may be JSON, or a list in some other notation.
fn is_punctuated(text: &str) -> bool {
    looks_like_json(text) || text.trim_start().starts_with(|c| ",\\'‘“„«".contains(c))
}

fn is_phone(field: &str) -> bool {
    field.contains("phone")
}

fn whole_numbers_to_text(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(whole_numbers_to_text),
        Value::Number(number) if number.as_f64().is_some_and(|n| n > 0.0 && n.fract() == 0.0) => {
            *value = number.to_string().into()
        }
        _ => {}
    }
}

/// Whether the text, read as a list with commas, is an empty one.
fn has_no_items(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || ",[]".contains(c))
}

/// Parses a string that holds JSON. The text may have been encoded more than once, even without its
/// outer quotes, or have Python's single quotes.
fn parse_json_text(value: &Value) -> Option<Value> {
    std::iter::successors(parse_once(value), parse_once).take(MOST_ENCODINGS).last()
}

fn parse_once(value: &Value) -> Option<Value> {
    let text = value.as_str().filter(|text| looks_like_json(text))?.trim();
    // If the text has double quotes too, some of its single quotes may be apostrophes.
    let requoted = || (!text.contains(['"', '\\'])).then(|| text.replace('\'', "\""));
    let unescaped =
        || serde_json::from_str(&format!("\"{text}\"")).ok().filter(|_| text.contains("\\\""));
    let parse = |text: &str| serde_json::from_str::<Value>(text).ok();
    parse(text).or_else(|| parse(&requoted().or_else(unescaped)?))
}

/// The part of a schema that allows values of this JSON type.
fn of_type<'a>(schema: &'a Value, name: &str) -> Option<&'a Value> {
    let choices = ["anyOf", "oneOf"].into_iter().filter_map(|keyword| schema[keyword].as_array());
    let is_named = schema["type"] == name || has(&schema["type"], name);
    is_named.then_some(schema).or_else(|| choices.flatten().find_map(|one| of_type(one, name)))
}

fn has(list: &Value, name: &str) -> bool {
    list.as_array().is_some_and(|items| items.iter().any(|item| item == name))
}

/// `is_change` says that the object's fields replace stored ones, so that a blank can clear one.
fn tidy_object(fields: &mut Params, schema: &Value, is_change: bool) {
    fields.retain(|name, value| {
        let field = schema["properties"].get(name).unwrap_or(&schema["additionalProperties"]);
        // An unknown field stays, to be refused by name.
        if !field.is_object() {
            return true;
        }
        if field[REFUSES_BLANK] == true {
            return tidy_keeping_blank(value, field);
        }
        let is_required = has(&schema["required"], name);
        tidy_value(value, field, is_change && !is_required);
        if is_phone(name) {
            whole_numbers_to_text(value);
        }
        is_required || !is_blank(value) || has_meaning(value, field, is_change)
    });
}

/// Tidies a field that refuses blanks, for which only null and an empty list count as left out.
/// Returns false if the field is to be dropped.
fn tidy_keeping_blank(value: &mut Value, schema: &Value) -> bool {
    let sent = parse_json_text(value).unwrap_or_else(|| value.clone());
    tidy_value(value, schema, false);
    let is_empty = *value == json!([]) || value.as_str().is_some_and(has_no_items);
    if is_empty && sent != json!([]) && of_type(schema, "array").is_some() {
        *value = json!([""]);
    }
    !sent.is_null()
}

/// Whether a blank says more than leaving its field out does. For a list it never does: models
/// send blanks for the fields that they do not use, and the list may be of allergies.
fn has_meaning(blank: &Value, schema: &Value, is_change: bool) -> bool {
    if blank.is_null() {
        return of_type(schema, "null").is_some();
    }
    is_change && of_type(schema, "string").is_some_and(|text| text["minLength"] == 0)
}

fn tidy_value(value: &mut Value, schema: &Value, is_change: bool) {
    let takes = |name| of_type(schema, name).is_some();
    // Text stays text wherever the schema has text, or says nothing.
    if !takes("string")
        && ["array", "object", "integer", "number", "boolean"].into_iter().any(takes)
        && let Some(parsed) = parse_json_text(value)
    {
        *value = parsed;
    }
    if takes("array") && !takes("string") && has_only_blank_items(value) {
        *value = "".into();
    }
    match (value, of_type(schema, "object"), of_type(schema, "array")) {
        (Value::Object(fields), Some(object), _) => tidy_object(fields, object, is_change),
        (Value::Array(items), _, Some(list)) => tidy_list(items, &list["items"]),
        (only @ Value::Object(_), None, Some(_)) => {
            *only = Value::Array(vec![only.take()]);
            tidy_value(only, schema, is_change);
        }
        _ => {}
    }
}

/// True for a list such as `[""]` or `","`. Those are blanks, unlike the empty list, which clears a
/// field.
fn has_only_blank_items(list: &Value) -> bool {
    match list {
        Value::Array(items) => !items.is_empty() && items.iter().all(is_blank),
        other => other.as_str().and_then(split_list).is_some_and(|items| items.is_empty()),
    }
}

/// A list that came as text inside a list is spread into it.
fn tidy_list(items: &mut Vec<Value>, schema: &Value) {
    let is_flat = of_type(schema, "array").is_none();
    let spread = |item: Value| match parse_json_text(&item) {
        Some(Value::Array(inner)) if is_flat => inner,
        None if is_flat => quoted_items(&item).unwrap_or_else(|| vec![item]),
        _ => vec![item],
    };
    *items = std::mem::take(items).into_iter().flat_map(spread).collect();
    items.iter_mut().for_each(|item| tidy_value(item, schema, false));
    items.retain(|item| !is_blank(item));
}

fn quoted_items(item: &Value) -> Option<Vec<Value>> {
    let text = item.as_str().filter(|text| is_punctuated(text))?;
    // Any other text with commas in it is one item.
    let is_quoted = text.trim_end_matches([']', ' ']).ends_with(['"', '\'', '’', '”', '“', '»']);
    Some(split_list(text).filter(|_| is_quoted)?.into_iter().map(Value::from).collect())
}
