//! One JSON line in, one out: the format of `maitre reservation parse`.

use jiff::civil::DateTime;
use serde::Deserialize;

use crate::{Asked, Context, read};

#[derive(Deserialize)]
struct Line {
    text: String,
    now: DateTime,
    #[serde(default)]
    asked: Vec<Asked>,
}

/// Reads `{"text", "now", "asked"}` and gives the [`Reading`](crate::Reading) as one line of
/// JSON, or says what is wrong with the input. Other fields are ignored.
pub fn parse_line(json_line: &str) -> Result<String, String> {
    let line: Line = serde_json::from_str(json_line).map_err(|error| error.to_string())?;
    let reading = read(&line.text, &Context { asked: &line.asked, ..Context::at(line.now) });
    serde_json::to_string(&reading).map_err(|error| error.to_string())
}
