use std::path::PathBuf;

use crate::output::write_atomically;
use crate::status::Status;

/// Check a site's logo, and write it as a small PNG that the site loads fastest
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudolink logo club.svg -o logo.png")]
pub(crate) struct Logo {
    /// A PNG or SVG file
    file: PathBuf,
    /// The file to write, for SUDOLINK_LOGO to name
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Logo {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        write_atomically(&self.output, &sudolink_site::prepare_logo(&self.file)?)?;
        Ok(Status::Done)
    }
}
