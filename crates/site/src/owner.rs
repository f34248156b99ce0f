//! The owner's branding: what the settings change in pages, the style sheet and the icons.

use sudolink_assets::theme::{self, Colors, Role};
use sudolink_card::{Brand, Logo};
use sudolink_link::Font;
use sudolink_templates::{self as templates, Owner};
use sudolink_web::{self as web, StyleSheet};

use crate::Site;
use crate::answer::{Answer, Media};
use crate::cache::Policy;

impl Site {
    pub(crate) fn owner(&self) -> Owner<'_> {
        let settings = &self.settings;
        Owner {
            origin: self.origin(),
            name: self.name(),
            shows_name: settings.name.is_some() || self.logo().is_none(),
            tagline: settings.tagline.as_deref(),
            logo: self.logo().map(|logo| templates::Logo { png: logo.png(), size: logo.size() }),
            footer: settings.footer.as_ref(),
            stores: &settings.stores,
            has_app: settings.has_app(),
            takes_captions: !settings.hides_captions,
            assets_version: self.assets_version(),
            has_font_sheets: self.edition.has_font_sheets(),
        }
    }

    pub(crate) fn brand(&self) -> Brand<'_> {
        Brand {
            name: self.settings.name.as_deref(),
            logo: self.logo(),
            accent: self.settings.accent,
        }
    }

    pub(crate) fn style_sheet(&self, sheet: StyleSheet, font: Font) -> String {
        if self.settings.accent.is_none() && self.logo().is_none() {
            return sheet.text(font);
        }
        let own = theme::rules(|theme| {
            let colors = Colors::new(theme, self.settings.accent);
            let is_backed = self.logo().is_some_and(|logo| logo.needs_backing(&colors));
            let backing = if is_backed { "var(--ink)" } else { "transparent" };
            format!("--accent:{};--backing:{backing}", colors[Role::Accent])
        });
        sheet.text(font) + &own
    }

    pub(crate) fn asset(&self, version: u32, name: &str) -> Option<Answer> {
        let sheet = StyleSheet::all().find(|&(sheet, font)| sheet.name(font) == name);
        let (media, content) = match name {
            _ if name.ends_with(".css") => {
                let (sheet, font) = sheet?;
                (Media::Css, self.style_sheet(sheet, font).into_bytes().into())
            }
            templates::Logo::ASSET => (Media::Png, self.logo()?.png().to_vec().into()),
            web::SCAN_WORKER => (Media::Worker, web::content(name)?.into()),
            web::SCAN_MODULE => (Media::Wasm, web::content(name)?.into()),
            _ if name.ends_with(".js") => (Media::Script, web::content(name)?.into()),
            _ if name.ends_with(".svg") => (Media::Svg, web::content(name)?.into()),
            _ => (Media::Font, web::content(name)?.into()),
        };
        let policy = Policy::for_version(version, self.assets_version());
        Some(Answer::bytes("asset", media, content).cached(policy))
    }

    fn name(&self) -> &str {
        self.settings.name.as_deref().unwrap_or("sudolink")
    }

    pub(crate) fn logo(&self) -> Option<&Logo> {
        self.settings.logo.as_deref()
    }

    /// Browsers keep assets for a year, so another accent or logo needs another address.
    fn assets_version(&self) -> u32 {
        let accent = self.settings.accent.map_or(0, |accent| accent.0 + 1);
        web::VERSION ^ accent ^ self.logo().map_or(0, Logo::version)
    }
}
