//! Each kind of file, as rows of cells. None is ever held in memory whole.

mod delimited;
mod input;
mod objects;
mod row_limit;
mod workbook;
mod workbook_size;

use std::io::{Read, SeekFrom};

use input::{EachRow, unreadable};
pub use input::{File, MOST_BYTES, MOST_ROW_BYTES};
use maitre_text::Mistake;

use crate::Options;

/// One way to read a file.
#[derive(Clone)]
pub(crate) enum Parser {
    Delimited(delimited::Dialect),
    Worksheet(String),
    /// A JSON list, with every key that its objects have.
    Objects(Vec<String>),
}

impl Parser {
    /// Each way in which this file could be a table.
    pub(crate) fn of(file: &mut impl File, options: &Options) -> Result<Vec<Parser>, Mistake> {
        if file.seek(SeekFrom::End(0)).map_err(unreadable)? > MOST_BYTES {
            let problem = format!("is larger than {} MB. Split it", MOST_BYTES >> 20);
            return Err(Mistake::new("file", problem));
        }
        let mut head = Vec::new();
        file.rewind()
            .and_then(|()| file.take(64 << 10).read_to_end(&mut head))
            .map_err(unreadable)?;
        let text = head.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&head).trim_ascii_start();
        if head.starts_with(b"PK\x03\x04") {
            Ok(workbook::sheets(file, options)?.into_iter().map(Parser::Worksheet).collect())
        } else if head.starts_with(b"\xd0\xcf\x11\xe0") {
            Err(Mistake::new("file", "is an old or a locked workbook. Save it as xlsx or CSV"))
        } else if objects::is_list(text) {
            file.rewind().map_err(unreadable)?;
            Ok(vec![Parser::Objects(objects::names(file)?)])
        } else {
            Ok(delimited::dialects(&head, options)?.into_iter().map(Parser::Delimited).collect())
        }
    }

    pub(crate) fn rows(&self, file: &mut impl File, each: EachRow) -> Result<(), Mistake> {
        file.rewind().map_err(unreadable)?;
        match self {
            Parser::Delimited(dialect) => dialect.rows(file, each),
            Parser::Worksheet(name) => workbook::rows(file, name, each),
            Parser::Objects(names) => objects::rows(file, names, each),
        }
    }
}
