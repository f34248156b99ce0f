use std::io::{self, Write};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use sudolink_link::Origin;
use sudolink_site::{Settings, Site};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use crate::status::{Status, complain};

/// The one link that the unp format was published with.
const EXAMPLE: &str = "/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA";
/// Many more than there are cores, so that hard puzzles do not make easy ones queue.
static WORKERS: Semaphore = Semaphore::const_new(128);
/// How long a connection may take over a request's headers, or stay idle between requests.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long open requests get to finish after a signal.
const GRACE: Duration = Duration::from_secs(3);

const AFTER_HELP: &str = "\
The site's name, logo and \"open in app\" are set by the same SUDOLINK_* variables as on Lambda.

Example:
  SUDOLINK_SITE_NAME='Puzzle Club' sudolink serve --port 3000";

/// Serve the site on this machine
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Serve {
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The site's public address, for previews and share links [default: SUDOLINK_ORIGIN, or
    /// where it listens]
    #[arg(long, value_name = "URL")]
    origin: Option<Origin>,
}

impl Serve {
    pub(crate) fn run(mut self) -> Result<Status> {
        let settings = Settings::from_environment()?;
        self.origin = self.origin.or(settings.origin().cloned());
        let runtime = tokio::runtime::Runtime::new()?;
        let result = runtime.block_on(self.serve(Site::new(settings)));
        runtime.shutdown_background();
        result.map(|()| Status::Done)
    }

    async fn serve(self, site: Site) -> Result<()> {
        let Self { port, host, origin } = self;
        let listener = TcpListener::bind((host.as_str(), port)).await.map_err(|error| {
            if error.kind() == io::ErrorKind::AddrInUse {
                return anyhow!("port {port} is already in use; choose another with --port");
            }
            anyhow!(error).context(format!("cannot listen on {host}, port {port}"))
        })?;
        let mut address = listener.local_addr()?;
        if address.ip().is_unspecified() {
            address.set_ip([127, 0, 0, 1].into());
        }
        let local: Origin = format!("http://{address}").parse()?;
        let site = Arc::new(site.with_origin(origin.unwrap_or_else(|| local.clone())));

        let stop = stop_signal().context("cannot watch for signals")?;
        complain(format_args!("serving {local}; Ctrl-C stops it. Try this link:"));
        writeln!(io::stdout(), "{local}{EXAMPLE}")?;
        answer_until(stop, listener, site).await;
        Ok(())
    }
}

async fn answer_until(stop: impl Future<Output = ()>, listener: TcpListener, site: Arc<Site>) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
    let (connections, mut stop) = (GracefulShutdown::new(), pin!(stop));
    loop {
        let stream = tokio::select! {
            stream = accept(&listener) => stream,
            () = &mut stop => break,
        };
        let site = site.clone();
        let service = service_fn(move |request| answer(site.clone(), request));
        tokio::spawn(connections.watch(http.serve_connection(TokioIo::new(stream), service)));
    }
    drop(listener);
    let _ = tokio::time::timeout(GRACE, connections.shutdown()).await;
}

async fn accept(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => return stream,
            // Out of file descriptors, most likely, until an idle connection is closed.
            Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
}

async fn answer(site: Arc<Site>, request: Request<Incoming>) -> Result<Response<Full<Bytes>>> {
    let request = request.map(drop);
    // Waiting here, and not in the thread pool's queue, ends when the client hangs up.
    let worker = WORKERS.acquire().await?;
    let response = tokio::task::spawn_blocking(move || {
        let _busy = worker;
        site.respond(&request)
    });
    Ok(response.await?.map(Full::from))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}
