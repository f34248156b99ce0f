//! From an event to the site's response, under the right public origin.

use std::borrow::Cow;
use std::time::SystemTime;

use http::{HeaderName, HeaderValue, Method, Request, StatusCode, header};
use sudolink_site::{Origin, RouteName, Settings, SettingsError, Site};

use crate::{Response, event::Event};

const ORIGIN: &str = "SUDOLINK_ORIGIN";
const ORIGIN_HEADER: &str = "SUDOLINK_ORIGIN_HEADER";

#[derive(Debug, thiserror::Error)]
pub(crate) enum SetupError {
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error("{ORIGIN_HEADER} is {0:?}, which is not the name of a header")]
    NotAHeader(String),
    #[error("{ORIGIN_HEADER} cannot be Host, which the viewer chooses")]
    Host,
}

pub(crate) struct Function {
    site: Site,
    /// A header that the CDN overwrites with the public origin. None where the origin is fixed.
    origin_header: Option<HeaderName>,
}

impl Function {
    pub(crate) fn from_variables(
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, SetupError> {
        // Deployment templates write an empty value for a setting that was left out.
        let variable = |name: &str| variable(name).filter(|value| !value.trim().is_empty());
        let origin_header = variable(ORIGIN_HEADER).map(origin_header_name).transpose()?;
        Ok(Self {
            site: Site::new(Settings::from_variables(variable)?),
            origin_header: origin_header.filter(|_| variable(ORIGIN).is_none()),
        })
    }

    pub(crate) fn respond(&self, event: &Event) -> Response {
        match event {
            Event::Http(request) => {
                let site = self.site.at(SystemTime::now());
                match self.forwarded_origin(request) {
                    Some(origin) => site.with_origin(origin).respond(request),
                    None => site.respond(request),
                }
            }
            Event::UriTooLong(method) => refusal(
                StatusCode::URI_TOO_LONG,
                if method == Method::HEAD { "" } else { "This address is too long.\n" },
            ),
            Event::NotHttp => refusal(
                StatusCode::BAD_REQUEST,
                "This is not an HTTP event in payload format 2.0: \
                 it needs a valid rawPath, rawQueryString and requestContext.http.method.\n",
            ),
        }
    }

    fn forwarded_origin(&self, request: &Request<()>) -> Option<Origin> {
        let mut values = request.headers().get_all(self.origin_header.as_ref()?).iter();
        // The CDN writes one value. Of two, either could be the viewer's.
        let (Some(value), None) = (values.next(), values.next()) else { return None };
        value.to_str().ok()?.parse().ok()
    }
}

fn origin_header_name(name: String) -> Result<HeaderName, SetupError> {
    match name.parse() {
        Ok(name) if name == header::HOST => Err(SetupError::Host),
        Ok(name) => Ok(name),
        Err(_) => Err(SetupError::NotAHeader(name)),
    }
}

/// The answer to an event that cannot be put to the site.
fn refusal(status: StatusCode, message: &'static str) -> Response {
    let mut response = Response::new(Cow::Borrowed(message.as_bytes()));
    *response.status_mut() = status;
    response.extensions_mut().insert(RouteName("refused"));
    for (name, value) in [
        (header::CONTENT_TYPE, "text/plain; charset=utf-8"),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::event::tests::event;

    const TOKEN_PATH: &str = "/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA";
    const DEFAULT: &str = "http://localhost:8080";
    const FIXED: &str = "https://fixed.example";
    const CDN: &str = "https://cdn.example";

    fn function(variables: &[(&str, &str)]) -> Result<Function, SetupError> {
        Function::from_variables(|wanted| {
            variables.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.to_string())
        })
    }

    #[track_caller]
    fn assert_origin(variables: &[(&str, &str)], headers: Value, origin: &str) {
        let event = event(json!({"rawPath": TOKEN_PATH, "headers": headers}));
        let response = function(variables).unwrap().respond(&event);
        let page = str::from_utf8(response.body()).unwrap();
        assert!(page.contains(&format!("{origin}{TOKEN_PATH}")));
        assert!(!page.contains("viewer.example"));
    }

    #[test]
    fn a_configured_origin_wins() {
        let variables = [(ORIGIN, FIXED), (ORIGIN_HEADER, "x-origin")];
        assert_origin(&variables, json!({"x-origin": "https://viewer.example"}), FIXED);
    }

    #[test]
    fn the_named_header_gives_the_origin_otherwise() {
        assert_origin(&[(ORIGIN_HEADER, "X-Origin")], json!({"x-origin": CDN}), CDN);
        assert_origin(&[(ORIGIN, ""), (ORIGIN_HEADER, "x-origin")], json!({"x-origin": CDN}), CDN);
    }

    #[test]
    fn no_other_header_is_believed() {
        let headers = json!({
            "host": "viewer.example",
            "x-forwarded-host": "viewer.example",
            "origin": "https://viewer.example",
        });
        assert_origin(&[], headers.clone(), DEFAULT);
        assert_origin(&[(ORIGIN_HEADER, "x-origin")], headers, DEFAULT);
    }

    #[test]
    fn an_invalid_or_repeated_value_is_ignored() {
        for headers in [
            json!({"x-origin": "viewer.example"}),
            json!({"x-origin": "https://viewer.example\"><script>"}),
            json!({"x-origin": format!("https://viewer.example,{CDN}")}),
            json!({"X-Origin": "https://viewer.example", "x-origin": CDN}),
        ] {
            assert_origin(&[(ORIGIN_HEADER, "x-origin")], headers, DEFAULT);
        }
    }

    #[test]
    fn a_bad_setting_is_named() {
        for (name, value) in
            [(ORIGIN, "no origin"), (ORIGIN_HEADER, "a b"), (ORIGIN_HEADER, "Host")]
        {
            let error = function(&[(name, value)]).err().unwrap();
            assert!(error.to_string().contains(name), "{error}");
        }
    }

    #[test]
    fn refusals_are_client_errors() {
        let function = function(&[]).unwrap();
        assert_eq!(function.respond(&Event::NotHttp).status(), 400);
        for (method, has_body) in [(Method::GET, true), (Method::HEAD, false)] {
            let response = function.respond(&Event::UriTooLong(method));
            assert_eq!(response.status(), 414);
            assert_eq!(!response.body().is_empty(), has_body);
        }
    }
}
