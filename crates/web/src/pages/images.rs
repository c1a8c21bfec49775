//! Uploaded logos and photos: making them fit for a page, and serving them.

use std::io::Cursor;

use axum::{
    Router,
    body::Bytes,
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::get,
};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Limits};
use maitre_booking::{Image, read_image};
use maitre_engine::Rid;
use maitre_runtime::{Error, Result};

use super::assets::unchanging;
use crate::http::Exchange;

const MOST_BYTES: usize = 25 << 20;
const MOST_PIXELS_A_SIDE: u32 = 12_000;

#[derive(Clone, Copy)]
pub(super) enum Picture {
    /// It may be transparent.
    Logo,
    Photo,
}

impl Picture {
    /// Draws an upload afresh, upright and small. That also drops what a camera has recorded in it,
    /// such as where it was taken.
    pub(super) async fn prepare(self, upload: Bytes) -> Result<Image> {
        let unfit = || {
            let problem =
                "must be a JPEG, PNG or WebP picture of at most 25 MB, and 12,000 pixels a side";
            Error::invalid("file", problem)
        };
        if upload.len() > MOST_BYTES {
            return Err(unfit());
        }
        let drawn = tokio::task::spawn_blocking(move || self.redraw(&upload)).await;
        drawn.map_err(Error::internal)?.map_err(|_| unfit())
    }

    fn redraw(self, upload: &[u8]) -> ImageResult<Image> {
        let (mut reader, mut limits) =
            (ImageReader::new(Cursor::new(upload)).with_guessed_format()?, Limits::default());
        (limits.max_image_width, limits.max_image_height) =
            (Some(MOST_PIXELS_A_SIDE), Some(MOST_PIXELS_A_SIDE));
        reader.limits(limits);
        let mut decoder = reader.into_decoder()?;
        let orientation = decoder.orientation()?;
        let mut picture = DynamicImage::from_decoder(decoder)?;
        let (side, format, extension) = match self {
            Picture::Logo => (400, ImageFormat::Png, "png"),
            Picture::Photo => (1400, ImageFormat::Jpeg, "jpg"),
        };
        if picture.width().max(picture.height()) > side {
            picture = picture.thumbnail(side, side);
        }
        picture.apply_orientation(orientation);
        let picture: DynamicImage = match self {
            Picture::Logo => picture.into_rgba8().into(),
            Picture::Photo => picture.into_rgb8().into(),
        };
        let mut content = Cursor::new(Vec::new());
        picture.write_to(&mut content, format)?;
        Ok(Image { content: content.into_inner(), extension })
    }
}

pub(super) fn router() -> Router {
    Router::new().route("/images/{rid}/{name}", get(serve))
}

async fn serve(mut exchange: Exchange) -> Response {
    let route = exchange.route().await;
    let (rid, name) = (Rid(route.text("rid").parse().unwrap_or_default()), route.text("name"));
    let kind = if name.ends_with(".png") { "image/png" } else { "image/jpeg" };
    let is_plain = name.bytes().all(|byte| byte.is_ascii_graphic());
    if !is_plain {
        return StatusCode::NOT_FOUND.into_response();
    }
    let found = read_image(&exchange.server.maitre, rid, name.into()).await;
    exchange.finish(found.map(|content| unchanging(kind, content)), "")
}
