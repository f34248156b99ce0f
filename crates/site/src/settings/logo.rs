use std::fs::File;
use std::io::Read;
use std::path::Path;

use sudolink_card::Logo;

/// Why a file cannot be the site's logo.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LogoError(String);

/// Checks a logo, and gives it as a small PNG file that a site loads much faster than any other.
pub fn prepare_logo(path: &Path) -> Result<Vec<u8>, LogoError> {
    Ok(read(path)?.prepared())
}

pub(super) fn read(path: &Path) -> Result<Logo, LogoError> {
    let fail = |error: &dyn std::error::Error| LogoError(format!("cannot use {path:?}: {error}"));
    if path.starts_with("https://") || path.starts_with("http://") {
        return Err(LogoError(format!(
            "cannot use {path:?}: download it, and give the file's path"
        )));
    }
    let mut content = Vec::with_capacity(1 << 16);
    let most = Logo::LARGEST_FILE as u64 + 1;
    File::open(path)
        .and_then(|file| file.take(most).read_to_end(&mut content))
        .map_err(|e| fail(&e))?;
    Logo::read(&content).map_err(|error| fail(&error))
}
