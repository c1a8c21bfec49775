//! Accepts connections, within bounds.

use std::{cell::RefCell, convert::Infallible, net::IpAddr, pin::pin, sync::Arc, time::Duration};

use axum::response::Response;
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
};
use maitre_runtime::limits::{MAX_CONNECTIONS, MAX_HEAD_BYTES};
use tokio::{net::TcpListener, sync::Semaphore, time};
use tokio_io_timeout::TimeoutStream;
use tower_service::Service;

/// Also how long an idle connection is kept.
const HEAD_TIMEOUT: Duration = Duration::from_secs(75);
/// For a client that has stopped reading its answer.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
const LONGEST_GOODBYE: Duration = Duration::from_secs(15);

/// The address at the other end of a request's connection.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub IpAddr);

/// On a response, it closes the connection in place of sending it.
#[derive(Clone, Copy)]
pub struct HangUp;

pub async fn accept<S>(listener: TcpListener, router: S, stop: impl Future)
where
    S: Service<Request<Incoming>, Response = Response, Error = Infallible, Future: Send>,
    S: Clone + Send + 'static,
{
    let (connections, room) = (GracefulShutdown::new(), Arc::new(Semaphore::new(MAX_CONNECTIONS)));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(MAX_HEAD_BYTES);
    let mut stop = pin!(stop);
    loop {
        let next = async { (room.clone().acquire_owned().await, listener.accept().await) };
        let (place, accepted) = tokio::select! {
            _ = &mut stop => break,
            next = next => next,
        };
        let Ok((stream, peer)) = accepted.inspect_err(|error| tracing::warn!("accept: {error}"))
        else {
            // Most likely there are no file descriptors left, and some will be soon.
            time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        drop(stream.set_nodelay(true));
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(WRITE_TIMEOUT));
        let (stream, router) = (Box::pin(stream), RefCell::new(router.clone()));
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(Peer(peer.ip()));
            let answer = router.borrow_mut().call(request);
            async {
                let Ok(response) = answer.await;
                if response.extensions().get::<HangUp>().is_some() {
                    Err("hung up")
                } else {
                    Ok(response)
                }
            }
        });
        let connection = connections.watch(http.serve_connection(TokioIo::new(stream), service));
        tokio::spawn(async move { drop((connection.await, place)) });
    }
    drop(listener);
    drop(time::timeout(LONGEST_GOODBYE, connections.shutdown()).await);
}
