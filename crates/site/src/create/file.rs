//! A file that the form's script has opened. It asks how to decode it, and sends only its start.

use sudolink_formats::encoding;
use sudolink_templates::pages::Problem;

/// The label of the file's encoding. `start` is its first bytes, as numbers with commas between.
pub(super) fn label(start: &str) -> Result<&'static str, Problem> {
    let bytes: Vec<u8> = start.split(',').filter_map(|byte| byte.parse().ok()).collect();
    encoding(&bytes).map_err(Problem::Whole)
}
