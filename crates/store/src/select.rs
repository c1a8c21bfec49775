//! Builds a query from the filters that a caller gave. Values only ever travel as parameters.

use std::fmt::Write;

use crate::{
    Result, Tx,
    value::{Param, Row, Value, text},
    words,
};

pub(crate) struct Select<'a> {
    sql: String,
    params: Vec<Value<'a>>,
}

impl<'a> Select<'a> {
    pub(crate) fn from(table: &'static str, columns: &str) -> Select<'a> {
        Select { sql: format!("SELECT {columns} FROM {table} WHERE 1 = 1"), params: Vec::new() }
    }

    /// Adds a condition, in which each `?` stands for the next value.
    pub(crate) fn and(&mut self, condition: &str, values: impl IntoIterator<Item = Value<'a>>) {
        let mut pieces = condition.split('?');
        self.sql.extend([" AND ", pieces.next().unwrap_or_default()]);
        for (piece, value) in pieces.zip(values) {
            self.params.push(value);
            let _ = write!(self.sql, "${}{piece}", self.params.len());
        }
    }

    pub(crate) fn and_given(&mut self, condition: &'static str, value: &'a Option<impl Param>) {
        value.iter().for_each(|value| self.and(condition, [value.value()]));
    }

    /// Adds a condition in which `(?)` stands for the list. No list means no condition.
    pub(crate) fn and_among(&mut self, condition: &'static str, list: Option<&'a [impl Param]>) {
        let Some(list) = list else { return };
        let placeholders =
            if list.is_empty() { "NULL".into() } else { vec!["?"; list.len()].join(", ") };
        self.and(&condition.replace('?', &placeholders), list.iter().map(Param::value));
    }

    /// Each word of `query` must begin a word of a folded column. Digits may come anywhere.
    pub(crate) fn and_words(&mut self, column: &'static str, query: Option<&str>) {
        let Some(query) = query else { return };
        let patterns = words::patterns(query);
        if patterns.is_empty() {
            self.and("1 = 0", []);
        }
        for pattern in patterns {
            self.and(&format!("{column} LIKE ?"), [text(pattern)]);
        }
    }

    pub(crate) fn first<T>(
        mut self,
        tx: &mut Tx,
        order: &'static str,
        limit: usize,
        read: impl FnMut(&mut Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.params.push(Value::Int(limit as i64));
        tx.all(
            &format!("{} ORDER BY {order} LIMIT ${}", self.sql, self.params.len()),
            &self.params,
            read,
        )
    }
}

/// `$first, $first+1, …`, one for each of the comma-separated columns.
pub(crate) fn placeholders(columns: &str, first: usize) -> String {
    let placeholders = (first..).zip(columns.split(',')).map(|(n, _)| format!("${n}"));
    placeholders.collect::<Vec<_>>().join(", ")
}

pub(crate) fn insert_sql(table: &str, columns: &str) -> String {
    format!("INSERT INTO {table} ({columns}) VALUES ({})", placeholders(columns, 1))
}

/// An UPDATE of `columns` in one row. The row's key is the last parameter.
pub(crate) fn update_sql(table: &str, columns: &str, key: &str) -> String {
    let last = columns.split(',').count() + 1;
    format!("UPDATE {table} SET ({columns}) = ({}) WHERE {key} = ${last}", placeholders(columns, 1))
}
