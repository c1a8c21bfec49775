//! Builds a query from the filters that a caller gave. Values only ever travel as parameters.

use std::fmt::Write;

use crate::{
    Result, Tx,
    value::{Param, Row, Value, text},
    words,
};

/// A longer list is split between statements.
pub(crate) const LISTED_AT_ONCE: usize = 512;

pub(crate) struct Select<'a> {
    sql: String,
    params: Vec<Value<'a>>,
}

impl<'a> Select<'a> {
    pub(crate) fn from(table: &'static str, columns: &str) -> Select<'a> {
        Select { sql: format!("SELECT {columns} FROM {table} WHERE 1 = 1"), params: Vec::new() }
    }

    /// `statement` is an UPDATE or a DELETE with no conditions yet.
    pub(crate) fn change(statement: &str) -> Select<'a> {
        Select { sql: format!("{statement} WHERE 1 = 1"), params: Vec::new() }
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
    pub(crate) fn and_among(&mut self, condition: &str, list: Option<&'a [impl Param]>) {
        let Some(list) = list else { return };
        let values: Vec<_> = padded(list).map(Param::value).collect();
        let placeholders =
            if list.is_empty() { "NULL".into() } else { vec!["?"; values.len()].join(", ") };
        self.and(&condition.replace('?', &placeholders), values);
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

    /// Like `and_words`, for any one of `phrases`. No phrases means no condition.
    pub(crate) fn and_any_phrase(&mut self, column: &'static str, phrases: &[&str]) {
        let patterns: Vec<_> = phrases.iter().map(|phrase| words::patterns(phrase)).collect();
        let all_words = |patterns: &Vec<String>| match patterns.len() {
            0 => "1 = 0".into(),
            count => vec![format!("{column} LIKE ?"); count].join(" AND "),
        };
        if !phrases.is_empty() {
            let any = patterns.iter().map(all_words).collect::<Vec<_>>().join(" OR ");
            self.and(&format!("({any})"), patterns.into_iter().flatten().map(|it| text(it)));
        }
    }

    /// Call this after the last condition.
    pub(crate) fn group_by(&mut self, columns: &'static str) {
        self.sql.extend([" GROUP BY ", columns]);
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

    /// Every row, in no order.
    pub(crate) fn all<T>(
        self,
        tx: &mut Tx,
        read: impl FnMut(&mut Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        tx.all(&self.sql, &self.params, read)
    }

    pub(crate) fn execute(self, tx: &mut Tx) -> Result<()> {
        tx.execute(&self.sql, &self.params)
    }
}

impl Tx<'_> {
    /// Runs an UPDATE or a DELETE on the rows that meet `condition`, in which `(?)` stands for a
    /// list of any length.
    pub(crate) fn execute_among(
        &mut self,
        statement: &str,
        condition: &str,
        list: &[impl Param],
    ) -> Result<()> {
        list.chunks(LISTED_AT_ONCE).try_for_each(|list| {
            let mut change = Select::change(statement);
            change.and_among(condition, Some(list));
            change.execute(self)
        })
    }
}

/// A list with its last item repeated up to a power of two, so that few statements serve all lengths.
pub(crate) fn padded<T>(list: &[T]) -> impl Iterator<Item = &T> {
    list.iter().chain(list.last().into_iter().cycle()).take(list.len().next_power_of_two())
}

/// `$1, $2, …`, up to `$count`.
pub(crate) fn placeholder_list(count: usize) -> String {
    (1..=count).map(|n| format!("${n}")).collect::<Vec<_>>().join(", ")
}

fn placeholders(columns: &str) -> String {
    placeholder_list(columns.split(',').count())
}

pub(crate) fn insert_sql(table: &str, columns: &str) -> String {
    format!("INSERT INTO {table} ({columns}) VALUES ({})", placeholders(columns))
}

/// An UPDATE of `columns` in one row. The row's key is the last parameter.
pub(crate) fn update_sql(table: &str, columns: &str, key: &str) -> String {
    let last = columns.split(',').count() + 1;
    format!("UPDATE {table} SET ({columns}) = ({}) WHERE {key} = ${last}", placeholders(columns))
}
