//! Keeps an export between the database and its reader.
//!
//! An export is written to its end before any of it is sent. So a slow reader holds no connection
//! to the database, a failure is reported in place of the file, and the length is known.

use std::io::{self, BufWriter, Read, Seek, Write};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use maitre_runtime::{Code, Error, Result};
use tempfile::SpooledTempFile;

/// An export that is larger than this, once compressed, goes to a temporary file with no name.
const MOST_BYTES_IN_MEMORY: usize = 256 << 10;
const BUFFER_BYTES: usize = 64 << 10;

/// A whole export, to be read at any pace.
pub struct ExportFile {
    /// In bytes.
    pub length: u64,
    content: DeflateDecoder<SpooledTempFile>,
}

impl ExportFile {
    pub(super) fn write(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<ExportFile> {
        let spool = SpooledTempFile::new(MOST_BYTES_IN_MEMORY);
        let encoder = DeflateEncoder::new(spool, Compression::fast());
        let mut buffer = BufWriter::with_capacity(BUFFER_BYTES, encoder);
        write(&mut buffer)?;
        let encoder = buffer.into_inner().map_err(|error| unwritable(error.into_error()))?;
        let (length, mut spool) = (encoder.total_in(), encoder.finish().map_err(unwritable)?);
        spool.rewind().map_err(unwritable)?;
        Ok(ExportFile { length, content: DeflateDecoder::new(spool) })
    }
}

impl Read for ExportFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.content.read(buffer)
    }
}

pub(super) fn unwritable(error: io::Error) -> Error {
    let message = format!("The export cannot be kept in the temporary folder: {}.", error.kind());
    Error::new(Code::Unavailable, message)
}
