//! Fills the named blanks in a JSON value's text.

use serde_json::Value;

use crate::records::plain;

/// Replaces each name between `marks`. Text that is one blank and nothing else takes its value's
/// type.
pub(crate) fn fill(
    value: &Value,
    marks: (char, char),
    look_up: &dyn Fn(&str) -> Option<Value>,
) -> Result<Value, String> {
    let fill = |value| fill(value, marks, look_up);
    match value {
        Value::Array(items) => items.iter().map(fill).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(name, it)| Ok((name.clone(), fill(it)?))).collect()
        }
        Value::String(text) => {
            let (mut filled, mut rest) = (String::new(), text.as_str());
            while let Some((before, after)) = rest.split_once(marks.0) {
                let is_name =
                    |name: &str| name.chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
                let Some((name, after)) =
                    after.split_once(marks.1).filter(|(name, _)| is_name(name))
                else {
                    (filled, rest) = (format!("{filled}{before}{}", marks.0), after);
                    continue;
                };
                let found =
                    look_up(name).ok_or_else(|| format!("nothing has a value for {name}"))?;
                if name.len() + 2 == text.len() {
                    return Ok(found);
                }
                (filled, rest) = (filled + before + &plain(&found), after);
            }
            Ok((filled + rest).into())
        }
        other => Ok(other.clone()),
    }
}
