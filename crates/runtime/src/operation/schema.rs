//! An operation's JSON Schemas.

use schemars::{
    Schema, SchemaGenerator,
    generate::SchemaSettings,
    transform::{RecursiveTransform, Transform},
};
use serde_json::{Value, json};

use crate::operation::{Action, Params, tidy::REFUSES_BLANK};

impl Action {
    /// The input's schema, with no references, and as short as it can be: an agent pays for every
    /// byte of it. Advanced fields, such as a host's, are accepted whether or not they are shown.
    pub fn input_schema(&self, with_advanced_fields: bool) -> Params {
        let mut schema = self.full_input_schema();
        RecursiveTransform(shorten).transform(&mut schema);
        let mut schema = std::mem::take(schema.ensure_object());
        schema.shift_remove("description");
        if let Value::Object(properties) = schema.entry("properties").or_insert(json!({})) {
            properties.retain(|_, property| {
                let mark = property.as_object_mut().and_then(|p| p.shift_remove("x-advanced"));
                with_advanced_fields || mark.is_none()
            });
        }
        schema
    }

    /// The input's schema before it is shortened. It says which fields take null, and by a
    /// `minLength` of 0, which take an empty string.
    pub(crate) fn full_input_schema(&self) -> Schema {
        let settings = SchemaSettings::draft2020_12().with(|s| s.inline_subschemas = true);
        (self.input)(&mut settings.into_generator())
    }

    pub fn example(&self) -> Params {
        serde_json::from_str(self.spec.example).unwrap_or_default()
    }

    /// The output's schema, with references to the definitions that `generator` collects.
    pub fn output_schema_in(&self, generator: &mut SchemaGenerator) -> Schema {
        (self.output)(generator)
    }

    /// The output's schema, with no references.
    pub fn output_schema(&self) -> Params {
        let settings = SchemaSettings::draft2020_12().with(|s| s.inline_subschemas = true);
        let mut schema = (self.output)(&mut settings.for_serialize().into_generator());
        std::mem::take(schema.ensure_object())
    }
}

/// Drops what an agent need not read: empty defaults, and null and blank text, which mean the same as
/// leaving a field out.
fn shorten(schema: &mut Schema) {
    let Some(schema) = schema.as_object_mut() else { return };
    let says_nothing = |default: &Value| [json!(null), json!(false), json!([])].contains(default);
    schema.retain(|keyword, value| keyword != "default" || !says_nothing(value));
    schema.retain(|keyword, value| keyword != "minLength" || value.as_u64() > Some(1));
    schema.shift_remove(REFUSES_BLANK);
    for keyword in ["type", "enum"] {
        let Some(Value::Array(choices)) = schema.get_mut(keyword) else { continue };
        choices.retain(|choice| !choice.is_null() && choice != "null");
        if let ("type", [only]) = (keyword, &choices[..]) {
            schema[keyword] = only.clone();
        }
    }
    if let Some(Value::String(description)) = schema.get_mut("description") {
        *description = description.replace('\n', " ");
    }
}
