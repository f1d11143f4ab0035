//! The released command, built again and asked the same things as today's.

use super::releases;
use crate::support::cargo::{cargo, tool, with_sources};
use crate::support::{PROGRAM, Ran, fresh, run, scratch, write};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::Path;

/// Between them these use every flag of `solve`, and give every key.
const QUESTIONS: &str = "\
    juniper 100 --after 58,29
    juniper 38..=40 --verify
    juniper 12 --opening any
    juniper 12 --opening even
    juniper 12 --opening composite
    juniper 100,000 --opening even-below-half
    juniper 0
    chain 20 --seconds 600 --seed 3
    nim 3 4 5 --misere
    nim 1 1 --misère
    nim 0
    nim -3
    euclid 40 12
    divisible -1,658 --by -14 --base 12
    divisible 1 000 000 --by 7
    divisible 7^99 --by 7
    fraction -9/4
    fraction -2 3/4
    fraction 2¾
    fraction √5 -1/2
    fraction 2^61 - 1
    fraction -sqrt(61) --max-denominator 1,000
    fraction 1/0
    pell 61
    frog 20
    frog 10^18 --jumps 1..3,5 --missing 5,7-9 --modulo 1000
    route roads.csv --from A --to C
    route roads.csv --from C --to A --one-way
    tree roads.csv
    tree places.csv
    tree distances.csv
    tree algs4.txt
    tree dimacs.gr
    tree tsplib.tsp
    tree missing.csv";

const FILES: [(&str, &str); 6] = [
    ("roads.csv", "from,to,length\nA,B,1.5\nB,C,2\nA,C,9\nBern,bern,1"),
    ("places.csv", "name,x,y\nA,0,0\nB,3,4\nC,9,1"),
    ("distances.csv", ",A,B\nA,0,3\nB,3,0"),
    ("algs4.txt", "2\n1\n0 1 0.5"),
    ("dimacs.gr", "p sp 2 1\na 1 2 5"),
    (
        "tsplib.tsp",
        "EDGE_WEIGHT_TYPE : EUC_2D\nNODE_COORD_SECTION\n1 5 5\n2 1 9",
    ),
];

/// These keys stay, but their wording or choice may change.
const FREE: [&str; 3] = ["chain", "explanation", "warning"];

/// Every command and flag that `--help` leads to, like "solve nim --misere".
fn flags(program: &Path, command: &[&str]) -> BTreeSet<String> {
    let help = run(tool(program, Path::new("."), command).arg("--help"));
    let (help, mut all) = (help.succeeds().stdout, BTreeSet::new());
    let section = |name| {
        help.split(name).nth(1).unwrap_or("").split("\n\n").next().unwrap()
    };
    for line in
        section("Options:\n").lines().filter(|l| l.trim().starts_with('-'))
    {
        let words = line.split([' ', ',']).filter(|word| !word.is_empty());
        let own = words.take_while(|word| word.starts_with('-'));
        all.extend(own.map(|flag| [command, &[flag]].concat().join(" ")));
    }
    for name in
        section("Commands:\n").lines().flat_map(|l| l.split_whitespace().next())
    {
        if name != "help" {
            all.extend(flags(program, &[command, &[name]].concat()));
        }
    }
    all
}

/// Whether `new` has all that `old` has. It may have more keys, and other
/// values of the same type under those that are `free`.
pub fn keeps(old: &Value, new: &Value, free: &[&str]) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(key, old)| {
                new.get(key).is_some_and(|new| match free.contains(&&**key) {
                    true => {
                        std::mem::discriminant(old)
                            == std::mem::discriminant(new)
                    }
                    false => keeps(old, new, free),
                })
            })
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len()
                && old.iter().zip(new).all(|(a, b)| keeps(a, b, free))
        }
        _ => old == new,
    }
}

fn status_and_json(ran: Ran) -> Value {
    let parse = |line| serde_json::from_str::<Value>(line).unwrap();
    serde_json::json!([
        ran.status,
        ran.stdout.lines().map(parse).collect::<Vec<_>>()
    ])
}

#[test]
#[ignore = "needs git history"]
fn released_flags_keys_and_statuses_are_kept() {
    let dir = fresh("released questions");
    FILES.iter().for_each(|(name, text)| write(dir.join(name), text));
    for release in releases() {
        let released = dir
            .join("released")
            .with_extension(std::env::consts::EXE_EXTENSION);
        with_sources(|_, _| {
            run(&mut cargo(release, &["build", "--locked"])).succeeds();
            let built =
                scratch("installs/debug").join(PROGRAM.file_name().unwrap());
            std::fs::rename(built, &released).unwrap();
        });

        let (old, new) = (flags(&released, &[]), flags(&PROGRAM, &[]));
        assert!(
            old.contains("lab --prefix") && old.contains("solve nim --json")
        );
        let mut broken: Vec<_> = old.difference(&new).cloned().collect();
        let saved = |(index, text)| {
            write(dir.join(format!("sample{index}")), text);
            format!("\ntree sample{index}")
        };
        let samples =
            crate::roads::samples().into_iter().enumerate().map(saved);
        for question in
            (QUESTIONS.to_owned() + &String::from_iter(samples)).lines()
        {
            let [old, new] = [&released, &*PROGRAM].map(|program| {
                let mut solve = tool(program, &dir, &["solve"]);
                status_and_json(run(solve
                    .args(question.split_whitespace())
                    .arg("--json")))
            });
            if !keeps(&old, &new, &FREE) {
                broken.push(format!("{}: {old} is now {new}", question.trim()));
            }
        }
        assert!(broken.is_empty(), "{broken:#?}");
    }
    // It is hidden from the help, and every registered kernel calls it.
    run(&mut tool(&*PROGRAM, &dir, &["kernel", "home", "file"]))
        .fails(1, "setting up");
}
