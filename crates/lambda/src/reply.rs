//! A response in the form that a Function URL takes.

use base64::prelude::{BASE64_STANDARD, Engine};
use http::HeaderMap;
use serde::ser::{Error, Serialize, SerializeStruct, Serializer};
use serde_json::value::RawValue;

use crate::Response;

/// A body that is UTF-8 travels as text and any other as base64, so both arrive byte for byte.
pub(crate) struct Reply(pub(crate) Response);

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = simdutf8::basic::from_utf8(self.0.body());
        let mut reply = serializer.serialize_struct("Reply", 5)?;
        reply.serialize_field("statusCode", &self.0.status().as_u16())?;
        reply.serialize_field("headers", &Headers(self.0.headers()))?;
        // cargo-lambda's emulator refuses a reply without this field.
        reply.serialize_field("cookies", &[""; 0])?;
        reply.serialize_field("isBase64Encoded", &text.is_err())?;
        match text {
            Ok(text) => reply.serialize_field("body", text)?,
            Err(_) => {
                reply.serialize_field("body", &base64(self.0.body()).map_err(Error::custom)?)?
            }
        }
        reply.end()
    }
}

/// Returns raw JSON, because serde_json validates that faster than it escapes a string.
fn base64(bytes: &[u8]) -> serde_json::Result<Box<RawValue>> {
    let mut json = String::with_capacity(bytes.len().div_ceil(3) * 4 + 2);
    json.push('"');
    BASE64_STANDARD.encode_string(bytes, &mut json);
    json.push('"');
    RawValue::from_string(json)
}

/// The site sends no header twice, and none that is not ASCII.
struct Headers<'a>(&'a HeaderMap);

impl Serialize for Headers<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let headers = self.0.iter();
        serializer.collect_map(
            headers.filter_map(|(name, value)| Some((name.as_str(), value.to_str().ok()?))),
        )
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn sent(status: u16, body: &[u8]) -> Value {
        let response = http::Response::builder().status(status).header("etag", "\"1\"");
        serde_json::to_value(Reply(response.body(body.to_vec().into()).unwrap())).unwrap()
    }

    #[test]
    fn text_travels_as_text() {
        let text = "<p class=\"a\">ナンプレ\\\0</p>\n";
        let reply = sent(404, text.as_bytes());
        assert_eq!(reply["statusCode"], 404);
        assert_eq!(reply["headers"]["etag"], "\"1\"");
        assert_eq!(reply["isBase64Encoded"], false);
        assert_eq!(reply["cookies"], serde_json::json!([]));
        assert_eq!(reply["body"], text);
    }

    #[test]
    fn an_image_travels_as_base64() {
        let image: Vec<u8> = b"\x89PNG".iter().copied().chain(0..=255).collect();
        let reply = sent(200, &image);
        assert_eq!(reply["isBase64Encoded"], true);
        assert_eq!(BASE64_STANDARD.decode(reply["body"].as_str().unwrap()).unwrap(), image);
    }

    #[test]
    fn an_empty_body_stays_empty() {
        let reply = sent(304, b"");
        assert_eq!(reply["isBase64Encoded"], false);
        assert_eq!(reply["body"], "");
    }
}
