//! A statement with its parameters. One that is to be run for many lists of parameters is rewritten
//! to take arrays, because PostgreSQL spends more on starting a statement than on a row.

use std::{borrow::Cow, fmt::Write};

use tokio_postgres::types::Type;

use super::values::Parameter;
use crate::value::{Value, Values};

pub(super) struct Request<'a> {
    pub sql: Cow<'a, str>,
    pub params: Vec<Parameter<'a>>,
}

impl<'a> Request<'a> {
    pub(super) fn new(sql: &'a str, params: &'a [Value<'a>]) -> Request<'a> {
        Request { sql: sql.into(), params: params.iter().map(Parameter::One).collect() }
    }

    /// Inserts all of `rows`, in order. `sql` is an `INSERT … VALUES (…)` of one row, perhaps with
    /// an `ON CONFLICT` that has no parameters.
    pub(super) fn insert_each(sql: &'a str, rows: &'a [Values]) -> Request<'a> {
        if let [only] = rows {
            return Request::new(sql, only);
        }
        let (insert, on_conflict) = sql.split_at(sql.find("ON CONFLICT").unwrap_or(sql.len()));
        let (into, values) = insert.split_once("VALUES (").unwrap_or_default();
        let values = values.trim_end().strip_suffix(')').unwrap_or_default();
        let (values, params) = with_arrays(values, rows, |array, _| format!("unnest({array})"));
        Request { sql: format!("{into}SELECT {values} {on_conflict}").into(), params }
    }

    /// Runs a SELECT for each list of parameters. A row's first column is the position of its
    /// list, from 1.
    pub(super) fn select_each(sql: &'a str, lists: &[&'a Values]) -> Request<'a> {
        if let [only] = lists {
            let sql = format!("SELECT 1::bigint, found.* FROM ({sql}) found").into();
            return Request { sql, ..Request::new("", only) };
        }
        let (mut arrays, mut names) = (Vec::new(), String::new());
        let (select, params) = with_arrays(sql, lists.iter().copied(), |array, number| {
            // The sub-select hides the array's length from the planner, which then keeps one plan.
            arrays.push(format!("(SELECT {array})"));
            let _ = write!(names, "p{number}, ");
            format!("given.p{number}")
        });
        // OFFSET 0 keeps the planner from turning the look-ups into a join that scans a table.
        let sql = format!(
            "SELECT given.position, found.*
             FROM unnest({}) WITH ORDINALITY given ({names}position),
             LATERAL ({select} OFFSET 0) found",
            arrays.join(", ")
        );
        Request { sql: sql.into(), params }
    }
}

/// Makes an array of each parameter's values. In `sql`, the parameter is replaced by what `element`
/// makes of that array's SQL and number, or by NULL if all its values are null and so have no type.
fn with_arrays<'a>(
    sql: &str,
    lists: impl IntoIterator<Item = &'a Values, IntoIter: Clone>,
    mut element: impl FnMut(&str, usize) -> String,
) -> (String, Vec<Parameter<'a>>) {
    let (lists, mut params) = (lists.into_iter(), Vec::new());
    let count = lists.clone().next().map_or(0, Vec::len);
    let replacement = |index: usize| {
        let array = Parameter::Array(lists.clone().map(|list| &list[index]).collect());
        let sql_type = array.sql_type();
        if sql_type == Type::UNKNOWN {
            return "NULL".to_owned();
        }
        params.push(array);
        element(&format!("${}::{}", params.len(), sql_type.name()), params.len())
    };
    let replacements: Vec<String> = (0..count).map(replacement).collect();
    let mut pieces = sql.split('$');
    let mut rewritten = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: usize = piece[..piece.len() - rest.len()].parse().unwrap_or(1);
        rewritten.extend([&replacements[number - 1], rest]);
    }
    (rewritten, params)
}
