//! For work on thousands of rows in one transaction, such as an import.

use std::{collections::HashMap, hash::Hash};

use super::Tx;
use crate::{
    Result,
    value::{Param, Row, Value},
};

impl Tx<'_> {
    /// Makes the rest of this transaction look rows up by index. A plan that was made while a table
    /// was small may scan it, which is quadratic for work that makes the table grow.
    pub fn prefer_indexes(&mut self) -> Result<()> {
        self.dialect().prefer_indexes.map_or(Ok(()), |sql| self.script(sql))
    }

    /// Runs a SELECT for each list of parameters, in one round trip. Gives the rows of each.
    pub(crate) fn select_each<'v, T, const N: usize>(
        &mut self,
        sql: &str,
        lists: impl Iterator<Item = [Value<'v>; N]>,
        mut read: impl FnMut(&mut Row) -> Result<T>,
    ) -> Result<Vec<Vec<T>>> {
        let lists: Vec<_> = lists.collect();
        let lists: Vec<&[Value]> = lists.iter().map(|list| &list[..]).collect();
        let mut found: Vec<Vec<T>> = lists.iter().map(|_| Vec::new()).collect();
        if !lists.is_empty() {
            self.prepare_to_read(sql, None)?;
            let mut keep = |list: usize, row: &mut Row| read(row).map(|row| found[list].push(row));
            self.with_connection(|connection| connection.run_each(sql, &lists, &mut keep))?;
        }
        Ok(found)
    }

    /// The row that a SELECT gives for each key as `$1`. Keys with no row are left out.
    pub(crate) fn select_by_keys<K: Param + Ord + Hash, T>(
        &mut self,
        sql: &str,
        keys: impl IntoIterator<Item = K>,
        read: impl FnMut(&mut Row) -> Result<T>,
    ) -> Result<HashMap<K, T>> {
        let mut keys = Vec::from_iter(keys);
        keys.sort_unstable();
        keys.dedup();
        let found = self.select_each(sql, keys.iter().map(|key| [key.value()]), read)?;
        let with_key = |(key, mut rows): (K, Vec<T>)| Some((key, rows.pop()?));
        Ok(keys.into_iter().zip(found).filter_map(with_key).collect())
    }
}
