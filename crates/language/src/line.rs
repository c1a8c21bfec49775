//! One JSON line in, one out: the format of `maitre reservation parse`.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::{Asked, Context, Stage, read, understand};

#[derive(Deserialize)]
struct Line {
    text: String,
    now: DateTime,
    #[serde(default)]
    asked: Vec<Asked>,
    #[serde(default)]
    stage: Stage,
}

/// Reads `{"text", "now", "asked"}` and gives the [`Reading`](crate::Reading) as one line of
/// JSON, or says what is wrong with the input. Other fields are ignored.
pub fn parse_line(json_line: &str) -> Result<String, String> {
    answer(json_line, read)
}

/// As [`parse_line`], but it gives the [`Utterance`](crate::Utterance), and takes a `stage` too.
pub fn parse_acts_line(json_line: &str) -> Result<String, String> {
    answer(json_line, understand)
}

fn answer<T: Serialize>(
    json_line: &str,
    reader: fn(&str, &Context) -> T,
) -> Result<String, String> {
    let line: Line = serde_json::from_str(json_line).map_err(|error| error.to_string())?;
    let context = Context { asked: &line.asked, stage: line.stage, ..Context::at(line.now) };
    serde_json::to_string(&reader(&line.text, &context)).map_err(|error| error.to_string())
}
