//! A picture as a command's input.

use std::path::Path;
use std::process::Command;

use image::imageops;
use tempfile::TempDir;

const EASY: &str =
    "030200070690080013002003500006020004020301060300070800003900100960030085040008030";

fn run(folder: &Path, arguments: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudolink"));
    let output = command.args(arguments.split(' ')).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn with_board(digits: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    assert_eq!(
        run(folder.path(), &format!("render {digits} --board --width 450 -o a.png")).0,
        Some(0)
    );
    folder
}

#[test]
fn each_command_answers_as_for_the_puzzle_in_the_picture() {
    let folder = with_board(EASY);
    for command in
        ["decode", "encode --short", "check --json", "solve", "explain", "export --as line"]
    {
        let [picture, text] =
            ["a.png", EASY].map(|it| run(folder.path(), &format!("{command} {it}")));
        assert_eq!((picture.0, &picture), (Some(0), &text), "{command}");
    }
}

#[test]
fn doubtful_cells_and_an_improper_grid_get_warnings() {
    let folder = with_board(EASY);
    let board = image::open(folder.path().join("a.png")).unwrap();
    imageops::crop_imm(&board, 0, 0, 450, 410)
        .to_image()
        .save(folder.path().join("cut.png"))
        .unwrap();
    let (_, _, errors) = run(folder.path(), "decode cut.png");
    assert!(
        errors.contains("warning: check these doubtful cells; read r9c1 as blank, r9c2"),
        "{errors}"
    );

    let clashing = EASY.replacen('0', "3", 1);
    let (status, out, errors) = run(with_board(&clashing).path(), "decode a.png");
    assert_eq!((status, out.trim()), (Some(0), &*clashing));
    assert!(errors.contains("warning: the grid as read is not a proper puzzle"), "{errors}");
}

#[test]
fn a_picture_with_no_sudoku_gives_a_message_and_no_grid() {
    let (status, out, errors) = run(with_board(&"0".repeat(81)).path(), "encode a.png");
    assert_eq!((status, out.as_str()), (Some(2), ""));
    assert!(errors.starts_with("sudolink: no sudoku was found in this picture"), "{errors}");
}
