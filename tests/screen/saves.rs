//! Saved games and records.

use std::fs;
use std::path::{Path, PathBuf};

use rivercross::internal::{Slot, Store};
use rivercross::puzzles::{self, Setup};
use rivercross::rules::Puzzle;
use tempfile::TempDir;

use crate::player::{Player, WINNING_KEYS, classic, mono};

const SAVE: &str = "saves/missionaries.json";
const RECORD: &str = "records/missionaries.json";
const FORMAT_1: &str = include_str!("../fixtures/save-format-1.json");
const FILE: &str = "title = 'Three'\nboat.seats = 2\n[[group]]\nname = 'monk'\ncount = 3\n";

struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    fn with(name: &str, content: &str) -> Folder {
        let folder = Folder::new();
        folder.put(name, content);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, content: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn open_in(&self, slot: Slot, puzzle: Puzzle) -> Player {
        let mut player = Player::open(Store::at(self.0.path().to_owned()), slot, puzzle, mono());
        player.solve();
        player
    }

    fn open_setup(&self, puzzle: Puzzle) -> Player {
        self.open_in(Slot::builtin("missionaries", &classic(3, 3, 2), &puzzle), puzzle)
    }

    fn open(&self) -> Player {
        self.open_setup(classic(3, 3, 2))
    }

    fn open_file(&self, text: &str) -> Player {
        let puzzle = puzzles::parse(text).unwrap();
        self.open_in(Slot::file(Path::new("/three.toml"), text, &puzzle, &puzzle), puzzle)
    }

    #[track_caller]
    fn has_best(&self, best: &str) {
        self.open().play("p").sees(&format!("Your best: {best}"));
    }
}

#[test]
fn a_game_resumes_with_its_history_and_a_won_one_starts_afresh() {
    let folder = Folder::new();
    folder.open().misses("Resumed").play("cc\nc\nm\nu");
    folder
        .open()
        .sees("Resumed your saved game after 2 crossings")
        .play("r")
        .sees("Crossings 3")
        .play("uuum\n");
    folder.open().sees("Resumed").sees("3 cannibals outnumber 2 missionaries").play("n").play(WINNING_KEYS);
    folder.open().misses("Resumed").sees("Crossings 0");
}

#[test]
fn files_of_format_1_open_whole() {
    let folder = Folder::with(SAVE, FORMAT_1);
    folder.put(RECORD, include_str!("../fixtures/record-format-1.json"));
    let mut player = folder.open();
    player.sees("Crossings 2").play("r").sees("3 missionaries Boat 0/2: empty 3 cannibals");
    player.play("uuuu").sees("3 cannibals outnumber 1 missionary").play("rrr");
    assert_eq!(folder.read(SAVE), FORMAT_1);
    folder.has_best("13 crossings, unaided");
}

#[test]
fn each_setup_has_its_own_save_under_a_name_that_never_changes() {
    let folder = Folder::new();
    folder.open_setup(classic(3, 3, 3)).play("ccc\n");
    folder.open().sees("Crossings 0");
    folder.open_setup(Setup::default().strict_boat().apply(&classic(3, 3, 3)).unwrap()).sees("Crossings 0");
    folder.open_setup(classic(3, 3, 3)).sees("Crossings 1");
    folder.open_file(FILE).play("mm\n");
    assert!(folder.path("saves/missionaries-40e2f5bd7361ddf0.json").exists());
    assert!(folder.read("saves/file-3f38aca6929c364c.json").contains("18632396a16673a2"));
}

#[test]
fn a_changed_puzzle_file_starts_afresh_but_other_line_ends_are_no_change() {
    let folder = Folder::new();
    folder.open_file(FILE).play("mm\n");
    folder.open_file(&FILE.replace('\n', "\r\n\r\n")).sees("Resumed");
    folder.open_file(&FILE.replace("= 3", "= 4")).sees("file has changed").sees("Crossings 0");
}

#[test]
fn a_damaged_save_is_set_aside() {
    let illegal =
        [("[0,1]", "[0,3]"), ("[0,1]", "[0,1,0]"), ("\"start_over\",", ""), ("\"played\":4", "\"played\":9")];
    let damaged = illegal.map(|(from, to)| FORMAT_1.replace(from, to));
    let folder = Folder::new();
    for (text, number) in damaged.iter().map(String::as_str).chain(["", &FORMAT_1[..40]]).zip(1..) {
        folder.put(SAVE, text);
        folder.open().sees("damaged, and has been set aside").sees("Crossings 0").play("cc\n");
        assert_eq!(folder.read(&format!("saves/missionaries.damaged-{number}")), text);
        folder.open().sees("Crossings 1");
    }
}

#[test]
fn newer_files_are_left_alone() {
    let newer = r#"{"format":2,"island":true}"#;
    let folder = Folder::with(SAVE, newer);
    folder.put(RECORD, newer);
    folder
        .open()
        .sees("saved game is from a newer Rivercross")
        .play(WINNING_KEYS)
        .sees("record is from a newer");
    assert_eq!([folder.read(SAVE), folder.read(RECORD)], [newer; 2]);
}

#[test]
fn with_nowhere_to_write_the_game_says_so_once_and_plays_on() {
    let folder = Folder::with("saves", "a file where the folder should be");
    folder.open().play("cc\n").sees("Cannot save").play("c\n").misses("Cannot save").sees("Crossings 2");
}

#[test]
fn hints_auto_play_the_map_and_the_review_count_as_help() {
    for help in ["h", ".u", "\t\t", "cc\nv\x1bu", "hcc\nnuu"] {
        let folder = Folder::new();
        folder.open().play(help).play(WINNING_KEYS);
        folder.has_best("11 crossings (fewest), with help");
    }
}

#[test]
fn help_before_starting_over_or_after_the_win_does_not_count() {
    for (before, after) in [("hh\nn", ""), ("", "\tv\x1b")] {
        let folder = Folder::new();
        folder.open().play(before).play(WINNING_KEYS).play(after);
        folder.has_best("11 crossings (fewest), unaided");
    }
}

#[test]
fn two_games_at_once_keep_the_better_record() {
    let folder = Folder::new();
    let (mut unaided, mut assisted) = (folder.open(), folder.open());
    unaided.play("c\nc\n").play(WINNING_KEYS);
    assisted.play("a").sees("Everyone is across");
    folder.has_best("13 crossings, unaided");
}
