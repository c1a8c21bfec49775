//! Counts the values in an input before it is parsed.
//!
//! A value can be sent in two bytes and take hundreds once it is parsed, so a limit on bytes does
//! not bound memory. Text inside an input may be read again, as a list or as JSON. So the count is
//! an upper bound, which takes in the commas and brackets within text too.

use maitre_runtime::{Code, Error, Result};

/// Refuses JSON text that may hold more than `most` values. Otherwise gives their count.
pub fn check_json_values(json: &[u8], most: usize) -> Result<usize> {
    check(count(json), most)
}

/// The same for a form or a query string.
pub(super) fn check_form_values(form: &[u8], most: usize) -> Result<usize> {
    form_urlencoded::parse(form)
        .try_fold(0, |sum, (_, value)| check(sum + 1 + count(value.as_bytes()), most))
}

pub(super) fn check(values: usize, most: usize) -> Result<usize> {
    if values <= most {
        return Ok(values);
    }
    let message = format!(
        "A request may have {most} values. Commas and opening brackets within text count too."
    );
    Err(Error::new(Code::TooLarge, message))
}

/// Every value but the outermost follows a comma or an opening bracket. An escaped ASCII character
/// counts too: it may be one of those, or part of another escape that becomes one.
pub(super) fn count(text: &[u8]) -> usize {
    let begins_value = |at: &usize| {
        matches!(text[*at..], [b',' | b'[' | b'{', ..] | [b'\\', b'u', b'0', b'0', b'2'..=b'7', ..])
    };
    (0..text.len()).filter(begins_value).count()
}
