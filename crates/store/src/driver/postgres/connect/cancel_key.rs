//! Reads the process id that a server gave in its cancel key.
//!
//! The client library keeps that id private, but will write a cancel request to any stream. So it is
//! given one in memory, and nothing is sent.

use std::{
    convert::Infallible,
    future::{Ready, ready},
    io,
    pin::Pin,
    task::{Context, Poll},
};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_postgres::{
    Client,
    tls::{ChannelBinding, TlsConnect, TlsStream},
};

/// A server's answer that it speaks TLS.
const TLS_ACCEPTED: &[u8] = b"S";

pub(super) async fn process_id(client: &Client) -> Option<i32> {
    let mut request = Vec::new();
    let stream = tokio::io::join(TLS_ACCEPTED, &mut request);
    client.cancel_token().cancel_query_raw(stream, SkipHandshake).await.ok()?;
    // The request ends with the process id and a secret, of four bytes each.
    Some(i32::from_be_bytes(*request.last_chunk::<8>()?.first_chunk()?))
}

/// Stands in for TLS, which the library insists on if the connection itself used it.
struct SkipHandshake;

struct Unencrypted<S>(S);

impl<S: AsyncRead + AsyncWrite + Unpin> TlsConnect<S> for SkipHandshake {
    type Stream = Unencrypted<S>;
    type Error = Infallible;
    type Future = Ready<Result<Unencrypted<S>, Infallible>>;

    fn connect(self, stream: S) -> Self::Future {
        ready(Ok(Unencrypted(stream)))
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> TlsStream for Unencrypted<S> {
    fn channel_binding(&self) -> ChannelBinding {
        ChannelBinding::none()
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Unencrypted<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(cx, buffer)
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Unencrypted<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(cx)
    }
}
