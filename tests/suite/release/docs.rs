//! The examples, flags, JSON keys and names in the latest release's docs.

use super::{keeps, numbers, released};
use crate::support::books::SmallBook;
use crate::support::{
    Ran, assert_has, between, command, fresh, read, run, site, write,
};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::LazyLock;

/// The pages that are about using the command.
const PAGES: [&str; 7] = [
    "README.md",
    "docs/class.md",
    "docs/command.md",
    "docs/jupyter.md",
    "docs/maps.md",
    "docs/outputs.md",
    "docs/running.md",
];

/// Runs the command beside the files that the questions name.
fn ask(words: &[&str]) -> Ran {
    static DIR: LazyLock<PathBuf> = LazyLock::new(|| {
        let dir = fresh("released questions");
        write(dir.join("roads.csv"), "A,B,5\nA,C,2\nB,D,3\nC,D,4");
        write(dir.join("pairs.csv"), "from,to\nBern,Chur");
        let street = r#"{"type": "Feature", "properties": {"name": "High Street"},
            "geometry": {"type": "LineString", "coordinates": [[1, 2], [1, 2.001]]}}"#;
        write(dir.join("street.geojson"), street);
        dir
    });
    run(&mut command(&*DIR, words))
}

fn answer(question: &str) -> Value {
    let words = format!("solve {question} --json");
    let ran = ask(&Vec::from_iter(words.split(' '))).succeeds();
    serde_json::from_str(&ran.stdout).unwrap()
}

/// What stands between backticks.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// The cells of each row, in the first table under this heading row.
fn table<'a>(page: &'a str, heading: &'a str) -> Vec<Vec<&'a str>> {
    let rows = between(page, heading, "\n\n")[0].lines().skip(2);
    rows.map(|row| row.trim_matches('|').split(" | ").collect()).collect()
}

#[test]
#[ignore = "needs git history"]
fn each_example_of_the_command_gives_the_answer_that_was_shown() {
    let page = released("docs/command.md");
    let sessions = between(&page, "```console\n", "```").concat();
    let examples = Vec::from_iter(sessions.split("$ perfect-play ").skip(1));
    assert_eq!(examples.len(), 7);
    for example in examples {
        let (words, shown) = example.split_once('\n').unwrap();
        let ran = ask(&Vec::from_iter(words.split(' '))).succeeds();
        let said = ran.stdout + &ran.stderr;
        match serde_json::from_str(shown) {
            Ok(old) => {
                let new = serde_json::from_str(&said).unwrap();
                assert!(keeps(&old, &new), "{old} is now {new}");
            }
            // The wording may change.
            Err(_) => assert_eq!(numbers(&said), numbers(shown), "{said}"),
        }
    }
    ask(&["solve", "juniper", "0"]).fails(2, "error");
    // It is hidden from the help, and every registered kernel calls it.
    ask(&["kernel", "home", "file"]).fails(1, "setting up");
}

fn flags(text: &str) -> BTreeSet<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let is_flag = |word: &&str| word.starts_with("--") && !word.ends_with('-');
    words.filter(is_flag).collect()
}

#[test]
#[ignore = "needs git history"]
fn each_command_and_flag_is_still_in_the_help() {
    let page = released("docs/command.md");
    let help = |words: &[&str]| ask(&[words, &["--help"]].concat()).succeeds();
    let mut all = String::new();
    for row in table(&page, "| command | does |") {
        for usage in quoted(row[0]) {
            let own = help(&[usage.split(' ').next().unwrap()]).stdout;
            assert!(flags(usage).is_subset(&flags(&own)), "{usage}");
            all += &own;
        }
    }
    for (topics, section) in topics(&page) {
        let own = topics.iter().map(|topic| help(&["solve", topic]).stdout);
        let own = String::from_iter(own);
        assert!(flags(section).is_subset(&flags(&own)), "{topics:?}");
        all += &own;
    }
    // The rest are cargo's and the test runner's.
    all += " --release --locked --path --include-ignored --skip";
    let docs = PAGES.map(released).concat();
    assert!(flags(&docs).len() > 30);
    assert_eq!(&flags(&docs) - &flags(&all), BTreeSet::new());
}

/// Each section on `solve`, with the topics that its heading names.
fn topics(page: &str) -> Vec<(Vec<&str>, &str)> {
    let sections = page.split("\n## ").filter(|s| s.starts_with("`solve "));
    let named = |section| {
        let heading = quoted(str::lines(section).next().unwrap());
        let topics = heading.map(|name| name.trim_start_matches("solve "));
        (topics.collect(), section)
    };
    let topics = Vec::from_iter(sections.map(named));
    assert_eq!(topics.len(), 5);
    topics
}

/// Between them, these give every key.
const QUESTIONS: [&str; 11] = [
    "juniper 40 --verify",
    "chain 20 --seconds 600",
    "nim 3 4 5",
    "euclid 40 12",
    "divisible 1658 --by 14 --base 12",
    "fraction √61 --max-denominator 100",
    "pell 61",
    "frog 20 --modulo 7",
    "route street.geojson --from 2,1 --to 2.001,1",
    "tree roads.csv",
    "tree pairs.csv",
];

#[test]
#[ignore = "needs git history"]
fn each_json_key_is_still_in_its_topics_answer() {
    let (page, mut checked) = (released("docs/command.md"), 0);
    for (topics, section) in topics(&page) {
        let is_asked =
            |question: &&str| topics.iter().any(|t| question.starts_with(t));
        let answers = QUESTIONS.into_iter().filter(is_asked).map(answer);
        let answers = Vec::from_iter(answers);
        for row in table(section, " key | value |") {
            for key in quoted(row[row.len() - 2]) {
                assert!(
                    answers.iter().any(|it| it.get(key).is_some()),
                    "{key}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 50, "{checked}");
}

#[test]
#[ignore = "needs git history"]
fn each_example_of_a_number_or_a_map_is_still_read() {
    let page = released("docs/command.md");
    let rows = table(&page, "| kind | examples |");
    let typed = rows.iter().flat_map(|row| quoted(row[1]));
    let typed = Vec::from_iter(typed.filter(|t| !["-", "bc"].contains(t)));
    assert!(typed.len() > 20);
    for number in typed {
        ask(&["solve", "fraction", number]).succeeds();
    }

    let (page, dir) = (released("docs/maps.md"), fresh("released maps"));
    let rows = table(&page, "| `--format` | example |");
    assert_eq!(rows.len(), 9);
    for row in rows {
        let format = quoted(row[0]).next().unwrap();
        let text = match format {
            "geojson" => released("src/roads/helsinki.geojson"),
            "json" => between(&page, "```json\n", "```")[0].to_owned(),
            _ => Vec::from_iter(quoted(row[1])).join("\n"),
        };
        write(dir.join("map"), text);
        for option in [&[][..], &["--format", format]] {
            let mut tree = command(&dir, &["solve", "tree", "map", "--json"]);
            let said = run(tree.args(option)).succeeds().stdout;
            assert_has(&said, &format!("\"format\":\"{format}\""));
        }
    }
}

#[test]
#[ignore = "needs git history"]
fn the_example_chapter_and_the_example_program_still_run() {
    let guide = released("docs/writing-a-chapter.md");
    let readme = released("README.md");
    let chapter = between(&guide, "````markdown\n", "````")[0];
    let program = between(&readme, "```rust\n", "```")[0];
    // Each brings its own imports.
    let program = format!("\n```rust\n{{\n{program}main()?\n}}\n```\n");
    let page = SmallBook::new(&(chapter.to_owned() + &program)).page();
    assert_has(&page, "may take 1, 2, 4, 5, 10 or 40");
    assert_has(&page, "[22, 26]");
}

#[test]
#[ignore = "needs git history"]
fn each_member_of_the_library_that_the_prose_names_is_still_there() {
    let names: Vec<Value> =
        serde_json::from_str(&read(site().join("manual/names.json"))).unwrap();
    let guide = released("docs/writing-a-chapter.md");
    let docs = PAGES.map(released).concat() + &guide;
    let paths = docs.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
    let members = paths.filter(|path| path.starts_with(char::is_uppercase));
    let mut members =
        Vec::from_iter(members.flat_map(|it| it.split_once("::")));
    // As in `Ok::<(), Error>`.
    members.retain(|(_, member)| !member.is_empty());
    // This is for a checker inside the library, and was never public.
    members.retain(|it| *it != ("Verdict", "after_trying"));
    assert!(members.len() >= 6);
    for (owner, member) in members {
        let is_it = |name: &Value| {
            let import = name["import"].as_str().unwrap();
            name["name"] == member && import.ends_with(&format!("::{owner};"))
        };
        assert!(names.iter().any(is_it), "{owner}::{member}");
    }
}
