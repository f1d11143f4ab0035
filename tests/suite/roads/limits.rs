//! Files that would take too much memory are refused before they take it.

use super::read;
use crate::support::assert_refused;
use perfect_play::ErrorKind::{BadInput, TooLarge};

#[test]
fn a_few_bytes_cannot_ask_for_millions_of_towns() {
    for text in ["p sp 10000000 0", "10000000\n3"] {
        assert_refused(read(text, ""), TooLarge, "towns with no road");
    }
    assert_refused(
        read("p sp 10000000 30000000", ""),
        BadInput,
        "but it has 0",
    );
    assert_refused(read("1,".repeat(200_000), ""), TooLarge, "100,000 cells");
}

/// With 4 GB, the command is refused for its size, and does not abort.
#[cfg(target_os = "linux")]
#[track_caller]
fn assert_refused_under_a_cap(bytes: &[u8], saying: &str) {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("map"), bytes).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -v 4000000 && exec \"$0\" solve tree map"]);
    shell.arg(env!("CARGO_BIN_EXE_perfect-play")).current_dir(&dir);
    let ended = shell.output().unwrap();
    assert!(matches!(ended.status.code(), Some(2 | 3)), "{ended:?}");
    crate::support::assert_has(&String::from_utf8_lossy(&ended.stderr), saying);
}

#[cfg(target_os = "linux")]
#[test]
fn a_small_workbook_cannot_ask_for_gigabytes() {
    use super::workbooks::packed;
    let with_texts = |rows: String, texts: &str| {
        packed(&[rows], &[("xl/sharedStrings.xml", texts)])
    };
    let counted = "<sst uniqueCount='4000000000'><si><t>A</t></si></sst>";
    let long = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(30_000));
    let copies = "<row><c t='s'><v>0</v></c></row>".repeat(200_000);
    let far = |n| format!("<row><c r='XFD{n}'><v>1</v></c></row>");
    let mut swollen = packed(&[String::new()], &[]);
    // The unpacked size of the first part, in the archive's directory.
    let entry = swollen.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    swollen[entry + 24..][..4].copy_from_slice(&u32::to_le_bytes(1 << 30));
    for (bytes, saying) in [
        (with_texts(String::new(), counted), "more texts than it holds"),
        (with_texts(copies, &long), "100,000,000 bytes of text"),
        (packed(&[(1..2000).map(far).collect()], &[]), "10,000,000 cells"),
        (swollen.clone(), "250,000,000 bytes"),
    ] {
        assert_refused_under_a_cap(&bytes, saying);
    }
    swollen[entry + 24..][..4].copy_from_slice(&u32::to_le_bytes(5));
    assert_refused_under_a_cap(&swollen, "no .xlsx");
}

#[test]
fn too_many_roads_are_counted_before_any_is_read() {
    // Reading would stop at the second line, with another error.
    let list = format!("A,B,1\nA,B,-1\n{}", "A\n".repeat(30_000_000));
    assert_refused(
        perfect_play::roads::Map::parse(&format!("from,to,km\n{list}")),
        TooLarge,
        "30,000,000 roads",
    );
}
