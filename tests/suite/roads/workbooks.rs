//! Excel workbooks.

use super::{assert_asks, outcome, read};
use crate::support::{assert_has, assert_refused};
use perfect_play::ErrorKind::BadInput;
use std::io::{Cursor, Write};

const KIND: &str =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// A workbook whose sheets have this XML as their rows, and with these other parts.
pub fn packed(sheets: &[String], others: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, text: &str| {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    };
    let link = |id: &str, kind, target: &str| {
        format!(
            "<Relationship Id='{id}' Type='{KIND}/{kind}' Target='{target}'/>"
        )
    };
    let (mut names, mut links) = (String::new(), String::new());
    for (n, rows) in (1..).zip(sheets) {
        add(
            &format!("xl/worksheets/{n}.xml"),
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        );
        names += &format!("<sheet name='S{n}' sheetId='{n}' r:id='r{n}'/>");
        links += &link(
            &format!("r{n}"),
            "worksheet",
            &format!("worksheets/{n}.xml"),
        );
    }
    let book = link("w", "officeDocument", "xl/workbook.xml");
    add("_rels/.rels", &format!("<Relationships>{book}</Relationships>"));
    add(
        "xl/workbook.xml",
        &format!(
            "<workbook xmlns:r='{KIND}'><sheets>{names}</sheets></workbook>"
        ),
    );
    add(
        "xl/_rels/workbook.xml.rels",
        &format!("<Relationships>{links}</Relationships>"),
    );
    others.iter().for_each(|(name, text)| add(name, text));
    zip.finish().unwrap().into_inner()
}

/// A number, a text, or after `<c` the rest of a cell's own XML.
fn cell(at: &str, text: &str) -> String {
    match (text.strip_prefix("<c"), text.parse::<f64>()) {
        (Some(rest), _) => format!("<c r='{at}'{rest}</c>"),
        (_, Ok(_)) => format!("<c r='{at}'><v>{text}</v></c>"),
        _ => format!("<c r='{at}' t='inlineStr'><is><t>{text}</t></is></c>"),
    }
}

/// A workbook whose sheets have these cells, each with its address.
pub fn workbook(sheets: &[&[(&str, &str)]]) -> Vec<u8> {
    let row = |cells: &&[(&str, &str)]| {
        let cells = String::from_iter(cells.iter().map(|it| cell(it.0, it.1)));
        format!("<row>{cells}</row>")
    };
    packed(&Vec::from_iter(sheets.iter().map(row)), &[])
}

/// The XML of lines whose cells are parted by `|`. `!` hides a line.
fn rows(table: &str) -> String {
    let row = |(n, line): (u32, &str)| {
        let cells = ('A'..).zip(line.trim_start_matches('!').split('|'));
        let cells = cells.filter(|it| !it.1.is_empty());
        let cells = cells.map(|(letter, it)| cell(&format!("{letter}{n}"), it));
        let (hidden, cells) = (line.starts_with('!'), String::from_iter(cells));
        format!("<row r='{n}' hidden='{hidden}'>{cells}</row>")
    };
    (1..).zip(table.lines()).map(row).collect()
}

/// In it, style 1 shows a time, 2 shows kilometres, and 3 shows metres.
fn sheet(table: &str) -> Vec<u8> {
    let styles = r#"<styleSheet><numFmts>
        <numFmt numFmtId='164' formatCode='0.0 "km"'/>
        <numFmt numFmtId='165' formatCode='0\ \m'/></numFmts>
        <cellStyleXfs><xf numFmtId='0'/></cellStyleXfs>
        <cellXfs><xf numFmtId='0'/><xf numFmtId='20'/><xf numFmtId='164'/>
        <xf numFmtId='165'/></cellXfs></styleSheet>"#;
    packed(&[rows(table)], &[("xl/styles.xml", styles)])
}

#[test]
fn cells_stay_cells() {
    for (table, roads) in [
        ("\n\n|From|To|km\n|Ash, \"a\"|B;b|1.531", "Ash, \"a\"-B;b 1.531"),
        ("A|B|1.500\nB|C|2,5", "A-B 1.5, B-C 2.5"),
        ("A|B|<c s='2'><v>4.5</v>\nB|C|2", "A-B 4.5, B-C 2"),
        ("A|B|<c><f>1+2</f><v>3</v>", "A-B 3"),
        ("from|to|km|note\nA|B|1|<c t='e'><v>#N/A</v>", "A-B 1"),
        ("||A|B\nx1|A|0|58\nx2|B|58|0", "A-B 58"),
        ("Code|Town|A|B|C\n1|A|0|5\n2|B|5|0|7\n3|C||7|0", "A-B 5, B-C 7"),
    ] {
        assert_eq!(outcome(sheet(table), ""), roads, "{table}");
    }
}

#[test]
fn a_cell_with_no_value_is_refused_by_its_address() {
    for (last, saying) in [
        ("B|<c t='e'><v>#N/A</v>|1", "Cell B3 shows the error #N/A"),
        ("B|C|<c t='e'><v>#DIV/0!</v>", "Cell C3 shows the error #DIV/0!"),
        ("B|C|<c><f>1+2</f>", "Cell C3 holds a formula, but not its value"),
        ("B|C|<c s='1'><v>0.0625</v>", "Cell C3 holds a date or a time"),
    ] {
        let table = format!("from|to|time\nA|B|1\n{last}");
        assert_refused(read(sheet(&table), ""), BadInput, saying);
    }
    let times = sheet("from|to|time\nA|B|<c s='1'><v>0.03125</v>");
    assert_refused(read(times, ""), BadInput, "Cell C2");
    let mixed = sheet("A|B|<c s='2'><v>4.5</v>\nB|C|<c s='3'><v>3000</v>");
    assert_refused(read(mixed, ""), BadInput, "\"3000 m\" is not in the same");
    assert_has(&outcome("A,B,1\nB,#N/A,2", ""), "Cell B2 shows the error");
}

#[test]
fn hidden_rows_and_a_second_table_are_questions() {
    assert_asks(
        sheet("A|B|1\n!B|C|2\nC|D|3"),
        "Row 2 of the sheet is hidden",
        &[
            ("--assume with-hidden-rows", "A-B 1, B-C 2, C-D 3"),
            ("--assume without-hidden-rows", "A-B 1, C-D 3"),
        ],
    );
    assert_eq!(outcome(sheet("A|B|1\n!\nC|D|3"), ""), "A-B 1, C-D 3");
    let [cover, one, other] = ["Cover", "A|B|1", "A|B|2"].map(rows);
    let single = packed(&[String::new(), cover.clone(), one.clone()], &[]);
    assert_eq!(outcome(single, ""), "A-B 1");
    let both = packed(&[cover, one, other], &[]);
    assert_asks(
        &both,
        "Several sheets",
        &[("--sheet 2", "A-B 1"), ("--sheet 3", "A-B 2")],
    );
    assert_eq!(outcome(&both, "--sheet s3"), "A-B 2");
    assert_has(&outcome(&both, "--sheet Roads"), "only \"S1\", \"S2\"");
}

#[test]
fn a_far_cell_or_a_cut_file_is_refused() {
    let cells = [("A1", "A"), ("B1", "B"), ("C1", "1"), ("XFD1048576", "far")];
    assert_refused(read(workbook(&[&cells]), ""), BadInput, "On line 1048576");
    assert_refused(read(&workbook(&[&cells])[..200], ""), BadInput, "no .xlsx");
}
