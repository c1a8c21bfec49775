//! Reads the names of tables as a host types them, such as "t4 + t5" or "1-6, 9".

use maitre_booking::TableIds;
use maitre_engine::{List, Table, TableId};
use maitre_runtime::Result;

use crate::pages::{Form, fields::read_field, host::stand::Stand};

pub(super) fn typed_tables(form: &Form, stand: &Stand) -> Result<Option<TableIds>> {
    tables_in_field(form, "tables", stand)
}

/// None if the field is blank. Commas or plus signs separate the names, unless the whole text is one
/// table's name. An unknown name is kept, for the operation to refuse.
pub(super) fn tables_in_field<const MAX: usize>(
    form: &Form,
    field: &str,
    stand: &Stand,
) -> Result<Option<List<TableId, MAX>>> {
    if !form.has(field) {
        return Ok(None);
    }
    let typed = form.get(field).trim();
    let parts = match stand.settings.table_named(typed) {
        Some(_) => vec![typed],
        None => typed.split([',', '+']).map(str::trim).filter(|part| !part.is_empty()).collect(),
    };
    let names = parts.into_iter().flat_map(|part| match one_or_range(part, stand) {
        Some(tables) => tables.iter().map(|table| &*table.id).collect(),
        None => vec![part],
    });
    read_field(field, Vec::from_iter(names)).map(Some)
}

/// A range has the tables from one to another, in the venue's own order.
fn one_or_range<'a>(typed: &str, stand: &'a Stand) -> Option<&'a [Table]> {
    let tables = &stand.settings.tables;
    let place = |name: &str| {
        let id = &stand.settings.table_named(name.trim())?.id;
        tables.iter().position(|table| table.id == *id)
    };
    let (first, last) = place(typed).map(|only| (only, only)).or_else(|| {
        let (first, last) = typed.split_once('–').or_else(|| typed.split_once('-'))?;
        place(first).zip(place(last))
    })?;
    tables.get(first.min(last)..=first.max(last))
}

/// Tables as a host would type them, with three or more in a row as a range. Any that the venue no
/// longer has are left out.
pub(super) fn as_ranges(ids: &[TableId], stand: &Stand) -> String {
    let is_among = |table: &Table| ids.contains(&table.id);
    let runs = stand.settings.tables.chunk_by(|a, b| is_among(a) == is_among(b));
    let typed = |run: &[Table]| match run {
        [first, _, .., last] => vec![format!("{}–{}", first.id, last.id)],
        few => few.iter().map(|table| table.id.to_string()).collect(),
    };
    runs.filter(|run| run.iter().all(is_among)).flat_map(typed).collect::<Vec<_>>().join(", ")
}
