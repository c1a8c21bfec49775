//! A file's rows, as they are stored in compressed batches until they are added to the book.

use std::io::Write;

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use maitre_engine::Day;
use maitre_runtime::{Error, Result};
use maitre_sheets::{Party, Record};
use maitre_store::{Batch, Tx, tables::imports};

/// Compresses a batch. `records` are JSON values with commas between them.
pub(crate) fn pack(records: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut packed = DeflateEncoder::new(Vec::new(), Compression::fast());
    [b"[", records, b"]"].into_iter().try_for_each(|part| packed.write_all(part))?;
    packed.finish()
}

pub(crate) fn unpack(packed: &[u8]) -> Result<Vec<Record>> {
    let json = std::io::read_to_string(DeflateDecoder::new(packed)).map_err(Error::internal)?;
    serde_json::from_str(&json).map_err(Error::internal)
}

/// The rows of a file, stored in batches, but not yet marked complete or added to the book.
pub(crate) struct StoredRows {
    pub import: i64,
    pub batches: i64,
    /// The first and the last service day of its reservations. None in a file of guests.
    pub days: Option<(Day, Day)>,
}

/// Where a row is in its file, and what identifies it.
#[derive(Clone, Copy)]
pub(crate) struct RowPlace {
    pub position: usize,
    pub fingerprint: i64,
    /// A hash of all that the row says.
    pub content: i64,
}

impl StoredRows {
    /// Calls `each` with every row that is a reservation, in the file's order.
    pub(crate) fn each_row(
        &self,
        tx: &mut Tx,
        mut each: impl FnMut(&mut Tx, RowPlace, Party) -> Result<()>,
    ) -> Result<()> {
        let mut positions = 0..;
        for n in 0..self.batches {
            let Some(Batch::Waiting(packed)) = imports::batch(tx, self.import, n)? else {
                continue;
            };
            for (record, position) in unpack(&packed)?.into_iter().zip(&mut positions) {
                record.party.map_or(Ok(()), |party| {
                    each(
                        tx,
                        RowPlace { position, fingerprint: record.mark, content: record.content },
                        party,
                    )
                })?;
            }
        }
        Ok(())
    }
}
