//! Email addresses, in any script, with one stored form for all the ways to type one.

use std::{borrow::Cow, str::FromStr};

use email_address::EmailAddress;
use percent_encoding::percent_decode_str;

use crate::{
    Line, Problem, string_value,
    values::{text::without_styling, wraps_string},
};

/// A bare address. Its domain is in lower case and in its own script, never in `xn--` form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Email(String);

wraps_string!([] Email);
string_value!([] Email, {"type": "string", "maxLength": 254});

impl Email {
    /// The form in which two addresses are compared.
    pub fn folded(&self) -> String {
        self.0.to_lowercase()
    }
}

/// The address in `Ada <ada@example.com>`, in a `mailto:` link, or at the end of a sentence.
fn bare_address(text: &str) -> Cow<'_, str> {
    let text = text.trim().trim_end_matches(['.', ',', ';']);
    let bracketed = text.strip_suffix('>').and_then(|text| text.split_once('<'));
    let text = match bracketed {
        Some((name, address)) if !name.contains('@') || name.contains(address) => address.trim(),
        _ => text,
    };
    match text.split_once(':') {
        Some((scheme, link)) if scheme.eq_ignore_ascii_case("mailto") => {
            percent_decode_str(link.split('?').next().unwrap_or(link).trim()).decode_utf8_lossy()
        }
        _ => text.into(),
    }
}

impl FromStr for Email {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        // A Chinese or Japanese keyboard gives its own full stop.
        let text = without_styling(text).replace('\u{3002}', ".");
        let text: Line<254> = without_styling(&bare_address(&text)).parse()?;
        let (user, domain) = text.rsplit_once('@').ok_or(Problem::NotEmail)?;
        let domain = match idna::domain_to_unicode(domain) {
            (domain, Ok(())) => domain,
            _ => domain.to_lowercase(),
        };
        let address = format!("{user}@{domain}");
        // The RFC also allows quoted parts and bare hosts. No guest has those.
        let is_plain = !address.contains(|c: char| c.is_whitespace() || "<>\"[".contains(c));
        let is_valid = is_plain && domain.contains('.') && EmailAddress::is_valid(&address);
        if is_valid { Ok(Email(address)) } else { Err(Problem::NotEmail) }
    }
}

/// One spelling for all the addresses that are likely to be one inbox.
pub fn canonical_mailbox(address: &str) -> String {
    let address = address.to_lowercase();
    let Some((user, domain)) = address.rsplit_once('@') else { return address };
    format!("{}@{domain}", user.split('+').next().unwrap_or(user).replace('.', ""))
}
