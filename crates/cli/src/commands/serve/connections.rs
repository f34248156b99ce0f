//! Accepts connections, up to a limit, and closes those that stall.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutStream;

const MOST_CONNECTIONS: usize = 900;
/// Room for the longest URL that hyper reads, so that the site can say that it is too long.
const LONGEST_HEAD: usize = 72 << 10;
const HEAD_TIMEOUT: Duration = Duration::from_secs(10);
const WRITE_TIMEOUT: Duration = Duration::from_secs(20);
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);
/// A new connection gets this long to send its request before it may be closed for a newer one.
const GRACE: Duration = Duration::from_millis(250);

struct Connection {
    task: JoinHandle<hyper::Result<()>>,
    opened: Instant,
    /// The service holds one more reference to this, and so does a request until it is answered.
    references: Arc<()>,
}

pub(super) async fn serve(
    listener: TcpListener,
    app: Router,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    // Left alone, Linux buffers megabytes for each client that never reads.
    SockRef::from(&listener).set_send_buffer_size(64 << 10)?;
    SockRef::from(&listener).listen(4096)?;
    let (graceful, mut stop, mut open) = (GracefulShutdown::new(), pin!(stop), Vec::new());
    loop {
        tokio::select! {
            stream = accept(&listener, &mut open) => open.push(start(stream, app.clone(), &graceful)),
            () = &mut stop => break,
        }
    }
    drop(listener);
    let _ = timeout(SHUTDOWN_TIMEOUT, graceful.shutdown()).await;
    Ok(())
}

/// At the limit, or with no file descriptor left, the oldest that awaits no answer makes way.
async fn accept(listener: &TcpListener, open: &mut Vec<Connection>) -> TcpStream {
    loop {
        open.retain(|it| !it.task.is_finished());
        if open.len() < MOST_CONNECTIONS
            && let Ok((stream, _)) = listener.accept().await
        {
            return stream;
        }
        let is_spare =
            |it: &Connection| it.opened.elapsed() > GRACE && Arc::strong_count(&it.references) <= 2;
        match open.iter().position(is_spare).map(|index| open.remove(index).task) {
            Some(task) => drop((task.abort(), task.await)),
            None => sleep(GRACE / 10).await,
        }
    }
}

fn start(stream: TcpStream, app: Router, graceful: &GracefulShutdown) -> Connection {
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(WRITE_TIMEOUT));
    let (app, references) = (TowerToHyperService::new(app), Arc::new(()));
    let reference = references.clone();
    let service = service_fn(move |request| {
        let (response, reference) = (app.call(request), reference.clone());
        async move { (response.await, reference).0 }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIMEOUT)
        .max_buf_size(LONGEST_HEAD)
        .max_header_size(LONGEST_HEAD)
        .half_close(true)
        .serve_connection(TokioIo::new(Box::pin(stream)), service);
    Connection {
        task: tokio::spawn(graceful.watch(connection)),
        opened: Instant::now(),
        references,
    }
}
