//! What the person who imports a file may say about how to read it.

use crate::DateOrder;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub date_order: Option<DateOrder>,
    pub encoding: Option<String>,
    pub sheet: Option<String>,
    /// Each is a header and a field, or a word and a state.
    pub map: Vec<(String, String)>,
}
