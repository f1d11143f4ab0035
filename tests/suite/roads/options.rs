//! The three rules of reading: nothing is dropped in silence, there is always a
//! way through, and a refusal's advice gives the right map.

use super::spelled;
use crate::support::{assert_has, assert_refused};
use perfect_play::ErrorKind::{BadInput, TooLarge};
use perfect_play::Result;
use perfect_play::roads::{Format, Map, ReadOptions};
use std::io::{Cursor, Write};

/// `flags` are as on the command line.
fn read(bytes: impl AsRef<[u8]>, flags: &str) -> Result<Map> {
    let mut options = ReadOptions::new();
    for flag in flags.split("--").skip(1) {
        options = match flag.trim().split_once(' ').unwrap() {
            ("format", name) => options.format(name.parse()?),
            ("columns", columns) => options.columns(columns)?,
            (_, label) => options.encoding(label)?,
        };
    }
    options.read(bytes.as_ref())
}

/// The error, or else the warning.
fn said(bytes: impl AsRef<[u8]>) -> String {
    read(bytes, "")
        .map_or_else(|e| e.to_string(), |map| map.warning().unwrap_or_default())
}

#[test]
fn whatever_is_passed_over_is_named() {
    for (text, saying) in [
        ("Bern,Thun,l2\nZug,Chur,4", "line 1, \"Bern\", \"Thun\", \"l2\""),
        ("P,Q,3\nfrom,to,km\nA,B,1", "line 1"),
        ("Start,End,far\nEnd,C,1", "line 1"),
        ("from,to,length\nA,B,3\nB,C,4,shut", "column 4 (see line 3)"),
        ("A,B,3,one-way", "column 4 (see line 1)"),
        ("name,x,y,z\nA,0,0,0\nB,3,4,12", "\"z\""),
        ("x,y,z\n0,0,0\n3,4,12", "\"z\""),
        ("Source,Target,Type,Weight\nB,A,Directed,1", "\"Type\""),
        ("from,to,distance,reverse_cost\nA,B,1,9", "\"reverse_cost\""),
        ("A\tB\t12\nA\tC\t1.530", "1.530"),
        ("Ash,60.01,-10.01\nBay,60.01,-11.51", "--format degrees"),
        ("X,Y,name\n24.9432,60.1665,A", "--format degrees"),
        ("Ash,Bay\nBay,Cove", "each road counts 1"),
        (",A,B,C\nA,0,4,-1\nB,4,0,2\nC,-1,2,0", "-1 is taken as no road"),
        ("km,A,B,note\nA,0,1,far\nB,1,0,", "Column 4"),
        ("-,4,9,8\n4,-,2,7\n9,2,-,3\n8,7,3,-", "numbered from 1"),
        ("-,1,2\n1,-,5\n2,5,-", "taken as names"),
        (",4,9\n4,0,2\n9,2,0", "taken as names"),
    ] {
        assert_has(&said(text), saying);
    }
    assert_has(&said(b"A,B,1\nZ\xfcrich,B,3"), "windows-1252, in which line 2");
    for plain in [
        "id,from,to,km,note\n1,A,B,2,",
        "Roads\n,u,v,length\n0,A,B,1",
        "A B 3 km",
    ] {
        assert_eq!(said(plain), "", "{plain}");
    }
}

#[test]
fn ordinary_files_need_no_option() {
    let square = "A-B 4, A-C 9, A-D 8, B-C 2, B-D 7, C-D 3";
    let numbered = "1-2 4, 1-3 9, 1-4 8, 2-3 2, 2-4 7, 3-4 3";
    let tsplib = |order, entries| {
        format!(
            "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {order}\nEDGE_WEIGHT_SECTION\n{entries}\nEOF"
        )
    };
    for (text, roads) in [
        ("-,4,9,8\n4,-,2,7\n9,2,-,3\n8,7,3,-", numbered),
        ("0 4 9 8\n4 0 2 7\n9 2 0 3\n8 7 3 0", numbered),
        ("A;B;C;D\n0;4;9;8\n4;0;2;7\n9;2;0;3\n8;7;3;0", square),
        ("A\n4,B\n9,2,C", "B-A 4, C-A 9, C-B 2"),
        (",A,B,C\nA,0,4,-1\nB,4,0,2\nC,-1,2,0", "A-B 4, B-C 2"),
        (
            "u,v,key,oneway,length\n1,2,0,False,4.5\n2,3,0,True,2",
            "1-2 4.5, 2>3 2",
        ),
        ("u,v,lat_u,lon_u,distance_m\nA,B,50.1,8.2,300", "A-B 300"),
        ("from,to,length\nA,B,3 KM\nB,C,4 km", "A-B 3, B-C 4"),
        ("from,to,km,two-way\nA,B,3,no\nB,C,1,yes", "A>B 3, B-C 1"),
        (
            "source,target,cost,reverse_cost\nA,B,1,-1\nB,C,1,1\nA,C,-1,9\nC,D,2,3",
            "A>B 1, B-C 1, C>A 9, C>D 2, D>C 3",
        ),
        ("3 2\n1 2 4\n2 3 5", "1-2 4, 2-3 5"),
        ("3\n2\n1 2 4\n2 3 5", "1-2 4, 2-3 5"),
        ("Ash Bay\nAsh Cove", "Ash-Bay 1, Ash-Cove 1"),
        ("from,to\nA,B", "A-B 1"),
        (
            &format!("from,to,km,shape\nA,B,1,\"{}\"", "1 2, ".repeat(50_000)),
            "A-B 1",
        ),
        (&tsplib("UPPER_ROW", "4 9\n8 2 7 3"), numbered),
        (&tsplib("LOWER_COL", "4 9 8 2 7 3"), numbered),
        (&tsplib("FULL_MATRIX", "0 4 9 8 4 0 2 7 9 2 0 3 8 7 3 0"), numbered),
        (
            &tsplib("LOWER_DIAG_ROW", "0 4 0 9 2 0 8 7 3 0"),
            "2-1 4, 3-1 9, 3-2 2, 4-1 8, 4-2 7, 4-3 3",
        ),
        (
            "EDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n1 10.00 20.00\n2 11.00 20.00",
            "1-2 112",
        ),
        // TSPLIB's burma14 starts so, and its first road is 153.
        (
            "EDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n1 16.47 96.10\n2 16.47 94.44",
            "1-2 153",
        ),
        (r#"{"roads": [{"from": "A", "to": "B", "length": 3}]}"#, "A-B 3"),
        (
            r#"{"version":1,"map":{"roads":[{"from":"A","to":"B","length":3}]}}"#,
            "A-B 3",
        ),
    ] {
        assert_eq!(
            read(text, "").map(|map| spelled(&map)),
            Ok(roads.to_owned()),
            "{text:.99}"
        );
    }
}

#[test]
fn following_the_advice_gives_the_right_map() {
    for (text, advice, roads) in [
        ("from,to,km,miles\nA,B,8,5", "--columns length=km", "A-B 8"),
        ("1,565,575\n2,25,185", "--format roads", "1-565 575, 2-25 185"),
        ("1,50,50\n2,53,54", "--format places", "1-2 5"),
        ("Hello there", "--format roads", "Hello-there 1"),
        ("0,0\n3,4", "--format places", "1-2 5"),
        ("1,2\n2,3", "--format roads", "1-2 1, 2-3 1"),
        ("Ort,Nord,Ost\nA,0,0\nB,1,0", "--format degrees", "A-B 111.195080234"),
        ("A,0.00,0\nB,1.00,0", "--format degrees", "A-B 111.195080234"),
        ("from,to,length\nA,B,1,5", "--columns skip=4", "A-B 1"),
        ("A,B,1,5", "--columns skip=4", "A-B 1"),
        (
            "from,to,km,unit\nA,B,1,navy\nB,C,2,army",
            "--columns unit=none",
            "A-B 1, B-C 2",
        ),
        (
            "from,to,km,oneway\nA,B,1,maybe",
            "--columns oneway=none,twoway=none",
            "A-B 1",
        ),
        ("p,q,r,km\nA,B,C,1", "--columns from=1,to=2", "A-B 1"),
        ("-,1,2\n1,-,5\n2,5,-", "--columns name=none", "1-2 1, 1-3 2, 2-3 5"),
        ("-,7,9\n7,-,5\n9,5,-", "--columns name=1", "7-9 5"),
        ("A,1,2\nB,3,4\nA,B,5", "--format roads", "A-1 2, B-3 4, A-B 5"),
    ] {
        assert_has(&said(text), advice);
        assert_eq!(
            read(text, advice).map(|map| spelled(&map)),
            Ok(roads.to_owned()),
            "{text}"
        );
    }
    let polish = b"\xa3\xf3d\x9f,Gda\xf1sk,4";
    assert_has(&said(polish), "--encoding windows-1250");
    let map = read(polish, "--encoding windows-1250").unwrap();
    assert_eq!(
        (spelled(&map), map.warning()),
        ("Łódź-Gdańsk 4".to_owned(), None)
    );
}

#[test]
fn columns_are_chosen_by_heading_or_by_number() {
    for (text, flags, roads) in [
        ("a,b,km,Time\nA,B,1,9", "--columns from=b,to=a,length=time", "B-A 9"),
        (
            "Survey,2024,7\n\np,q,r\n7,A,B",
            "--columns from=q,to=r,length=p",
            "A-B 7",
        ),
        ("9,A,1,B\n8,B,2,C", "--columns from=2,to=4,length=3", "A-B 1, B-C 2"),
        ("n,p,w,q\n9,A,1,B", "--columns from=2,to=4,length=3", "A-B 1"),
        ("1,2,3\n2,3,4", "--columns from=1,to=2,length=3", "1-2 3, 2-3 4"),
        ("0,1,2\nA,B,4", "--columns header=1", "A-B 4"),
        ("from,to\nto,B", "--columns header=none", "from-to 1, to-B 1"),
        ("from,to,note\nA,B,steep", "--columns length=none", "A-B 1"),
        (
            "Source,Target,Type,Weight\nB,A,Directed,1\nA,C,Undirected,2",
            "--columns oneway=Type",
            "B>A 1, A-C 2",
        ),
        ("e,n,who\n0,0,A\n3,4,B", "--columns x=e,y=n,name=who", "A-B 5"),
        ("name,x,y\nA,0,0\nB,0,1", "--format degrees", "A-B 111.195080234"),
        (
            "Town 1,Town 2,km,Cost £\nA,B,1,9",
            "--columns length=Cost £",
            "A-B 9",
        ),
        ("A,0,3\nB,3,0", "--format distances", "A-B 3"),
        ("99,3\n3,99", "--format distances", "1-2 3"),
    ] {
        assert_eq!(
            read(text, flags).map(|map| spelled(&map)),
            Ok(roads.to_owned()),
            "{text}"
        );
    }
    let list = "from,to,km\nA,B,1";
    for (flags, saying) in [
        ("--columns length=miles", "line 1 has \"from\", \"to\", \"km\""),
        ("--columns lenght=km", "is no role"),
        ("--columns km", "needs a role and a column"),
        ("--columns from=0", "counted from 1"),
        ("--columns from=1,to=1", "two roles"),
        ("--columns from=1,from=2", "Only one column"),
        ("--columns from=1,lat=2", "does not go with"),
        ("--columns length=9", "length is missing"),
        ("--columns header=7", "no header on line 7"),
        ("--format csv", "is no format"),
        ("--format distances", "no table of distances"),
        ("--format geojson", "cannot be read as GeoJSON"),
        ("--format dimacs", "p sp"),
        ("--encoding klingon", "is no encoding"),
    ] {
        assert_refused(read(list, flags), BadInput, saying);
    }
    assert_refused(
        read(b"A,B,1\n\xfc,B,2", "--encoding utf-8"),
        BadInput,
        "line 2: This is not UTF-8",
    );
}

#[test]
fn a_refusal_says_truly_what_a_file_is() {
    for (bytes, saying) in [
        (&b"A B {'weight': 3}\nB C {'weight': 4}"[..], "networkx"),
        (
            b"1\t2,4\t3,9\t4,8\n2\t1,4\t3,2\n3\t1,9\t2,2\n4\t1,8",
            "adjacency list",
        ),
        (
            b"graph [\n node [ id 1 ]\n edge [ source 1 target 1 weight 4 ]\n]",
            "GML",
        ),
        (b"digraph G {\n  A -> B [weight=4];\n}", "DOT"),
        (b"\x1f\x8b\x08\0\0\0\0\0\0\x03", "gzip"),
        (b"c Rome\np aux sp co 2\nv 1 5 5\nv 2 6 6", ".co file"),
        (b"<?xml version=\"1.0\"?>\n<osm version=\"0.6\">", "osmium export"),
        (b"{\"version\": 0.6, \"osm3s\": {}, \"elements\": []}", "Overpass"),
        (b"[[1, 2, 3]]", "JSON list"),
        (b"{\"version\":2,\"map\":{\"towns\":7}}", "later edition"),
        (
            b"from,to,length\nA,B,3,B,C,4\nC,D,5",
            "line 2: This looks like two rows",
        ),
        (
            b"Ash, 0, 1\nBay, 3, 5\n# Roads\nAsh, Bay, 6",
            "line 4: The rows from here differ",
        ),
        (b"name,x,y\nA,0,1\nfrom,to,length\nA,A,6", "line 3: A second table"),
        (b"from,to,length,unit\nA,B,1,KM\nB,C,500,M", "line 3: The unit \"M\""),
    ] {
        assert_refused(read(bytes, ""), BadInput, saying);
    }
}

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

/// A workbook whose sheets have these cells, each with its address.
pub fn workbook(sheets: &[&[(&str, &str)]]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, text: String| {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    };
    let (mut names, mut links) = (String::new(), String::new());
    let kind =
        "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    for (n, cells) in (1..).zip(sheets) {
        let cell = |(at, text): &(&str, &str)| match text.parse::<f64>() {
            Ok(_) => format!("<c r='{at}'><v>{text}</v></c>"),
            _ => {
                format!("<c r='{at}' t='inlineStr'><is><t>{text}</t></is></c>")
            }
        };
        let cells = String::from_iter(cells.iter().map(cell));
        add(
            &format!("xl/worksheets/{n}.xml"),
            format!(
                "<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"
            ),
        );
        names += &format!("<sheet name='S{n}' sheetId='{n}' r:id='r{n}'/>");
        links += &format!(
            "<Relationship Id='r{n}' Type='{kind}/worksheet' Target='worksheets/{n}.xml'/>"
        );
    }
    add(
        "_rels/.rels",
        format!(
            "<Relationships><Relationship Id='w' Type='{kind}/officeDocument' Target='xl/workbook.xml'/></Relationships>"
        ),
    );
    add(
        "xl/workbook.xml",
        format!(
            "<workbook xmlns:r='{kind}'><sheets>{names}</sheets></workbook>"
        ),
    );
    add(
        "xl/_rels/workbook.xml.rels",
        format!("<Relationships>{links}</Relationships>"),
    );
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_is_read_as_its_first_sheet_with_anything_in_it() {
    let mut cells = vec![
        ("B3", "From"),
        ("C3", "To"),
        ("D3", "km"),
        ("B4", "Ash, \"upper\""),
        ("C4", "Zürich"),
        ("D4", "1.531"),
    ];
    let map = read(workbook(&[&[], &cells]), "").unwrap();
    assert_eq!(spelled(&map), "Ash, \"upper\"-Zürich 1.531");
    assert_eq!((map.format(), map.warning()), (Some(Format::Roads), None));
    assert_has(&said(workbook(&[&cells, &cells])), "not \"S2\"");
    assert_has(&said(workbook(&[&[("A1", "Cover")], &cells])), "not \"S2\"");
    cells.push(("XFD1048576", "far"));
    assert_refused(read(workbook(&[&cells]), ""), BadInput, "On line 1048576");
    assert_refused(read(&workbook(&[&cells])[..200], ""), BadInput, "no .xlsx");
}
