//! One JSON line a request, as the Lambda function writes it. It holds no text from the request.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use sudolink_site::RouteName;
use tokio::sync::{mpsc, oneshot};

/// Further lines are lost: an output that nobody reads must not stall or fill the server.
const MOST_LINES_WAITING: usize = 4096;

/// Where the lines go, if there is a log.
pub(super) type Log = Option<mpsc::Sender<String>>;

/// Starts the thread that prints the lines. The future ends once the log is dropped and printed.
pub(super) fn start() -> io::Result<(mpsc::Sender<String>, impl Future)> {
    let (sender, mut lines) = mpsc::channel::<String>(MOST_LINES_WAITING);
    let (done, printed) = oneshot::channel();
    thread::Builder::new().spawn(move || {
        while let Some(line) = lines.blocking_recv() {
            let _ = writeln!(io::stdout(), "{line}");
        }
        done.send(())
    })?;
    Ok((sender, printed))
}

pub(super) async fn record(State(log): State<Log>, request: Request, next: Next) -> Response {
    // A client can make up a method, and put anything in its name.
    let known = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
    let method = known.into_iter().find(|known| request.method() == known).unwrap_or("OTHER");
    let response = next.run(request).await;
    if let Some(lines) = log {
        let route = response.extensions().get::<RouteName>().map_or("method", |name| name.0);
        let status = response.status().as_u16();
        let bytes = if method == "HEAD" { 0 } else { response.body().size_hint().lower() };
        let micros = response.extensions().get().map_or(0, Duration::as_micros);
        let line = format!(
            r#"{{"route":"{route}","method":"{method}","status":{status},"bytes":{bytes},"duration_us":{micros}}}"#
        );
        let _ = lines.try_send(line);
    }
    response
}
