use http::StatusCode;
use sudolink_card::{bare_card, board};
use sudolink_link::{Caption, Route, View};
use sudolink_templates::{Pictures, Report, SetReport};

use super::{Edition, Resource};
use crate::Site;
use crate::answer::Answer;

/// The browser's edition. It draws only boards, and only as SVG.
#[derive(Debug)]
pub(crate) struct Light;

impl Edition for Light {
    fn pictures(&self, site: &Site, Report { link, verdict, .. }: &Report) -> Pictures {
        Pictures::Inline {
            card: bare_card(link, verdict).wordless_svg(),
            board: board(link).wordless_svg(),
            qr_code: site.qr_code(link).svg(),
        }
    }

    fn set_card(&self, _: &Site, _: &SetReport) -> Option<Route> {
        None
    }

    fn has_tailored_files(&self) -> bool {
        false
    }

    fn has_cards(&self) -> bool {
        false
    }

    fn resource(&self, _: &Site, resource: Resource) -> Option<Answer> {
        let (Resource::Card(link, _) | Resource::BoardPng(link)) = resource else { return None };
        Some(Answer::redirect("board", StatusCode::FOUND, &link.route(View::BoardSvg)))
    }

    fn omits_part_of(&self, _: &Caption) -> bool {
        false
    }
}
