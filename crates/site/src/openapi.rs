//! The site's OpenAPI description. `openapi.json` describes each view once, after `/{token}`; here
//! it is repeated for links with a caption, a position or both.

use serde_json::{Value, json};

pub(crate) fn description() -> Value {
    let mut api: Value = serde_json::from_str(include_str!("../openapi.json")).unwrap_or_default();
    add_part(&mut api, "/at/{position}", "position", "AtPosition");
    add_part(&mut api, "/T{caption}", "caption", "WithCaption");
    api
}

/// Describes every view again with `part` after the token, unless that is described already.
fn add_part(api: &mut Value, part: &str, parameter: &str, suffix: &str) {
    let Some(paths) = api["paths"].as_object_mut() else { return };
    for (path, mut item) in paths.clone() {
        let Some(view) = path.strip_prefix("/{token}").filter(|view| !view.contains(part)) else {
            continue;
        };
        let get = &mut item["get"];
        get["operationId"] =
            json!(format!("{}{suffix}", get["operationId"].as_str().unwrap_or_default()));
        if let Some(parameters) = get["parameters"].as_array_mut() {
            parameters.push(json!({ "$ref": format!("#/components/parameters/{parameter}") }));
        }
        paths.entry(format!("/{{token}}{part}{view}")).or_insert(item);
    }
}
