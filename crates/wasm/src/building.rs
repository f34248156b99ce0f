//! Build steps that a deployment runs through the module, so that it needs no native binary.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, json};
use sudolink_card::Logo;

use crate::Reply;
use crate::serving::site;

/// Each file by its path, in base64.
pub(crate) fn static_files(folder: String) -> Reply {
    let files = site()?.static_files(&folder).into_iter();
    let files: Map<_, _> =
        files.map(|(path, content)| (path, BASE64_STANDARD.encode(content).into())).collect();
    Ok((files.into(), Vec::new()))
}

pub(crate) fn prepare_logo(file: String) -> Reply {
    Ok((json!({}), Logo::read(&BASE64_STANDARD.decode(file)?)?.prepared()))
}
