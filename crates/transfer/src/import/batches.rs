//! A file's rows, as they are stored in compressed batches until they are added to the book.

use std::{collections::BTreeMap, io::Write, ops::Range};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use maitre_engine::Day;
use maitre_runtime::{Error, Result};
use maitre_sheets::{Party, Record};
use maitre_store::{Store, Tx, tables::imports};

/// Compresses a batch. `records` are JSON values with commas between them.
pub(crate) fn pack(records: &[u8]) -> Result<Vec<u8>> {
    let mut packed = DeflateEncoder::new(Vec::new(), Compression::fast());
    let written = [b"[", records, b"]"].into_iter().try_for_each(|part| packed.write_all(part));
    written.and_then(|()| packed.finish()).map_err(Error::internal)
}

pub(crate) fn unpack(packed: &[u8]) -> Result<Vec<Record>> {
    let json = std::io::read_to_string(DeflateDecoder::new(packed)).map_err(Error::internal)?;
    serde_json::from_str(&json).map_err(Error::internal)
}

/// The records of a batch. None if they are all in the book.
fn packed_records(tx: &mut Tx, import: i64, n: i64) -> Result<Option<Vec<u8>>> {
    Ok(imports::batch(tx, import, n)?.and_then(|batch| batch.records))
}

/// The records of those of `batches` that have rows left to add.
pub(crate) fn unpack_waiting(
    store: &Store,
    import: i64,
    batches: Range<i64>,
) -> Result<BTreeMap<i64, Vec<Record>>> {
    let packed: Vec<_> = store
        .read(|tx| batches.clone().map(|n| packed_records(tx, import, n)).collect::<Result<_>>())?;
    let unpacked =
        |(n, packed): (i64, Option<Vec<u8>>)| Some(unpack(&packed?).map(|rows| (n, rows)));
    batches.zip(packed).filter_map(unpacked).collect()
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
    /// Calls `each` with the rows that are reservations, a batch at a time, in the file's order.
    pub(crate) fn each_batch(
        &self,
        tx: &mut Tx,
        mut each: impl FnMut(&mut Tx, Vec<(RowPlace, Party)>) -> Result<()>,
    ) -> Result<()> {
        let mut positions = 0..;
        for n in 0..self.batches {
            let Some(packed) = packed_records(tx, self.import, n)? else { continue };
            let placed = |(Record { mark, content, party, .. }, position)| {
                Some((RowPlace { position, fingerprint: mark, content }, party?))
            };
            each(
                tx,
                unpack(&packed)?.into_iter().zip(&mut positions).filter_map(placed).collect(),
            )?;
        }
        Ok(())
    }
}
