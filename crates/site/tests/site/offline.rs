//! The manifest, the icons and the service worker's script.

use serde_json::Value;

use crate::*;

const LOGO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/logo.svg");

fn release(site: &Site) -> Value {
    let script = text_of(site, "/static-worker.js");
    let line = script.lines().next().unwrap();
    serde_json::from_str(line.strip_prefix("self.RELEASE=").unwrap().trim_end_matches(';')).unwrap()
}

fn asset(site: &Site, name: &str) -> Reply {
    get_of(site, &format!("{}{name}", release(site)["assets"].as_str().unwrap()))
}

#[test]
fn the_manifest_and_its_icons_are_the_owners() {
    let name = "Ann’s \"Club\" <3";
    let sites = [
        site(),
        site_with(&[("SITE_NAME", name), ("ACCENT", "#b3123f")]),
        site_with(&[("LOGO", LOGO)]),
    ];
    let manifests: [Value; 3] = sites
        .each_ref()
        .map(|it| serde_json::from_slice(asset(it, "manifest.json").body()).unwrap());
    assert_eq!([&manifests[1]["name"], &manifests[1]["theme_color"]], [name, "#b3123f"]);
    for icon in manifests[0]["icons"].as_array().unwrap() {
        let files = sites.each_ref().map(|it| asset(it, icon["src"].as_str().unwrap()).into_body());
        assert!(files[0] != files[1] && files[0] != files[2] && files[1] != files[2]);
        for png in files {
            let side = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
            assert_eq!(icon["sizes"], format!("{}x{}", side(16), side(20)));
        }
    }
    // Browsers keep the manifest for a year.
    assert_ne!(release(&site())["assets"], release(&site_with(&[("SITE_NAME", name)]))["assets"]);
}

#[test]
fn the_worker_keeps_every_file_that_a_page_drawn_on_the_device_links_to() {
    let variables = [("LOGO", LOGO)];
    let (server, device) = (site_with(&variables), Site::in_browser(settings(&variables).unwrap()));
    let release = release(&server);
    let names: Vec<_> =
        release["names"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    assert!(names.iter().all(|name| asset(&server, name).status() == 200));
    let look = Look { font: sudolink_link::Font::Serif, ..Look::default() };
    for route in sudolink_link::Route::samples(&[hard().with_look(look)]) {
        let reply = get_of(&device, &route.to_string());
        let page = String::from_utf8_lossy(reply.body());
        for rest in page.split(release["assets"].as_str().unwrap()).skip(1) {
            let name = rest.split('"').next().unwrap();
            assert!(names.contains(&name) || name == "manifest.json", "{route} links to {name}");
        }
    }
}

#[test]
fn only_a_module_of_this_release_is_served_and_it_learns_no_path_of_the_server() {
    let site = site_with(&[("LOGO", LOGO), ("TAGLINE", "Hello")]);
    assert_eq!(release(&site)["module"], Value::Null);
    assert!(site.with_module(b"\0asm sudolink assets 1;").is_err());
    let code = format!("\0asm {}", sudolink_site::STAMP).into_bytes().leak();
    let site = site.with_module(code).unwrap();
    let module = &release(&site)["module"];
    assert_eq!(**get_of(&site, module["address"].as_str().unwrap()).body(), *code);
    let expected = serde_json::json!({ "SUDOLINK_ORIGIN": ORIGIN, "SUDOLINK_TAGLINE": "Hello" });
    assert_eq!(module["settings"]["variables"], expected);
}
