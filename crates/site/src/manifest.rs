//! What lets a browser install the site as an app.

use serde_json::json;
use sudolink_assets::theme::{Colors, Role};
use sudolink_card::{Crop, app_icon};
use sudolink_link::Theme;
use sudolink_web::MANIFEST;

use crate::Site;
use crate::answer::Media;

/// Each icon's name among the assets, its side and its crop.
const ICONS: [(&str, u16, Crop); 2] =
    [("app-192.png", 192, Crop::None), ("app-512.png", 512, Crop::Mask)];

pub(crate) fn names() -> impl Iterator<Item = String> {
    ICONS.iter().map(|it| it.0).chain([MANIFEST]).map(str::to_owned)
}

impl Site {
    /// The manifest or one of its icons.
    pub(crate) fn app_file(&self, name: &str) -> Option<(Media, Vec<u8>)> {
        if name == MANIFEST {
            return Some((Media::Json, self.manifest().into()));
        }
        let (_, side, crop) = ICONS.into_iter().find(|it| it.0 == name)?;
        Some((Media::Png, app_icon(self.brand(), side, crop)?))
    }

    /// Its addresses are relative to the assets' folder. The start is also the app's identity.
    fn manifest(&self) -> String {
        let colors = Colors::new(Theme::Light, None);
        let icons = ICONS.map(|(name, side, crop)| {
            let purpose = if crop == Crop::Mask { "any maskable" } else { "any" };
            json!({ "src": name, "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": purpose })
        });
        let files = json!([{ "name": "file", "accept": ["image/*", "text/plain"] }]);
        let manifest = json!({
            "name": self.owner().name,
            "short_name": self.owner().name,
            "start_url": "../../",
            "scope": "../../",
            "display": "standalone",
            "theme_color": self.settings.accent.unwrap_or(colors[Role::Accent]).to_string(),
            "background_color": colors[Role::Page].to_string(),
            "icons": icons,
            // The service worker answers this, so no picture leaves the device.
            "share_target": {
                "action": "../../new",
                "method": "POST",
                "enctype": "multipart/form-data",
                "params": { "text": "text", "url": "url", "files": files },
            },
        });
        manifest.to_string()
    }
}
