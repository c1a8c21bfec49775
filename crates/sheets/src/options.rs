//! What the person who imports a file may say about how to read it.

use crate::DateOrder;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub date_order: Option<DateOrder>,
    pub encoding: Option<String>,
    pub sheet: Option<String>,
    /// Pairs of a header and the field that it means, or of a status word and the state that it
    /// means.
    pub map: Vec<(String, String)>,
}
