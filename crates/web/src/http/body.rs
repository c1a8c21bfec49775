//! Reads a request's body, within limits of size, time and memory.

use axum::{
    body::{Body, Bytes, HttpBody},
    http::header,
};
use http_body_util::{BodyExt, Limited};
use maitre_runtime::{
    Code, Error, Params, Result,
    limits::{BODY_TIMEOUT, MAX_BODY_BYTES, MAX_UPLOAD_BYTES, MAX_VALUES, MAX_VALUES_FROM_STAFF},
    read_object,
};
use tokio::{sync::Semaphore, time::timeout};

use super::{
    exchange::Exchange,
    values::{self, check_form_values, check_json_values},
};

/// A client that is cut off in mid-upload may never read its refusal, so this much of an
/// oversized body is read and thrown away.
const MAX_DISCARDED_BYTES: usize = 32 << 20;
/// A body up to this size never waits for others.
const SMALL_BODY_BYTES: usize = 16 << 10;
/// An estimate of what a body takes while it is worked on: copies of its text, and parsed values.
const COPIES: usize = 4;
const VALUE_BYTES: usize = 128;
const WORKING_BYTES: usize = COPIES * MAX_BODY_BYTES + VALUE_BYTES * MAX_VALUES_FROM_STAFF;

/// A permit for each large body that is arriving, or waits for `WORKING_MEMORY`.
static LARGE_BODIES: Semaphore = Semaphore::const_new(256);

/// A permit for each byte that large bodies may take together, from parsing until their answer.
static WORKING_MEMORY: Semaphore = Semaphore::const_new(WORKING_BYTES);

static UPLOADS: Semaphore = Semaphore::const_new(4);

/// Counts a body's values, and refuses more than the given number.
type CheckValues = fn(&[u8], usize) -> Result<usize>;

impl Exchange {
    /// A body that is parsed only once it has proved who sent it.
    pub(crate) async fn bytes(&mut self) -> Result<Bytes> {
        self.read(|_, _| Ok(0)).await
    }

    /// A body that is safe to parse as JSON.
    pub(crate) async fn json_text(&mut self) -> Result<Bytes> {
        self.read(check_json_values).await
    }

    fn most_values(&self) -> usize {
        if self.is_from_host { MAX_VALUES_FROM_STAFF } else { MAX_VALUES }
    }

    async fn read(&mut self, check_values: CheckValues) -> Result<Bytes> {
        if self.body.is_end_stream() {
            return Ok(Bytes::new());
        }
        // Boxed, so that a request with no body does not pay for the size of this future.
        Box::pin(self.read_and_reserve_memory(check_values)).await
    }

    async fn read_and_reserve_memory(&mut self, check_values: CheckValues) -> Result<Bytes> {
        let body = std::mem::take(&mut self.body);
        if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
            // With `Expect: 100-continue` nothing has been sent yet, and reading would ask for it.
            if !self.parts.headers.contains_key(header::EXPECT) {
                tokio::spawn(discard(body));
            }
            return Err(too_large());
        }
        let may_be_large = body.size_hint().upper().is_none_or(|n| n > SMALL_BODY_BYTES as u64);
        let read = async {
            let turn = if may_be_large { LARGE_BODIES.acquire().await.ok() } else { None };
            collect(body).await.map(|bytes| (bytes, turn))
        };
        let (bytes, _turn) = timeout(BODY_TIMEOUT, read).await.map_err(|_| cut_short())??;
        let values = check_values(&bytes, self.most_values())?;
        if bytes.len() > SMALL_BODY_BYTES {
            let needed = COPIES * bytes.len() + VALUE_BYTES * values;
            let memory = timeout(BODY_TIMEOUT, WORKING_MEMORY.acquire_many(needed as u32)).await;
            self.memory = memory.map_err(|_| Error::unavailable("too many large bodies"))?.ok();
        }
        Ok(bytes)
    }

    /// The JSON object in the body. An empty body counts as an empty object.
    pub(crate) async fn json(&mut self) -> Result<Params> {
        let bytes = self.json_text().await?;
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
        let bytes = self.read(check_form_values).await?;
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
        let (most_values, mut count) = (self.most_values(), 0);
        let read = async {
            let _permit = UPLOADS.acquire().await;
            while count <= most_values
                && let Some(field) = form.next_field().await?
            {
                match field.name().map(String::from).filter(|_| field.file_name().is_none()) {
                    Some(name) => {
                        let text = field.text().await?;
                        count += 1 + values::count(text.as_bytes());
                        fields.insert(name, text.into());
                    }
                    None => file = field.bytes().await?,
                }
            }
            Ok(())
        };
        match timeout(10 * BODY_TIMEOUT, read).await {
            Ok(Ok(())) => values::check(count, most_values).map(|_| Some((fields, file))),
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

/// Copies each chunk as it arrives. Keeping the chunks would cost far more than their bytes, if
/// they are tiny.
async fn collect(mut body: Body) -> Result<Bytes> {
    let mut bytes = Vec::with_capacity(body.size_hint().lower() as usize);
    while !body.is_end_stream()
        && let Some(frame) = body.frame().await
    {
        let chunk = frame.map_err(|_| cut_short())?.into_data().unwrap_or_default();
        if bytes.len() + chunk.len() > MAX_BODY_BYTES {
            tokio::spawn(discard(body));
            return Err(too_large());
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes.into())
}

fn too_large() -> Error {
    Error::new(Code::TooLarge, format!("A body may have {MAX_BODY_BYTES} bytes."))
}

fn cut_short() -> Error {
    Error::invalid("body", "did not arrive whole")
}

async fn discard(body: Body) {
    let mut body = Limited::new(body, MAX_DISCARDED_BYTES);
    let to_the_end = async { while let Some(Ok(_)) = body.frame().await {} };
    drop(timeout(BODY_TIMEOUT, to_the_end).await);
}
