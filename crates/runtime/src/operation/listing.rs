//! Lists: a limit, a cursor, and a choice of fields.

use std::{borrow::Cow, marker::PhantomData};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use maitre_engine::{Bounded, Line, List, OrBlank};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer, de::DeserializeOwned, ser::Error as _};
use serde_json::Value;

use crate::error::{Error, Result};

pub type Limit = Option<Bounded<1, 1000>>;

pub type Cursor = OrBlank<Line<600>>;

pub type Fields = List<Line<40>, 40>;

const USUAL_LIMIT: u16 = 100;

pub struct Paging<'a> {
    pub limit: Limit,
    pub cursor: &'a Cursor,
    pub fields: &'a Fields,
}

impl Paging<'_> {
    pub fn limit(&self) -> usize {
        self.limit.map_or(USUAL_LIMIT, Bounded::get).into()
    }

    /// How many records to read. One more than a page shows whether there is a next page.
    pub fn wanted(&self) -> usize {
        self.limit() + 1
    }

    /// The position at which the previous page ended, read from the cursor.
    pub fn after<P: DeserializeOwned>(&self) -> Result<Option<P>> {
        let read = |cursor: &Line<600>| {
            let json = BASE64_URL_SAFE_NO_PAD.decode(cursor.as_bytes()).ok();
            let place = json.and_then(|json| serde_json::from_slice(&json).ok());
            place
                .ok_or_else(|| Error::invalid("cursor", "must be the next_cursor of the same list"))
        };
        self.cursor.0.as_ref().map(read).transpose()
    }

    /// Cuts what was read to one page, and gives the cursor of the next.
    pub fn cut<R, P: Serialize>(
        &self,
        records: &mut Vec<R>,
        place: impl Fn(&R) -> P,
    ) -> Option<String> {
        let more = records.len() > self.limit();
        records.truncate(self.limit());
        Paging::cursor(&place(records.last().filter(|_| more)?))
    }

    pub fn cursor(place: &impl Serialize) -> Option<String> {
        Some(BASE64_URL_SAFE_NO_PAD.encode(serde_json::to_vec(place).ok()?))
    }

    pub fn listing<T: JsonSchema>(&self, items: Vec<T>) -> Result<Listing<T>> {
        if !self.fields.is_empty() {
            let schema = T::json_schema(&mut SchemaGenerator::default()).to_value();
            let known = |field: &Line<40>| schema["properties"].get(&**field).is_some();
            if let Some(n) = self.fields.iter().position(|field| !known(field)) {
                return Err(Error::invalid(
                    format!("fields[{n}]"),
                    "is not a field of these records",
                ));
            }
        }
        Ok(Listing { items, fields: self.fields.clone() })
    }
}

/// Records with only the chosen fields, or all of them if none was chosen.
pub struct Listing<T> {
    pub items: Vec<T>,
    fields: Fields,
}

impl<T: Serialize> Serialize for Listing<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.fields.is_empty() {
            return self.items.serialize(to);
        }
        let mut items = serde_json::to_value(&self.items).map_err(S::Error::custom)?;
        for item in items.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
            item.retain(|name, _| self.fields.iter().any(|field| **field == **name));
        }
        items.serialize(to)
    }
}

impl<T: JsonSchema> JsonSchema for Listing<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<Self>().into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<Partial<T>>::json_schema(generator)
    }
}

/// A record of which any field may have been left out.
struct Partial<T>(PhantomData<T>);

impl<T: JsonSchema> JsonSchema for Partial<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}Fields", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut record = T::json_schema(generator);
        record.remove("required");
        record
    }
}
