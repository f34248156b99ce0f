//! From a request to its response: the server's own, or the site's from a worker.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use hyper::body::Bytes;
use hyper::header::{self, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use sudolink_site::{RouteName, Site};

use super::compression;
use super::cost::{self, Cost};
use super::log::Log;
use super::workers::Workers;

const HEALTH: &str = "/healthz";

/// A response, and the time that making it took.
type Made = (Response<Cow<'static, [u8]>>, Duration);

enum FirstLook {
    Answered(Result<Made>),
    Passed(Cost),
}

pub(super) struct Answerer {
    site: Arc<Site>,
    workers: Workers,
    log: Option<Log>,
}

impl Answerer {
    pub(super) fn new(site: Site, workers: Workers, log: Option<Log>) -> Self {
        Self { site: site.into(), workers, log }
    }

    pub(super) async fn answer(&self, mut request: Request<()>) -> Result<Response<Bytes>> {
        let method = request.method().clone();
        // A HEAD gives the length of the compressed body, so that has to be made.
        if method == Method::HEAD {
            *request.method_mut() = Method::GET;
        }
        let (made, duration) = if request.method() == Method::GET && request.uri().path() == HEALTH
        {
            own("health", StatusCode::OK, "ok\n")
        } else {
            self.ask_site(request.into()).await?.unwrap_or_else(busy)
        };
        // The clone moves the answer to this thread's heap. Each thread's heap stays as large as it
        // ever was, so answers that wait for slow readers must all lie in the same one.
        let response = made.clone().map(|body| match body {
            _ if method == Method::HEAD => Bytes::new(),
            Cow::Borrowed(bytes) => bytes.into(),
            Cow::Owned(bytes) => bytes.into(),
        });
        if let Some(log) = &self.log {
            log.record(&method, &response, duration);
        }
        Ok(response)
    }

    /// Waits until the requests that have arrived are answered or in a slower lane.
    pub(super) async fn catch_up(&self) {
        self.workers.quick.wait_a_turn().await;
    }

    /// None if too many requests of its cost are waiting.
    async fn ask_site(&self, request: Arc<Request<()>>) -> Result<Option<Made>> {
        let (site, asked) = (self.site.clone(), request.clone());
        // Foreseeing solves the puzzle, which is too slow for the connections' thread.
        let first_look = self.workers.quick.run(move || match cost::foresee(&asked) {
            Cost::Quick => FirstLook::Answered(make(&site, &asked)),
            cost => FirstLook::Passed(cost),
        });
        let lane = match first_look.await? {
            None => return Ok(None),
            Some(FirstLook::Answered(made)) => return made.map(Some),
            Some(FirstLook::Passed(Cost::Middling)) => &self.workers.middling,
            Some(FirstLook::Passed(_)) => &self.workers.dear,
        };
        let site = self.site.clone();
        lane.run(move || make(&site, &request)).await?.transpose()
    }
}

fn make(site: &Site, request: &Request<()>) -> Result<Made> {
    let start = Instant::now();
    let mut response = site.at(SystemTime::now()).respond(request);
    compression::negotiate(request.headers(), &mut response)?;
    Ok((response, start.elapsed()))
}

fn busy() -> Made {
    let text = "The server is busy. Try again in a moment.\n";
    let (mut response, duration) = own("busy", StatusCode::TOO_MANY_REQUESTS, text);
    response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("10"));
    (response, duration)
}

fn own(name: &'static str, status: StatusCode, text: &'static str) -> Made {
    let mut response = Response::new(Cow::Borrowed(text.as_bytes()));
    *response.status_mut() = status;
    response.extensions_mut().insert(RouteName(name));
    response.headers_mut().extend([
        (header::CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8")),
        (header::CONTENT_LENGTH, text.len().into()),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    ]);
    (response, Duration::ZERO)
}

#[cfg(test)]
mod tests {
    use sudolink_link::{Route, Token};

    use super::*;

    #[test]
    fn the_health_route_hides_nothing_of_the_site() {
        assert!(HEALTH[1..].parse::<Token>().is_err());
        assert!(HEALTH.parse::<Route>().is_err() && Route::repair(HEALTH).is_none());
    }
}
