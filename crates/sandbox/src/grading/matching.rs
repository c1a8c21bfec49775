//! How a wanted value matches a record's, and which wanted values are mistakes.

use std::cmp::Ordering;

use maitre_engine::{EnquiryState, LocalTime, Problem, State};
use maitre_runtime::Params;
use maitre_text::Mistake;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::records::{items, plain};

const OPERATORS: [&str; 7] = ["contains", "any_of", "not", "gt", "gte", "lt", "lte"];

pub(crate) fn has_all(wanted: &Params, record: &Value) -> bool {
    wanted.iter().all(|(field, wanted)| fits(field, wanted, &record[field]))
}

/// Whether a field's value matches. Text is compared without case, and a list needs only the items
/// named. One item may stand for a list of it, and null for an empty list.
pub(crate) fn fits(field: &str, wanted: &Value, actual: &Value) -> bool {
    match (wanted, actual) {
        (Value::Object(operators), _) if has_operator(operators) => {
            operators.iter().all(|(name, operand)| holds(field, name, operand, actual))
        }
        (Value::Object(wanted), _) => has_all(wanted, actual),
        (Value::Array(wanted), Value::Array(actual)) => {
            wanted.is_empty() == actual.is_empty()
                && wanted
                    .iter()
                    .all(|wanted| actual.iter().any(|actual| fits(field, wanted, actual)))
        }
        (Value::Null, Value::Array(actual)) => actual.is_empty(),
        (_, Value::Array(actual)) => actual.iter().any(|actual| fits(field, wanted, actual)),
        _ => compare(field, wanted, actual) == Some(Ordering::Equal),
    }
}

fn has_operator(wanted: &Params) -> bool {
    wanted.keys().any(|name| OPERATORS.contains(&name.as_str()))
}

fn holds(field: &str, operator: &str, operand: &Value, actual: &Value) -> bool {
    let order = || compare(field, actual, operand).filter(|_| !actual.is_null());
    match operator {
        "contains" => plain(actual).to_lowercase().contains(&plain(operand).to_lowercase()),
        "any_of" => items(operand).iter().any(|wanted| fits(field, wanted, actual)),
        "not" => !fits(field, operand, actual),
        "gt" => order().is_some_and(Ordering::is_gt),
        "gte" => order().is_some_and(Ordering::is_ge),
        "lt" => order().is_some_and(Ordering::is_lt),
        _ => order().is_some_and(Ordering::is_le),
    }
}

/// Numbers go by size, and all else as text, in which dates and times sort rightly too.
fn compare(field: &str, one: &Value, other: &Value) -> Option<Ordering> {
    let [one_text, other_text] = [one, other].map(|value| {
        plain(standard(field, value).ok().flatten().as_ref().unwrap_or(value)).to_lowercase()
    });
    match (one_text.parse::<f64>(), other_text.parse::<f64>()) {
        (Ok(a), Ok(b)) if one.is_number() || other.is_number() => a.partial_cmp(&b),
        _ => Some(one_text.cmp(&other_text)),
    }
}

/// The book's own spelling of a value that it takes in several.
pub(super) fn standard(field: &str, value: &Value) -> Result<Option<Value>, Problem> {
    match (field, value.as_str()) {
        ("date_time", Some(text)) => text.parse::<LocalTime>().map(|at| Some(json!(at))),
        ("state", Some(text)) if EnquiryState::deserialize(value).is_err() => {
            text.parse::<State>().map(|state| Some(json!(state)))
        }
        _ => Ok(None),
    }
}

/// Refuses a wanted value that nothing of this JSON Schema could match. `path` ends in its field.
pub(super) fn validate(path: &str, wanted: &Value, schema: &Value) -> Result<(), Mistake> {
    let field = path.rsplit('.').next().unwrap_or(path);
    let forms = forms_of(schema);
    let may_be = |name: &str| forms.iter().any(|form| form["type"].to_string().contains(name));
    let part = |name: &str| forms.iter().find_map(|form| form.get(name));
    match wanted {
        Value::Object(operators) if has_operator(operators) || !may_be("object") => {
            if operators.is_empty() {
                return Err(Mistake::new(path, "checks nothing as it stands"));
            }
            operators.iter().try_for_each(|(name, operand)| {
                let refuse = |problem: &str| Err(Mistake::new(format!("{path}.{name}"), problem));
                let is_single = operand.is_number() || operand.is_string();
                match name.as_str() {
                    "not" => validate(path, operand, schema),
                    "any_of" if items(operand).is_empty() => refuse("must be a list of values"),
                    "any_of" => items(operand).iter().try_for_each(|it| validate(path, it, schema)),
                    name if !OPERATORS.contains(&name) => {
                        refuse(&format!("is not an operator. They are {}", OPERATORS.join(", ")))
                    }
                    _ if !is_single => refuse("must be a number or text"),
                    "contains" => Ok(()),
                    _ if may_be("object") || may_be("array") => {
                        refuse("needs a field that is a number or text")
                    }
                    _ if may_be("integer") && !may_be("string") && !operand.is_number() => {
                        refuse("must be a number")
                    }
                    _ => validate(path, operand, schema),
                }
            })
        }
        Value::Object(fields) => fields.iter().try_for_each(|(name, wanted)| {
            let path = format!("{path}.{name}");
            match part("properties").map(|known| known.get(name)) {
                Some(None) => Err(Mistake::new(
                    path,
                    format!("is neither an operator nor a field of {field}"),
                )),
                Some(Some(schema)) => validate(&path, wanted, schema),
                None => Ok(()),
            }
        }),
        Value::Array(wanted) => match part("items") {
            Some(schema) => wanted.iter().try_for_each(|wanted| validate(path, wanted, schema)),
            None => Err(Mistake::new(path, "is not a list. For one of several values, use any_of")),
        },
        Value::Null => Ok(()),
        _ => {
            let standard = standard(field, wanted).map_err(|it| Mistake::new(path, it))?;
            let text = plain(standard.as_ref().unwrap_or(wanted));
            match part("items") {
                _ if forms.iter().any(|form| admits(form, &text)) => Ok(()),
                Some(schema) => validate(path, wanted, schema),
                None => {
                    Err(Mistake::new(path, format!("must be {}, not {wanted}", allowed(&forms))))
                }
            }
        }
    }
}

/// The alternatives that a JSON Schema allows.
fn forms_of(schema: &Value) -> Vec<&Value> {
    let alternatives = ["anyOf", "oneOf"].into_iter().flat_map(|it| items(&schema[it]));
    let forms: Vec<_> = alternatives.flat_map(forms_of).collect();
    let is_only_choice = !forms.is_empty() && schema.get("properties").is_none();
    (!is_only_choice).then_some(schema).into_iter().chain(forms).collect()
}

/// The values of a form that lists them.
fn choices(form: &Value) -> Vec<String> {
    let values = items(&form["enum"]).iter().chain(form.get("const"));
    values.filter(|it| !it.is_null()).map(plain).collect()
}

fn is_of_type(form: &Value, name: &str) -> bool {
    form["type"] == name || items(&form["type"]).iter().any(|it| it == name)
}

/// Whether a single value, written as `text`, could match something of this form.
fn admits(form: &Value, text: &str) -> bool {
    let is = |name| is_of_type(form, name);
    match &choices(form)[..] {
        [] => {
            form["type"].is_null()
                || is("string")
                || (is("integer") || is("number")) && text.parse::<f64>().is_ok()
                || is("boolean") && text.to_lowercase().parse::<bool>().is_ok()
        }
        choices => choices.iter().any(|choice| choice.eq_ignore_ascii_case(text)),
    }
}

/// What these forms take, in words.
fn allowed(forms: &[&Value]) -> String {
    let choices: Vec<_> = forms.iter().flat_map(|form| choices(form)).collect();
    let fields = forms.iter().find_map(|form| form["properties"].as_object());
    if !choices.is_empty() {
        format!("one of {}", choices.join(", "))
    } else if let Some(fields) = fields {
        format!("a mapping with any of {}", fields.keys().cloned().collect::<Vec<_>>().join(", "))
    } else if forms.iter().any(|form| is_of_type(form, "boolean")) {
        "true or false".into()
    } else if forms.iter().any(|form| is_of_type(form, "object")) {
        "a mapping".into()
    } else {
        "a number".into()
    }
}

/// Whether a text has one of a comma-separated list of phrases, as whole words and in any case.
pub(crate) fn has_phrase(text: &str, phrases: &str) -> bool {
    let padded = |text: &str| format!(" {} ", maitre_places::fold(text));
    let text = padded(text);
    phrases.split(',').any(|phrase| text.contains(&padded(phrase)))
}
