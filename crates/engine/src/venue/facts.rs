//! What a venue says of itself, by topic: parking, dress code, corkage and so on.

use std::{fmt, ops::Deref};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, SeqAccess, Visitor},
};

use crate::{IntoSerdeError, Line, Problem, Text, VenueProblem, inline_schema};

const MOST_FACTS: usize = 50;
const LONGEST_TOPIC: usize = 60;
const LONGEST_TEXT: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub topic: Line<LONGEST_TOPIC>,
    pub text: Text<LONGEST_TEXT>,
}

impl Fact {
    /// The topic as words, so that `dress_code` is "dress code".
    pub fn topic_in_words(&self) -> String {
        self.topic.replace('_', " ")
    }
}

/// Written as a map from topic to text, in the venue's own order. A topic with no text is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts(Vec<Fact>);

inline_schema!([] Facts, {
    "type": "object",
    "additionalProperties": {"type": "string", "maxLength": LONGEST_TEXT},
    "maxProperties": MOST_FACTS
});

impl Facts {
    fn add<E: Error>(
        &mut self,
        topic: Line<LONGEST_TOPIC>,
        text: Option<Text<LONGEST_TEXT>>,
    ) -> Result<(), E> {
        let Some(text) = text.filter(|text| !text.is_empty()) else { return Ok(()) };
        if self.iter().any(|known| known.topic.matches(&topic)) {
            return Err(Problem::Venue(VenueProblem::RepeatedTopic).into_serde_error());
        }
        if self.len() == MOST_FACTS {
            return Err(Problem::TooManyItems { max: MOST_FACTS }.into_serde_error());
        }
        self.0.push(Fact { topic, text });
        Ok(())
    }
}

impl Deref for Facts {
    type Target = [Fact];

    fn deref(&self) -> &[Fact] {
        &self.0
    }
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.iter().map(|fact| (&fact.topic, &fact.text)))
    }
}

impl<'de> Deserialize<'de> for Facts {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Facts, D::Error> {
        from.deserialize_any(Facts::default())
    }
}

/// A fact as a form sends it. A map could not hold a row that is half typed, or a topic twice.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    topic: Line<LONGEST_TOPIC>,
    text: Text<LONGEST_TEXT>,
}

impl<'de> Visitor<'de> for Facts {
    type Value = Facts;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("topics, each with its text")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Facts, A::Error> {
        while let Some((topic, text)) = map.next_entry()? {
            self.add(topic, text)?;
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Facts, A::Error> {
        while let Some(Row { topic, text }) = rows.next_element()? {
            self.add(topic, Some(text))?;
        }
        Ok(self)
    }

    fn visit_unit<E>(self) -> Result<Facts, E> {
        Ok(self)
    }
}
