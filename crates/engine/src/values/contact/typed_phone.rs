//! Finds the digits of a phone number among what people type around them.

use percent_encoding::percent_decode_str;

use crate::values::text::with_ascii_digits;

/// Zero to nine, as Chinese and Japanese write them in a phone number.
const HAN_DIGITS: &str = "〇一二三四五六七八九";

/// Unicode counts these as letters, but Japanese and Arabic keyboards give them for a hyphen.
const DASH_LETTERS: [char; 2] = ['\u{30fc}', '\u{640}'];

/// More digits than this, after the number, are a second number.
const LONGEST_EXTENSION: usize = 6;

pub(super) struct TypedPhone {
    pub has_plus: bool,
    pub digits: String,
}

impl TypedPhone {
    /// Leaves out a label before the number, such as `tel:`, and a label or extension after it.
    pub(super) fn read(text: &str) -> Option<TypedPhone> {
        let text = plain(text);
        // RFC 3966 may give the start of the number as a parameter.
        let (text, prefix) = text.split_once(";phone-context=").unwrap_or((&text, ""));
        let prefix = prefix.split(';').next().filter(|prefix| prefix.starts_with('+'));
        let (label, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit() || c == '+')?);
        let end = rest.find(|c: char| c.is_alphabetic() || "#;~".contains(c));
        let end = end.into_iter().chain(rest.find(",,")).min().unwrap_or(rest.len());
        let (number, after) = rest.split_at(end);
        let number = without_zero_fraction(number.trim_end()).unwrap_or(number);
        let number = format!("{}{number}", prefix.unwrap_or_default());
        (!is_mistyped_digit(label, &number, after) && digits(after).len() <= LONGEST_EXTENSION)
            .then(|| TypedPhone { has_plus: number.contains('+'), digits: digits(&number) })
    }
}

fn plain(text: &str) -> String {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let plain = |c: char| match HAN_DIGITS.chars().zip('0'..='9').find(|(han, _)| *han == c) {
        Some((_, digit)) => digit,
        None if DASH_LETTERS.contains(&c) => '-',
        None => c.to_ascii_lowercase(),
    };
    with_ascii_digits(&text).chars().map(plain).collect()
}

/// A spreadsheet or a program that takes a phone for a number may write it as `1711234567.0`.
fn without_zero_fraction(number: &str) -> Option<&str> {
    let (whole, fraction) = number.split_once(['.', ','])?;
    let is_number = whole.parse::<u64>().is_ok() && !whole.starts_with('0');
    (is_number && matches!(fraction, "0" | "00")).then_some(whole)
}

fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

/// A Latin letter that touches the number, as in `o171` or `2.1e+09`, is no label.
fn is_mistyped_digit(label: &str, number: &str, after: &str) -> bool {
    let (is_letter, is_digit) = (|c: char| c.is_ascii_alphabetic(), |c: char| c.is_ascii_digit());
    let is_extension =
        after.starts_with("ext") || after.starts_with('x') && after.contains(is_digit);
    label.ends_with(is_letter) && !label.ends_with("tel") && number.starts_with(is_digit)
        || after.starts_with(is_letter) && number.ends_with(is_digit) && !is_extension
}
