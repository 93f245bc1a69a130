//! The `sandtable` command, run as a user would run it.
#![cfg(feature = "cli")]

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;

const FINISHED: &str = "tests/samples/format-1/house-clearing/finished.json";
const UNDER_WAY: &str = "tests/samples/format-1/house-clearing/under-way.json";

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sandtable"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = command(arguments).spawn().unwrap();
    // It may rightly stop reading early.
    child.stdin.take().unwrap().write_all(input).ok();
    child.wait_with_output().unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = run(arguments, b"");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn assert_refused(arguments: &[&str], input: &[u8], status: i32, cause: &str) {
    let output = run(arguments, input);
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{complaint}");
    assert!(complaint.contains(cause), "“{complaint}” lacks “{cause}”");
    assert_eq!((complaint.lines().count(), output.stdout.len()), (1, 0), "{complaint}");
}

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn games_lists_sides_bots_and_options() {
    let listed = printed(&["games"]);
    assert!(listed.contains("buildings (default 6): a whole number from 3 to 10"));
    assert!(listed.lines().all(|line| !line.trim().is_empty()));
    let games: Value = serde_json::from_str(&printed(&["games", "--json"])).unwrap();
    assert_eq!(games[0]["id"], "house-clearing");
    assert_eq!(games[0]["sides"], serde_json::json!(["squad", "enemy"]));
    assert_eq!(games[0]["bots"], serde_json::json!(["default", "random", "huddle", "veteran"]));
}

#[test]
fn simulate_plays_the_same_games_with_any_number_of_threads() {
    let [one, two] = ["1", "2"].map(|threads| {
        let folder = scratch(&format!("simulate-{threads}")).join("saves");
        let game = "simulate house-clearing --games 4 --seed 10 --option clock=on --json";
        let mut arguments: Vec<&str> = game.split(' ').collect();
        arguments.extend(["--threads", threads, "--save", folder.to_str().unwrap()]);
        let summary: Value = serde_json::from_str(&printed(&arguments)).unwrap();
        let save = |seed| fs::read_to_string(folder.join(format!("house-clearing-{seed}.json")));
        (summary, [10, 11, 12, 13].map(|seed| save(seed).unwrap()))
    });
    assert!(one == two);

    let (summary, saves) = one;
    let is_won = |save: &&String| sandtable::Game::open(save).unwrap().winner() == Some("squad");
    assert_eq!((&summary["games"], &summary["finished"]), (&4.into(), &4.into()));
    assert_eq!(summary["wins"]["squad"], saves.iter().filter(is_won).count());
}

#[test]
fn a_game_gives_one_report_from_a_file_a_link_or_a_pipe() {
    let report = printed(&["report", FINISHED]);
    assert!(report.starts_with("# After-action report: House Clearing\n"));

    let link = printed(&["link", FINISHED, "--base", "https://example.org/play/"]);
    assert!(link.starts_with("https://example.org/play/#/g/") && link.lines().count() == 1);
    let mail = scratch("report").join("mail #1.txt");
    fs::write(&mail, format!("\u{feff}> Look: <{}>\r\n", link.trim())).unwrap();

    assert_eq!(printed(&["report", link.trim()]), report);
    assert_eq!(printed(&["report", mail.to_str().unwrap()]), report);
    assert_eq!(run(&["report", "-"], &fs::read(FINISHED).unwrap()).stdout, report.as_bytes());
    assert!(printed(&["report", FINISHED, "--format", "bbcode"]).starts_with("[b]"));
    assert!(printed(&["report", FINISHED, "--format", "svg"]).starts_with("<svg"));
}

#[test]
fn link_gives_a_position_or_a_challenge_when_asked() {
    let position = printed(&["link", UNDER_WAY, "--position"]);
    assert!(position.starts_with("#/g/") && position.len() <= 2000);
    assert!(printed(&["report", &position]).contains("This account begins in turn"));

    let challenge = printed(&["link", FINISHED, "--challenge"]);
    assert!(challenge.starts_with("#/new/house-clearing?check=") && challenge.contains("&beat="));
    assert_eq!(printed(&["link", &challenge]), challenge);
    assert!(printed(&["report", &challenge]).contains("**To beat:**"));
}

#[test]
fn link_keeps_back_the_seed_of_a_match_by_link_that_is_under_way() {
    let by_link = "tests/samples/format-1/firefight/by-link.json";
    assert_refused(&["link", by_link, "--challenge"], b"", 1, "where hidden men began");
    assert!(printed(&["link", UNDER_WAY, "--challenge"]).contains("seed="));
}

#[test]
fn bad_input_gets_one_line_and_status_1() {
    let link = printed(&["link", UNDER_WAY]);
    let too_large = vec![b' '; 9 << 20];
    let cases: [(&str, &[u8], &str); 9] = [
        ("no-such\nfile.json", b"", "cannot read no-such file.json"),
        ("tests", b"", "cannot read tests"),
        ("Cargo.toml", b"", "not a Sandtable save"),
        ("tests/samples/format-1/house-clearing/backup.json", b"", "this is a backup"),
        (&link[..link.len() / 2], b"", "incomplete"),
        ("-", b"", "not a Sandtable save"),
        ("-", b"{\"sandtable\": 9}", "newer"),
        ("-", b"\xff\xfe{\0", "not UTF-8"),
        ("-", &too_large, "over 8 MB"),
    ];
    for (argument, input, cause) in cases {
        assert_refused(&["report", argument], input, 1, cause);
        assert_refused(&["link", argument], input, 1, cause);
    }
    let into_a_file = ["simulate", "house-clearing", "--games", "1", "--save", "Cargo.toml"];
    assert_refused(&into_a_file, b"", 1, "cannot write");
}

#[test]
fn wrong_arguments_get_one_line_and_status_2() {
    for (arguments, cause) in [
        ("report", "<INPUT>"),
        ("link game.json --postion", "--postion"),
        ("dance", "dance"),
        ("simulate naval", "no game “naval”"),
        ("simulate house-clearing --games 0", "--games"),
        ("simulate house-clearing --option buildings=99", "from 3 to 10"),
        ("simulate house-clearing --bot squad=genius", "no bot “genius”"),
    ] {
        assert_refused(&arguments.split(' ').collect::<Vec<_>>(), b"", 2, cause);
    }
    assert!(printed(&["--help"]).contains("report"));
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn a_rules_file_plays_the_same_games_as_the_same_number_swept() {
    let file = scratch("rules").join("walls.json");
    let set = r#"{"sandtable":1,"rule_set":"Thick walls","game":"house-clearing","house_rules":{"fire":{"cover":9}}}"#;
    fs::write(&file, set).unwrap();
    let game = "simulate house-clearing --games 6 --option buildings=3 --csv";
    let under_the_file = printed(&[words(game), vec!["--rules", file.to_str().unwrap()]].concat());
    let swept = printed(&words(&format!("{game} --sweep fire.cover=-9,9")));

    assert_eq!(
        swept.lines().next(),
        Some("fire.cover,seed,winner,turns,orders,squad_losses,enemy_losses,score")
    );
    let rows =
        |value: &str| swept.lines().filter_map(|row| row.strip_prefix(value)).collect::<Vec<_>>();
    assert_eq!(rows("9,"), under_the_file.lines().skip(1).collect::<Vec<_>>());
    assert!(rows("-9,").len() == 6 && rows("-9,") != rows("9,"));
}

#[test]
fn ids_ignore_case_and_numbers_are_read_as_typed() {
    let plain = "simulate house-clearing --games 2 --seed 1000000 --bot squad=random --option fire.cover=3 --csv";
    let typed = "simulate House_Clearing --games 2.0 --seed 1,000,000 --bot Squad=Random --option Fire.Cover=+3 --csv";
    assert_eq!(printed(&words(typed)), printed(&words(plain)));
    assert_refused(&words("simulate kokoda --games 1,000"), b"", 2, "could mean 1000 or 1");
}

#[test]
fn a_swept_name_stays_text_in_a_spreadsheet() {
    let rows =
        printed(&words("simulate house-clearing --games 1 --csv --sweep weapons.1.name==1+1,a\"b"));
    let firsts: Vec<_> = rows.lines().skip(1).filter_map(|row| row.split(',').next()).collect();
    assert_eq!(firsts, ["'=1+1", "\"a\"\"b\""]);
}

#[test]
fn bad_rules_and_sweeps_name_their_fault() {
    let simulate = |rest| [words("simulate house-clearing"), words(rest)].concat();
    assert_refused(&simulate("--sweep fire.cover=1,99"), b"", 2, "from -9 to 9");
    assert_refused(&simulate("--sweep fire.cower=1"), b"", 2, "no number “fire.cower”");
    assert_refused(&simulate("--sweep buildings"), b"", 2, "KEY=A,B,C");
    assert_refused(
        &[simulate("--rules"), vec![FINISHED]].concat(),
        b"",
        1,
        "not a set of house rules",
    );
    assert_refused(&simulate("--rules nowhere.json"), b"", 1, "cannot read nowhere.json");
}

#[test]
fn games_lists_every_number_that_can_be_changed() {
    let games: Value = serde_json::from_str(&printed(&["games", "--json"])).unwrap();
    let numbers = games[0]["numbers"].as_array().unwrap();
    let normal = numbers.iter().find(|number| number["key"] == "distances.normal").unwrap();
    assert_eq!([&normal["default"], &normal["range"]], ["20", "from 8 cm to 60 cm"]);
}

fn every_kind_of_output() -> Vec<Vec<&'static str>> {
    let simulate = |rest| [words("simulate house-clearing --games 2"), rest].concat();
    let simulations = [vec![], vec!["--json"], vec!["--csv"]].map(simulate);
    let others = ["games", "games --json", "--help", "--version"].map(words);
    [&simulations[..], &others, &[vec!["report", FINISHED], vec!["link", FINISHED]]].concat()
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_a_failure() {
    for arguments in every_kind_of_output() {
        let full_disk = fs::File::options().write(true).open("/dev/full").unwrap();
        let output = command(&arguments).stdout(full_disk).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments:?}");
        assert!(complaint.starts_with("sandtable: cannot write the output: "), "{complaint}");
    }
}

fn run_into_a_closed_pipe(arguments: &[&str]) {
    let (_, writer) = io::pipe().unwrap();
    let output = command(arguments).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{arguments:?}");
}

#[test]
fn a_closed_pipe_is_no_error_and_costs_no_save() {
    for arguments in every_kind_of_output() {
        run_into_a_closed_pipe(&arguments);
    }
    let folder = scratch("closed-pipe");
    let simulate = words("simulate house-clearing --games 8 --threads 1 --csv --save");
    run_into_a_closed_pipe(&[simulate, vec![folder.to_str().unwrap()]].concat());
    assert_eq!(fs::read_dir(folder).unwrap().count(), 8);
}

#[test]
fn a_save_replaces_no_other_and_is_not_written_twice() {
    let folder = scratch("same-name");
    let simulate = |buildings: &str| {
        let game = words("simulate house-clearing --games 1 --seed 7 --save");
        let output =
            run(&[game, vec![folder.to_str().unwrap(), "--option", buildings]].concat(), b"");
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    let save = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(simulate("buildings=3"), "");
    let first = save("house-clearing-7.json");

    for _ in 0..2 {
        assert!(simulate("buildings=4").contains("house-clearing-7-2.json"));
        assert_eq!(simulate("buildings=3"), "");
    }
    assert_eq!(save("house-clearing-7.json"), first);
    let second = save("house-clearing-7-2.json");
    assert!(second != first && sandtable::Game::open(&second).is_ok());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn csv_rows_come_as_games_finish_in_the_order_of_their_seeds() {
    let game = "simulate house-clearing --option buildings=3 --csv --seed 5";
    let expected = printed(&words(&format!("{game} --games 30 --threads 1")));
    let seeds = expected.lines().skip(1).map(|row| row.split(',').next().unwrap().parse().unwrap());
    assert_eq!(seeds.collect::<Vec<u32>>(), Vec::from_iter(5..35));

    // It would take days to finish.
    let endless = format!("{game} --games 10000000 --threads 8");
    let mut child = command(&words(&endless)).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let first: Vec<_> = lines.take(31).map(Result::unwrap).collect();
    assert!(child.wait().unwrap().success(), "it should stop when its reader does");
    assert_eq!(first, expected.lines().collect::<Vec<_>>());
}
