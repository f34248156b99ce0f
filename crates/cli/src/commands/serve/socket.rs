//! A connection's stream, which reports to the roster and gives up on a client that does not read.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep_until};

use super::roster::{LONGEST_READ, Seat};

/// How far a reader may fall behind the slowest pace. The kernel reports its progress only in steps
/// of tens of kilobytes, and one step at that pace has to fit.
const LONGEST_LAG: Duration = Duration::from_secs(20);
/// Room for a whole compressed page. Left alone, Linux takes megabytes for a client that never reads.
const KERNEL_SEND_BUFFER: usize = 64 << 10;

pub(super) struct Socket {
    stream: TcpStream,
    seat: Arc<Seat>,
    /// Set while a write waits for the client.
    deadline: Option<Pin<Box<Sleep>>>,
}

impl Socket {
    pub(super) fn new(stream: TcpStream, seat: Arc<Seat>) -> Self {
        let _ = SockRef::from(&stream).set_send_buffer_size(KERNEL_SEND_BUFFER);
        Self { stream, seat, deadline: None }
    }

    fn poll_deadline(&mut self, context: &mut Context) -> Poll<io::Error> {
        let deadline = self.deadline.get_or_insert_with(|| {
            Box::pin(sleep_until(
                self.seat.behind_since().unwrap_or_else(Instant::now) + LONGEST_LAG,
            ))
        });
        deadline.as_mut().poll(context).map(|()| io::ErrorKind::TimedOut.into())
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if !self.seat.may_read() {
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        let room = buffer.remaining().min(LONGEST_READ);
        let mut part = ReadBuf::new(buffer.initialize_unfilled_to(room));
        ready!(Pin::new(&mut self.stream).poll_read(context, &mut part))?;
        let count = part.filled().len();
        buffer.advance(count);
        self.seat.received(count);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let Poll::Ready(count) = Pin::new(&mut self.stream).poll_write_vectored(context, slices)?
        else {
            return self.poll_deadline(context).map(Err);
        };
        self.deadline = None;
        self.seat.sent(count);
        Poll::Ready(Ok(count))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// hyper flushes only once it has written all that it holds.
    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.seat.flushed();
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        // A reset frees what the kernel would go on offering to a client that does not read.
        if self.deadline.is_some() {
            let _ = SockRef::from(&self.stream).set_linger(Some(Duration::ZERO));
        }
    }
}
