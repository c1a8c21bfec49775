//! Maitre's values as PostgreSQL's parameters and columns.

use std::error::Error;

use bytes::BytesMut;
use tokio_postgres::{
    Row,
    types::{IsNull, ToSql, Type, to_sql_checked},
};

use crate::{Result, value::Value};

#[derive(Debug)]
pub(super) enum Parameter<'a> {
    One(&'a Value<'a>),
    /// Values of one type, some of which may be null.
    Array(Vec<&'a Value<'a>>),
}

impl Parameter<'_> {
    /// The parameter's type. For a null, the server infers it from the statement.
    pub(super) fn sql_type(&self) -> Type {
        match self {
            Parameter::One(Value::Null) => Type::UNKNOWN,
            Parameter::One(Value::Int(_)) => Type::INT8,
            Parameter::One(Value::Text(_)) => Type::TEXT,
            Parameter::One(Value::Bytes(_)) => Type::BYTEA,
            Parameter::Array(values) => match values.iter().find(|value| ***value != Value::Null) {
                Some(Value::Int(_)) => Type::INT8_ARRAY,
                Some(Value::Text(_)) => Type::TEXT_ARRAY,
                Some(Value::Bytes(_)) => Type::BYTEA_ARRAY,
                _ => Type::UNKNOWN,
            },
        }
    }
}

type Encoded = Result<IsNull, Box<dyn Error + Sync + Send>>;

impl ToSql for Parameter<'_> {
    fn to_sql(&self, ty: &Type, out: &mut BytesMut) -> Encoded {
        match self {
            Parameter::One(value) => value.to_sql(ty, out),
            Parameter::Array(values) => values.to_sql_checked(ty, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

impl ToSql for Value<'_> {
    fn to_sql(&self, ty: &Type, out: &mut BytesMut) -> Encoded {
        match self {
            Value::Null => Ok(IsNull::Yes),
            Value::Int(number) => number.to_sql_checked(ty, out),
            Value::Text(text) => text.to_sql_checked(ty, out),
            Value::Bytes(bytes) => bytes.to_sql_checked(ty, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

pub(super) fn column(row: &Row, index: usize) -> Result<Value<'_>> {
    let value = match *row.columns()[index].type_() {
        Type::INT8 => row.try_get::<_, Option<_>>(index)?.map(Value::Int),
        Type::BYTEA => row.try_get::<_, Option<&[u8]>>(index)?.map(|raw| Value::Bytes(raw.into())),
        _ => row.try_get::<_, Option<&str>>(index)?.map(|text| Value::Text(text.into())),
    };
    Ok(value.unwrap_or(Value::Null))
}
