//! Reads a request's body, within limits of size and time.

use axum::{
    body::{Body, Bytes, HttpBody},
    http::header,
};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use maitre_runtime::{
    Code, Error, Params, Result,
    limits::{BODY_TIMEOUT, MAX_BODY_BYTES, MAX_UPLOAD_BYTES},
    read_object,
};
use tokio::sync::Semaphore;

use super::exchange::Exchange;

/// A client that is cut off in mid-upload may never read its refusal, so this much of an
/// oversized body is read and thrown away.
const MAX_DISCARDED_BYTES: usize = 32 << 20;
/// Few bodies that are larger than this are read at once, so that together they fit in memory.
const SMALL_BODY_BYTES: u64 = 16 << 10;

static LARGE_BODIES: Semaphore = Semaphore::const_new(256);

static UPLOADS: Semaphore = Semaphore::const_new(4);

impl Exchange {
    pub(crate) async fn bytes(&mut self) -> Result<Bytes> {
        let mut body = std::mem::take(&mut self.body);
        if body.is_end_stream() {
            return Ok(Bytes::new());
        }
        let too_large =
            || Error::new(Code::TooLarge, format!("A body may have {MAX_BODY_BYTES} bytes."));
        if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
            // With `Expect: 100-continue` nothing has been sent yet, and reading would ask for it.
            if !self.parts.headers.contains_key(header::EXPECT) {
                tokio::spawn(discard(body));
            }
            return Err(too_large());
        }
        let is_large = body.size_hint().upper().is_none_or(|bytes| bytes > SMALL_BODY_BYTES);
        let read = async {
            let _permit = if is_large { LARGE_BODIES.acquire().await.ok() } else { None };
            Limited::new(&mut body, MAX_BODY_BYTES).collect().await
        };
        match tokio::time::timeout(BODY_TIMEOUT, read).await {
            Ok(Ok(bytes)) => Ok(bytes.to_bytes()),
            Ok(Err(error)) if error.is::<LengthLimitError>() => {
                tokio::spawn(discard(body));
                Err(too_large())
            }
            _ => Err(Error::invalid("body", "did not arrive whole")),
        }
    }

    /// The JSON object in the body. An empty body counts as an empty object.
    pub(crate) async fn json(&mut self) -> Result<Params> {
        let bytes = self.bytes().await?;
        if bytes.is_empty() {
            return Ok(Params::new());
        }
        // Windows PowerShell and Notepad put a byte-order mark in front.
        let json = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes);
        match serde_json::from_slice(json).map(read_object) {
            Ok(Some(params)) => Ok(params),
            Ok(None) => Err(Error::invalid("body", "must be a JSON object")),
            Err(error) => Err(Error::invalid("body", format!("is not JSON: {error}"))),
        }
    }

    /// The fields of a form in the body.
    pub(crate) async fn form(&mut self) -> Result<Params> {
        let bytes = self.bytes().await?;
        Ok(form_urlencoded::parse(&bytes)
            .map(|(name, value)| (name.into(), value.into()))
            .collect())
    }

    /// The fields of a form that has a file, and the file. None for any other form.
    pub(crate) async fn upload(&mut self) -> Result<Option<(Params, Bytes)>> {
        let Some(Ok(boundary)) = self.header(header::CONTENT_TYPE).map(multer::parse_boundary)
        else {
            return Ok(None);
        };
        let limit = multer::Constraints::new()
            .size_limit(multer::SizeLimit::new().whole_stream(MAX_UPLOAD_BYTES));
        let stream = std::mem::take(&mut self.body).into_data_stream();
        let (mut form, mut fields, mut file) = (
            multer::Multipart::with_constraints(stream, boundary, limit),
            Params::new(),
            Bytes::new(),
        );
        let read = async {
            let _permit = UPLOADS.acquire().await;
            while let Some(field) = form.next_field().await? {
                match field.name().map(String::from).filter(|_| field.file_name().is_none()) {
                    Some(name) => drop(fields.insert(name, field.text().await?.into())),
                    None => file = field.bytes().await?,
                }
            }
            Ok(())
        };
        match tokio::time::timeout(10 * BODY_TIMEOUT, read).await {
            Ok(Ok(())) => Ok(Some((fields, file))),
            Ok(Err(multer::Error::StreamSizeExceeded { .. })) => {
                let message = format!(
                    "A file may have {} MB here. Use maitre import for a larger one.",
                    MAX_UPLOAD_BYTES >> 20
                );
                Err(Error::new(Code::TooLarge, message))
            }
            _ => Err(Error::invalid("file", "did not arrive whole")),
        }
    }
}

async fn discard(body: Body) {
    let mut body = Limited::new(body, MAX_DISCARDED_BYTES);
    let to_the_end = async { while let Some(Ok(_)) = body.frame().await {} };
    drop(tokio::time::timeout(BODY_TIMEOUT, to_the_end).await);
}
