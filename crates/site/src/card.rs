//! A link's card, and its address.

use sudolink_card::{Drawing, Subject, compose, version};
use sudolink_link::{Route, View};
use sudolink_templates::Report;

use crate::Site;
use crate::answer::Answer;
use crate::cache::Policy;

impl Site {
    pub(crate) fn card_drawing(&self, report: &Report) -> Drawing<'_> {
        let Report { link, verdict, rating, .. } = report;
        sudolink_card::card(&Subject { link, verdict, rating: *rating }, self.brand())
    }

    /// The card's versioned address, which changes whenever its picture does.
    pub(crate) fn card_route(&self, report: &Report) -> Route {
        report.link.route(View::VersionedCard(version(&self.card_drawing(report))))
    }

    pub(crate) fn card(&self, report: &Report, asked: Option<u32>) -> Answer {
        let drawing = self.card_drawing(report);
        let answer = Answer::png("card", compose(&drawing));
        match asked.filter(|_| answer.status.is_success()) {
            Some(asked) => answer.cached(Policy::for_version(asked, version(&drawing))),
            None => answer,
        }
    }
}
