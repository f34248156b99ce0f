use std::fmt;
use std::net::Ipv6Addr;
use std::str::FromStr;

use crate::Route;

/// Where a site is reached: `https://host` or `http://host`, with or without a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(String);

/// Why text is not an origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OriginError {
    /// There is no `https://` or `http://`.
    #[error("an origin starts with https:// or http://")]
    Scheme,
    /// Something follows the host and port.
    #[error("an origin has no path, query or fragment")]
    Path,
    /// The host is missing or malformed.
    #[error("the host must be a domain name in ASCII or an IP address")]
    Host,
    /// The port is not a number up to 65535.
    #[error("the port must be a number up to 65535")]
    Port,
}

impl Origin {
    /// The absolute URL of `route`.
    pub fn url(&self, route: &Route) -> String {
        format!("{self}{route}")
    }
}

impl Default for Origin {
    /// `http://localhost:8080`
    fn default() -> Self {
        Self("http://localhost:8080".to_owned())
    }
}

impl FromStr for Origin {
    type Err = OriginError;

    fn from_str(text: &str) -> Result<Self, OriginError> {
        let text = text.strip_suffix('/').unwrap_or(text).to_ascii_lowercase();
        let authority = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
        let authority = authority.ok_or(OriginError::Scheme)?;
        if authority.contains(['/', '?', '#']) {
            return Err(OriginError::Path);
        }
        let host = match authority.rsplit_once(':') {
            Some((host, port)) if !port.ends_with(']') => {
                let is_port = !port.starts_with('+') && port.parse::<u16>().is_ok();
                is_port.then_some(host).ok_or(OriginError::Port)?
            }
            _ => authority,
        };
        if is_host(host) { Ok(Self(text)) } else { Err(OriginError::Host) }
    }
}

fn is_host(host: &str) -> bool {
    if let Some(address) = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        return address.parse::<Ipv6Addr>().is_ok();
    }
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b))
    };
    host.len() <= 253 && host.split('.').all(is_label)
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
