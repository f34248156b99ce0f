//! `/new?level=…&size=…&variant=…`: a generated puzzle, or with a count a set of them. A count alone
//! gives the form.

use std::time::UNIX_EPOCH;

use http::StatusCode;
use sudolink_generator::{of_level, set_of_level};
use sudolink_link::{Caption, Link, PuzzleSet, Route, SetView, Sheets, Token, View};
use sudolink_rater::Level;
use sudolink_templates::pages::{Problem, Refusal, SetForm};
use sudolink_variant::generator::{Genre, Unmade, generate_set};
use sudolink_variant::{Budget, Size};

use super::page;
use super::submission::Submission;
use crate::Site;
use crate::answer::Answer;

impl Site {
    pub(super) fn generated(&self, sent: &Submission, mut problems: Vec<Problem>) -> Answer {
        let mut form = read_form(sent, &mut problems);
        let sheets = sent.print.as_deref().and_then(Sheets::parse);
        form.refusals.extend((sent.print.is_some() && sheets.is_none()).then_some(Refusal::Sheets));
        let caption = Caption::new(&sent.title.text, &sent.author.text);
        problems.extend(caption.as_ref().err().copied().map(Problem::Caption));
        let is_asked = sent.level.is_some() || sent.size.is_some() || sent.variant.is_some();
        if let (Ok(caption), [], [], true) = (caption, &problems[..], &form.refusals[..], is_asked)
        {
            let tokens = self.generate(sent, &form);
            match tokens.and_then(|it| route(it, caption, form.count.is_some(), sheets)) {
                Ok(route) => return Answer::redirect("generated", StatusCode::SEE_OTHER, &route),
                Err(refusal) => form.refusals.push(refusal),
            }
        }
        let answer = page(form.page(self.owner(), &problems));
        match problems.is_empty() && form.refusals.is_empty() {
            true => answer,
            false => answer.failing(StatusCode::UNPROCESSABLE_ENTITY),
        }
    }

    /// Without a seed of the visitor's, it is the time.
    pub(super) fn seed(&self, sent: &Submission) -> String {
        sent.seed.clone().unwrap_or_else(|| {
            let time = self.now.and_then(|now| now.duration_since(UNIX_EPOCH).ok());
            (time.unwrap_or_default().as_micros() as u64).to_string()
        })
    }

    fn generate(&self, sent: &Submission, form: &SetForm) -> Result<Vec<Token>, Refusal> {
        let seed = self.seed(sent);
        if (form.size, form.variant) == (Size::NINE, None) {
            let level = form.level.unwrap_or(Level::Easy);
            let puzzles = match form.count {
                Some(count) => set_of_level(level, &seed, count),
                None => vec![of_level(level, format!("{seed} 0").as_bytes())],
            };
            return Ok(puzzles.iter().map(|it| sent.token(it.clues())).collect());
        }
        let genre = Genre::new(form.size, form.variant).ok_or(Refusal::Size)?;
        let (count, budget) = (form.count.unwrap_or(1), &mut Budget::request());
        match generate_set(genre, form.level, seed.as_bytes(), count, budget) {
            Ok(sudokus) => Ok(sudokus.iter().map(|it| Token::of(it, sent.look(None))).collect()),
            Err(Unmade::Level(..)) => Err(Refusal::Level(genre)),
            Err(Unmade::Budget(_)) => Err(Refusal::TooMany),
        }
    }
}

/// The fields as far as they can be read, and what is wrong with the others.
fn read_form<'a>(sent: &'a Submission, problems: &mut Vec<Problem>) -> SetForm<'a> {
    let level = sent.level.as_deref().and_then(Level::from_name);
    problems.extend((sent.level.is_some() && level.is_none()).then_some(Problem::UnknownLevel));
    let count = sent.count.as_ref().and_then(|count| count.trim().parse().ok());
    let count = count.filter(|count| (1..=PuzzleSet::MOST).contains(count));
    problems.extend((sent.count.is_some() && count.is_none()).then_some(Problem::Count));

    let name = sent.variant.as_deref().filter(|it| !["", "classic"].contains(it));
    let variant = name.and_then(|name| {
        Genre::VARIANTS.into_iter().find(|it| it.name().eq_ignore_ascii_case(name))
    });
    let size = sent.size.as_deref().map_or(Some(Size::NINE), |it| it.trim().parse().ok());
    let refusal = match (name.is_some() && variant.is_none(), size) {
        (true, _) => Some(Refusal::Variant),
        (_, None) => Some(Refusal::Size),
        _ => None,
    };
    SetForm {
        language: sent.page_language(),
        size: size.unwrap_or(Size::NINE),
        variant,
        level,
        count,
        title: &sent.title.text,
        refusals: refusal.into_iter().collect(),
    }
}

fn route(
    tokens: Vec<Token>,
    caption: Caption,
    is_set: bool,
    sheets: Option<Sheets>,
) -> Result<Route, Refusal> {
    if let ([token], false, None) = (&tokens[..], is_set, sheets) {
        return Ok(Link::from(token.clone()).with_caption(caption).route(View::Page));
    }
    let set = PuzzleSet::new(tokens, caption).ok_or(Refusal::TooMany)?;
    Ok(set.route(sheets.map_or(SetView::Page, SetView::Print)))
}
