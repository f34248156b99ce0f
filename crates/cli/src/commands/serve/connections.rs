//! Accepts connections and speaks HTTP on them.

use std::io::ErrorKind;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::yield_now;

use super::answer::Answerer;
use super::roster::{LONGEST_HEAD, Roster, Seat};
use super::socket::Socket;

/// How long a connection may take over a request's headers, or stay idle between requests.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long open requests get to finish after a signal.
const GRACE: Duration = Duration::from_secs(3);
/// Accepting faster than the workers answer would only evict requests that are about to be served.
const ACCEPTED_IN_A_ROW: u64 = 128;
/// A connection that finds the kernel's queue full tries again only after a second.
const BACKLOG: i32 = 4096;

pub(super) async fn answer_until(
    stop: impl Future<Output = ()>,
    listener: TcpListener,
    answerer: Answerer,
) {
    let _ = SockRef::from(&listener).listen(BACKLOG);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).half_close(true);
    // Without `writev`, hyper copies each answer to a buffer that never shrinks.
    http.max_buf_size(LONGEST_HEAD).writev(true);
    let (answerer, roster) = (Arc::new(answerer), Roster::within_memory_limit());
    let (connections, mut stop) = (GracefulShutdown::new(), pin!(stop));
    for count in 0_u64.. {
        let next = async {
            if count % ACCEPTED_IN_A_ROW == 0 {
                answerer.catch_up().await;
            }
            accept(&listener, &roster).await
        };
        let stream = tokio::select! {
            stream = next => stream,
            () = &mut stop => break,
        };
        let (seat, evicted) = roster.admit();
        let socket = TokioIo::new(Socket::new(stream, seat.clone()));
        let answerer = answerer.clone();
        let service = service_fn(move |request| exchange(answerer.clone(), seat.clone(), request));
        let connection = connections.watch(http.serve_connection(socket, service));
        tokio::spawn(async move {
            tokio::select! {
                biased;
                _ = evicted => {}
                _ = connection => {}
            }
        });
    }
    drop(listener);
    let _ = tokio::time::timeout(GRACE, connections.shutdown()).await;
}

async fn accept(listener: &TcpListener, roster: &Roster) -> TcpStream {
    loop {
        while roster.is_overdrawn() {
            yield_now().await;
        }
        match listener.accept().await {
            Ok((stream, _)) => return stream,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            // Out of file descriptors, most likely.
            Err(_) if roster.free_a_descriptor() => yield_now().await,
            Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
}

async fn exchange(
    answerer: Arc<Answerer>,
    seat: Arc<Seat>,
    request: Request<Incoming>,
) -> Result<Response<Full<Bytes>>> {
    seat.request_arrived();
    let response = answerer.answer(request.map(drop)).await?;
    seat.answer_made(response.body().len());
    Ok(response.map(Full::new))
}
