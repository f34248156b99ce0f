//! One JSON line a request, as the Lambda function writes it. It holds no text from the request.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use hyper::body::Bytes;
use hyper::{Method, Response};
use sudolink_site::RouteName;
use tokio::sync::{mpsc, oneshot};

/// Further lines are lost: an output that nobody reads must not stall or fill the server.
const MOST_LINES_WAITING: usize = 4096;
/// How long the last lines get to be written.
const GRACE: Duration = Duration::from_secs(1);

enum Message {
    Line(String),
    Finish(oneshot::Sender<()>),
}

#[derive(Clone)]
pub(super) struct Log(mpsc::Sender<Message>);

impl Log {
    pub(super) fn start() -> io::Result<Self> {
        let (sender, mut messages) = mpsc::channel(MOST_LINES_WAITING);
        thread::Builder::new().spawn(move || {
            while let Some(message) = messages.blocking_recv() {
                match message {
                    Message::Line(line) => drop(io::stdout().write_all(line.as_bytes())),
                    Message::Finish(done) => drop(done),
                }
            }
        })?;
        Ok(Self(sender))
    }

    pub(super) fn record(&self, method: &Method, response: &Response<Bytes>, duration: Duration) {
        // A client can make up a method, and put anything in its name.
        let known = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
        let method = known.into_iter().find(|known| method == known).unwrap_or("OTHER");
        let route = response.extensions().get::<RouteName>().map_or("unknown", |name| name.0);
        let (status, bytes) = (response.status().as_u16(), response.body().len());
        let micros = duration.as_micros();
        let line = format!(
            r#"{{"route":"{route}","method":"{method}","status":{status},"bytes":{bytes},"duration_us":{micros}}}"#
        );
        let _ = self.0.try_send(Message::Line(line + "\n"));
    }

    pub(super) async fn finish(self) {
        let (done, written) = oneshot::channel();
        let finished = async {
            let _ = self.0.send(Message::Finish(done)).await;
            written.await
        };
        let _ = tokio::time::timeout(GRACE, finished).await;
    }
}
