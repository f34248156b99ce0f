//! Offers each line to the forms in turn.

use std::io::BufRead;

use crate::clean::{self, NOT_TEXT};
use crate::collection::Collection;
use crate::findings::{Finding, Findings, Form, finding};
use crate::lines::Lines;
use crate::links::{self, Link};
use crate::lists::Lists;
use crate::marks::{self, Reading};
use crate::rows::{Block, Part};
use crate::wrapped::Wrapped;
use crate::xml::Xml;
use crate::{Cause, Entry, ReadError, one_line, sdk};

/// More header lines with puzzles in them than an `.sdk` file has.
const MOST_IN_HEADER: usize = 8;

/// As [`read`], for what is text already.
pub fn read_text(text: &str) -> impl Iterator<Item = Result<Entry, ReadError>> {
    read(text.as_bytes())
}

/// The grids in `input`, in order, with an error in the place of each that cannot be read.
///
/// There is always at least one item. Memory does not grow with the number of lines.
pub fn read(input: impl BufRead) -> impl Iterator<Item = Result<Entry, ReadError>> {
    let (mut lines, mut text) = (Lines::new(input), String::new());
    let (mut reader, mut ended) = (Reader::default(), false);
    std::iter::from_fn(move || {
        loop {
            match reader.findings.pop() {
                None if !ended => {}
                finding => return finding,
            }
            match lines.next() {
                Some(Ok(bytes)) => reader.take_bytes(bytes, &mut text),
                Some(Err(cause)) => {
                    reader.end_all();
                    reader.line += 1;
                    reader.findings.fail(reader.line, cause);
                }
                None => {
                    reader.end_all();
                    let cause = if reader.has_text { Cause::NoPuzzle } else { Cause::Empty };
                    reader.findings.finish(cause);
                    ended = true;
                }
            }
        }
    })
}

#[derive(Default)]
struct Reader {
    line: usize,
    findings: Findings,
    block: Block,
    lists: Lists,
    xml: Xml,
    wrapped: Option<Wrapped>,
    /// What `#` lines hold. It is no puzzle if they turn out to be an `.sdk` file's header.
    header: Vec<(Finding, Form)>,
    /// Whether this is a section of an `.sdk` file other than `[Puzzle]`.
    is_in_state: bool,

    has_text: bool,
    collection: Collection,
    readings: Vec<Reading>,
}

impl Reader {
    fn take_bytes(&mut self, bytes: &[u8], text: &mut String) {
        if self.wrapped.is_none()
            && self.xml == Xml::Outside
            && !self.is_in_state
            && let Some(reading) = one_line::bare(bytes)
        {
            self.line += 1;
            self.start_puzzle_line();
            return self.findings.add(finding(self.line, reading), Form::Plain);
        }
        let bytes = links::scf::with_escaped_credits(bytes);
        clean::to_ascii(&bytes, text);
        // Titles and names need the letters that ASCII lacks.
        let original = if text.contains('#') { String::from_utf8_lossy(&bytes) } else { "".into() };
        let mut originals = original.split(clean::LINE_BREAKS);
        for text in text.split('\n') {
            self.line += 1;
            self.has_text = self.has_text || !text.trim().is_empty();
            let text = clean::unquote(text);
            let plain = clean::without_markup(text);
            match plain.as_deref() {
                Some(text) if text.trim_matches(' ').is_empty() => self.end_all(),
                plain => self.take(plain.unwrap_or(text)),
            }
            if let Some(original) = originals.next()
                && sdk::is_header(plain.as_deref().unwrap_or(text))
            {
                sdk::credit(self.line, original, &mut self.findings.credits);
            }
        }
    }

    fn take(&mut self, text: &str) {
        if self.take_wrapped(text) {
            return;
        }
        if let Some(section) = sdk::section(text.trim()) {
            self.is_in_state = section == sdk::Section::State;
            return self.end_all();
        }
        self.is_in_state = self.is_in_state && sdk::continues_state(text.trim());
        if self.is_in_state {
            return;
        }
        if self.xml.starts_in(text) {
            self.end_all();
        }
        if self.xml.take(self.line, text, &mut self.findings) {
            return;
        }
        let has_lists = self.take_lists(text);
        let (links, rest) = links::find(self.line, text);
        let rest = rest.as_deref().unwrap_or(text);
        let mut readings = std::mem::take(&mut self.readings);
        one_line::find(rest, &mut readings);
        if !has_lists && !readings.iter().any(Result::is_ok) {
            if let Some(reading) = one_line::grouped(rest) {
                readings = vec![reading];
            } else if links.is_empty()
                && let Some(wrapped) = Wrapped::start(self.line, text)
            {
                self.start_puzzle_line();
                self.wrapped = Some(wrapped);
                return;
            }
        }
        let suspect = self.take_one_line(text, &mut readings, links);
        self.readings = readings;
        if let Some(suspect) = suspect.filter(|_| !has_lists) {
            self.take_row(text, suspect);
        }
    }

    fn take_wrapped(&mut self, text: &str) -> bool {
        let Some(wrapped) = &mut self.wrapped else { return false };
        let is_taken = wrapped.extend(text);
        if !is_taken || !wrapped.is_open() {
            self.end_wrapped();
        }
        is_taken
    }

    fn take_lists(&mut self, text: &str) -> bool {
        if memchr::memchr2(b'[', b'{', text.as_bytes()).is_some() {
            self.block.finish(&mut self.findings);
        }
        self.lists.take(self.line, text, &mut self.findings)
    }

    /// Adds a line's own puzzles. Where it has none, gives what to say if it is a bad line.
    fn take_one_line(
        &mut self,
        text: &str,
        readings: &mut Vec<Reading>,
        links: Vec<Link>,
    ) -> Option<Option<Finding>> {
        let (line, mut suspect) = (self.line, None);
        if readings.len() == 1 && self.collection.has_only_solution(text) {
            readings[0] = Err(Cause::NoPuzzle);
        }
        let has = |a, b| memchr::memchr2(a, b, text.as_bytes()).is_some();
        let is_listed = has(b'"', b'\'') && has(b':', b'=');
        let form = if is_listed { Form::Listed } else { Form::Plain };
        let mut sure = Vec::new();
        for link in links {
            match link {
                Link::Sure(finding) => sure.push((finding, Form::Explicit)),
                Link::Doubtful(entry) => sure.push((Ok(entry), Form::Doubtful)),
                Link::Suspect(cause) => suspect = Some(Err(ReadError::new(line, cause))),
            }
        }
        if readings.is_empty() && sure.is_empty() {
            return Some(suspect);
        }
        let is_linked = |reading: &Reading| {
            let is_same = |grid| sure.iter().any(|(f, _)| f.as_ref().is_ok_and(|e| e.grid == grid));
            reading.as_ref().is_ok_and(|(grid, _)| is_same(*grid))
        };
        // A link's caption may be its puzzle, or the link again.
        readings.retain(|reading| sure.len() > 2 || !is_linked(reading));
        if readings.len() > 1 && text.contains("://") {
            readings.dedup();
        }
        let found = readings.drain(..).map(|reading| (finding(line, reading), form)).chain(sure);
        if sdk::is_header(text) && self.header.len() < MOST_IN_HEADER {
            self.block.finish(&mut self.findings);
            self.header.extend(found);
        } else {
            self.start_puzzle_line();
            found.for_each(|(finding, form)| self.findings.add(finding, form));
        }
        None
    }

    fn take_row(&mut self, text: &str, suspect: Option<Finding>) {
        let (line, word) = (self.line, text.trim().as_bytes());
        let suspect = suspect.or_else(|| match () {
            () if text.contains(NOT_TEXT) => Some(finding(line, Err(Cause::Encoding))),
            // 81 dashes are a ruler, unless they are all there is or stand in a collection.
            () if word.len() == 81 && word.iter().all(|&byte| byte == word[0]) => {
                Some(finding(line, marks::read(word)))
            }
            () => None,
        });
        let part = self.block.take(line, text, &mut self.findings);
        if part == Part::Row {
            self.lists.finish(&mut self.findings);
            self.header.retain(|_| word.len() < 9);
        }
        self.findings.is_saved_game |= sdk::is_header(text);
        if suspect.is_some() || part != Part::Gap {
            self.collection.note_other(line, text, suspect.clone());
        }
        if let Some(suspect) = suspect {
            self.findings.suspect(suspect);
        }
    }

    fn start_puzzle_line(&mut self) {
        self.end_grids();
        if let Some(bad_line) = self.collection.note_puzzle(self.line) {
            self.findings.add(bad_line, Form::Plain);
        }
    }

    fn end_wrapped(&mut self) {
        if let Some(finding) = self.wrapped.take().and_then(Wrapped::finish) {
            self.findings.add(finding, Form::Plain);
        }
    }

    fn end_grids(&mut self) {
        self.block.finish(&mut self.findings);
        if !self.header.is_empty() {
            self.header.drain(..).for_each(|(finding, form)| self.findings.add(finding, form));
        }
    }

    fn end_all(&mut self) {
        self.end_wrapped();
        self.lists.finish(&mut self.findings);
        self.end_grids();
    }
}
