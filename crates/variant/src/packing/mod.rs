//! Rules and clues as letters and digits. The format is permanent: `docs/developing/variant-links.md`
//! specifies it.

mod clues;
mod groups;
mod number;
mod parts;

use sudolink_grid::Grid;

pub(crate) use self::number::{Reader, Writer};
use crate::{Layout, Rule, RuleError, Rules, Size};

/// The digits of base 62, in order.
pub const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// These leave room for the sizes and the rules of later releases.
const SIZES: usize = 32;
const TAGS: usize = 32;

/// Why text is not a packed sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnpackError {
    /// No sudoku is written so.
    #[error("the link holds no puzzle as any is written")]
    Damaged,
    /// The size or a rule has a number that is not yet in use.
    #[error("the link holds a size or a rule that only a later release knows")]
    Later,
    /// The text can be read, but means nothing.
    #[error(transparent)]
    Senseless(#[from] RuleError),
}

pub(crate) fn pack(rules: &Rules, clues: &Grid) -> Option<String> {
    let (layout, mut writer) = (rules.layout(), Writer::new(rules.size()));
    writer.flag(rules.size() != Size::NINE);
    if rules.size() != Size::NINE {
        writer.choice(rules.size().get(), SIZES);
    }
    let has_own_regions = *layout != Layout::boxes(rules.size());
    writer.flag(has_own_regions);
    if has_own_regions {
        writer.groups(&layout.regions());
    }
    clues::pack(layout, clues, &mut writer);
    let mut last = 0;
    for alike in rules.list().chunk_by(|a, b| a.tag() == b.tag()) {
        writer.choice(alike[0].tag() - last, TAGS - last);
        last = alike[0].tag();
        Rule::pack(alike, &mut writer);
    }
    writer.finish()
}

pub(crate) fn unpack(text: &str) -> Result<(Rules, Grid), UnpackError> {
    let mut reader = Reader::new(text)?;
    if reader.flag() {
        reader.size = Size::new(reader.choice(SIZES)).ok_or(UnpackError::Later)?;
    }
    let size = reader.size;
    let layout = match reader.flag() {
        true => Layout::new(size, &reader.groups()?)?,
        false => Layout::boxes(size),
    };
    let clues = clues::unpack(&layout, &mut reader)?;
    let (mut rules, mut last) = (Vec::new(), 0);
    loop {
        match reader.choice(TAGS - last) {
            0 if reader.is_used_up() => return Ok((Rules::new(layout, rules)?, clues)),
            0 => return Err(UnpackError::Damaged),
            step => last += step,
        }
        rules.extend(Rule::unpack(last, &mut reader)?);
    }
}
