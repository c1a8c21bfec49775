//! Lists of bounded length.

use std::{borrow::Cow, fmt, marker::PhantomData, ops::Deref};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, SeqAccess, Visitor, value::SeqDeserializer},
};

use super::{IntoSerdeError, Invalid, Line, Problem, split_list};

/// At most `MAX` items. One string with commas between the items is read too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct List<T, const MAX: usize>(pub Vec<T>);

/// Allergies, needs or tags.
pub type Labels = List<Line<100>, MOST_LABELS>;
const MOST_LABELS: usize = 50;

impl Labels {
    /// Adds those of `more` that are new. None is dropped to make room.
    pub fn union(mut self, more: Labels, field: &str) -> Result<Labels, Invalid> {
        for label in more.0 {
            if !self.iter().any(|known| known.matches(&label)) {
                self.0.push(label);
            }
        }
        let too_long = || Invalid::new(field, Problem::TooManyWithStored);
        if self.len() > MOST_LABELS { Err(too_long()) } else { Ok(self) }
    }
}

impl<T, const MAX: usize> Default for List<T, MAX> {
    fn default() -> Self {
        List(Vec::new())
    }
}

impl<T, const MAX: usize> Deref for List<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for List<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Items { max: MAX, item: PhantomData }).map(List)
    }
}

struct Items<T> {
    max: usize,
    item: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Items<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Vec<T>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = seq.next_element()? {
            if items.len() == self.max {
                return Err(Problem::TooManyItems { max: self.max }.into_serde_error());
            }
            items.push(item);
        }
        Ok(items)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Vec<T>, E> {
        let problem = || Problem::NotList.into_serde_error();
        self.visit_seq(SeqDeserializer::new(split_list(text).ok_or_else(problem)?.into_iter()))
    }

    fn visit_unit<E>(self) -> Result<Vec<T>, E> {
        Ok(Vec::new())
    }
}

impl<T: JsonSchema, const MAX: usize> JsonSchema for List<T, MAX> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<Self>().into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "array", "items": generator.subschema_for::<T>(), "maxItems": MAX})
    }
}
