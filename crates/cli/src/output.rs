use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// Writes beside the file and then renames, so that a failure leaves the old file or none.
pub(crate) fn write_whole(path: &Path, content: &[u8]) -> Result<()> {
    replace(path, content).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    // A link is followed, and a device or a pipe is not replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.exists() && !path.is_file() {
        return std::fs::write(path, content);
    }
    // Passing `ulimit -f` is then an error, where it would end the process and leave the draft.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let create = |draft: &Path| std::fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new().prefix(".sudolink").make_in(folder, create)?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(content)?;
    draft.persist(&path)?;
    Ok(())
}
