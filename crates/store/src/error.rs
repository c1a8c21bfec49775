//! What can go wrong in the store. These messages are for the operator, not for callers.

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Database(String),
    #[error("the file is damaged ({0}). `maitre restore BACKUP --force` replaces it with a backup")]
    Damaged(String),
    #[error(
        "the database's encoding is {0}, which cannot hold every name. Create it with ENCODING 'UTF8'"
    )]
    Encoding(String),
    #[error("the database is too busy")]
    Busy,
    #[error("a stored value cannot be read as {0}")]
    Unreadable(&'static str),
    #[error(
        "the database is in format {found}, from a newer Maitre; this one reads up to {known}. \
         Nothing was changed. Upgrade Maitre"
    )]
    Newer { found: i64, known: i64 },
    #[error("the file is the database of another program. Nothing was changed")]
    Foreign,
    #[error("there is no book there")]
    Missing,
    #[error("there is a book there already")]
    Occupied,
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::DatabaseBusy) => StoreError::Busy,
            Some(rusqlite::ErrorCode::DatabaseCorrupt | rusqlite::ErrorCode::NotADatabase) => {
                StoreError::Damaged(error.to_string())
            }
            Some(rusqlite::ErrorCode::CannotOpen) => StoreError::Database(format!(
                "{error}. This user must be able to write to it and to its folder"
            )),
            _ => StoreError::Database(error.to_string()),
        }
    }
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> StoreError {
        // The server's detail is left out: it quotes the values of a row.
        let message = match (error.as_db_error(), std::error::Error::source(&error)) {
            (Some(refusal), _) => refusal.message().to_owned(),
            (None, Some(cause)) => format!("{error}: {cause}"),
            (None, None) => error.to_string(),
        };
        StoreError::Database(message)
    }
}
