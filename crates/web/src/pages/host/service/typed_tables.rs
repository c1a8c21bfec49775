//! Reads the names of tables as a host types them, such as "t4 + t5".

use maitre_booking::TableIds;
use maitre_runtime::Result;

use crate::pages::{Form, fields::read_field, host::stand::Stand};

/// The form's `tables`, or None if it is blank. Commas or plus signs separate the names, unless
/// the whole text is one table's name. An unknown name is kept, for the operation to refuse.
pub(super) fn typed_tables(form: &Form, stand: &Stand) -> Result<Option<TableIds>> {
    if !form.has("tables") {
        return Ok(None);
    }
    let typed = form.get("tables").trim();
    let known = |name| stand.settings.table_named(name).map(|table| &*table.id);
    let names = typed.split([',', '+']).map(str::trim).filter(|name| !name.is_empty());
    let names: Vec<&str> = match known(typed) {
        Some(whole) => vec![whole],
        None => names.map(|name| known(name).unwrap_or(name)).collect(),
    };
    read_field("tables", names).map(Some)
}
