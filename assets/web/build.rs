//! Joins each page's modules into one script, and its styles into one sheet, and minifies both.
//!
//! Joining goes line by line, and relies on the form that Prettier gives. A module may import and export
//! by name only, and no two modules may export the same name.

use std::path::{Path, PathBuf};
use std::{env, fs};

use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_semantic::SemanticBuilder;
use oxc_span::SourceType;
use sudolink_assets::fonts::DIGIT_FONTS;
use sudolink_assets::{ICON_SVG, theme};
use twox_hash::XxHash3_64;

const ENTRIES: [&str; 8] = [
    "create.js",
    "play.js",
    "scan-worker.js",
    "set.js",
    "share.js",
    "today.js",
    "visit.js",
    "walkthrough.js",
];

/// Each sheet, with its parts in `styles/`.
const SHEETS: [(&str, &str); 5] = [
    ("game.css", "base header board marks puzzle play panel dialogs print"),
    ("embed.css", "embed"),
    ("hints.css", "coaching steps"),
    ("pages.css", "home offers tiles form scan repair steps walkthrough sheet leaves"),
    ("repair.css", "repair"),
];

fn main() {
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=styles");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let mut built = Vec::new();
    for name in ENTRIES {
        let mut script = String::new();
        add_module(&Path::new("scripts").join(name), &mut Vec::new(), &mut script);
        built.push((name, minified(&format!("(()=>{{{script}}})()"))));
    }
    for (name, parts) in SHEETS {
        let read = |part| fs::read_to_string(format!("styles/{part}.css")).expect(part);
        built.push((name, parts.split(' ').map(|part| squeezed(&read(part))).collect()));
    }
    built.push(("version.rs", version(&built).to_string()));
    for (name, content) in built {
        fs::write(out.join(name), content).expect("OUT_DIR can be written");
    }
}

/// A hash of all that the served files are made of. Found here, it lets a program name them without
/// holding them.
fn version(built: &[(&str, String)]) -> u32 {
    let themes = theme::css();
    let texts = [include_str!("src/lib.rs"), ICON_SVG, &themes];
    let texts = texts.into_iter().chain(built.iter().map(|(_, content)| &**content));
    let fonts = DIGIT_FONTS.as_flattened().iter().map(|(_, font)| *font);
    let files = fonts.chain([&include_bytes!("scan.wasm")[..]]);
    texts.map(str::as_bytes).chain(files).fold(0, XxHash3_64::oneshot_with_seed) as u32
}

fn minified(script: &str) -> String {
    let memory = Allocator::default();
    let mut parsed = Parser::new(&memory, script, SourceType::mjs()).parse();
    assert!(parsed.diagnostics.is_empty(), "{:?}", parsed.diagnostics);
    // It may rewrite code only into what the oldest browser that works can run.
    let target = oxc_compat::EngineTargets::from_target("es2022").expect("a known target");
    let compress = Some(CompressOptions { target, ..CompressOptions::smallest() });
    let options = MinifierOptions { compress, ..MinifierOptions::default() };
    let names = Minifier::new(options).minify(&memory, &mut parsed.program).scoping;
    let writer = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(names);
    writer.build(&parsed.program).code
}

/// A comment must have one line to itself.
fn squeezed(css: &str) -> String {
    let lines: Vec<_> = css.lines().map(str::trim).filter(|line| !line.starts_with("/*")).collect();
    let spaced = [("; ", ";"), (": ", ":"), (", ", ","), (" { ", "{"), ("} ", "}"), (";}", "}")];
    spaced.iter().fold(lines.join(" "), |css, (loose, tight)| css.replace(loose, tight))
}

/// Adds a module after those that it imports.
fn add_module(path: &Path, added: &mut Vec<PathBuf>, script: &mut String) {
    let fail = |error| -> ! { panic!("{}: {error}", path.display()) };
    let path = path.canonicalize().unwrap_or_else(|error| fail(error));
    if added.contains(&path) {
        return;
    }
    let number = added.len();
    added.push(path.clone());
    let source = fs::read_to_string(&path).unwrap_or_else(|error| fail(error));
    let (mut body, mut exports) = (String::new(), Vec::new());
    let mut lines = source.lines();
    while let Some(mut line) = lines.next() {
        if line.starts_with("import ") {
            let end = [line].into_iter().chain(&mut lines).find(|line| line.ends_with(';'));
            let name = end.and_then(|line| line.split('"').nth(1)).expect("an import names a file");
            add_module(&path.with_file_name(name), added, script);
            continue;
        }
        if let Some(declaration) = line.strip_prefix("export ") {
            let mut words = declaration.split([' ', '(']);
            let is_keyword = |word: &&str| ["async", "class", "const", "function"].contains(word);
            exports.extend(words.find(|word| !is_keyword(word)));
            line = declaration;
        }
        body.extend([line, "\n"]);
    }
    *script += &with_private_names(&body, &exports, &format!("${number}"));
}

/// Gives the names that a module does not export a suffix. All modules can then share one scope,
/// in which the minifier drops what a page does not use.
fn with_private_names(module: &str, exports: &[&str], suffix: &str) -> String {
    let memory = Allocator::default();
    let parsed = Parser::new(&memory, module, SourceType::mjs()).parse();
    assert!(parsed.diagnostics.is_empty(), "{:?}", parsed.diagnostics);
    let mut names = SemanticBuilder::new().build(&parsed.program).semantic.into_scoping();
    for symbol in names.iter_bindings_in(names.root_scope_id()).collect::<Vec<_>>() {
        let name = names.symbol_name(symbol);
        if !exports.contains(&name) {
            names.set_symbol_name(symbol, format!("{name}{suffix}").as_str().into());
        }
    }
    Codegen::new().with_scoping(Some(names)).build(&parsed.program).code
}
