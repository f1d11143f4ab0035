//! Maps as people save them.

use super::{outcome, read, spelled};
use crate::support::assert_refused;
use fastrand::Rng;
use perfect_play::ErrorKind::{BadInput, TooLarge};
use perfect_play::roads::spanning_tree::kruskal;
use perfect_play::roads::{Format, Map, ReadOptions};

#[track_caller]
fn assert_reads(texts: &[&str], format: Format, roads: &str) {
    for text in texts {
        let read =
            Map::parse(text).map(|map| (map.format().unwrap(), spelled(&map)));
        assert_eq!(read, Ok((format, roads.to_owned())), "{text}");
    }
}

const LISTS: [&str; 28] = [
    "from,to,minutes,speed (km/h)\nA,B,1.5,50\nB,C,2,80",
    "from,to,Distance between towns (km),time\nA,B,1.5,9\nB,C,2,8",
    "A B 1.5 km\nB C 2 km",
    "from,to,length\nA,B,1.5\nB,C,2",
    "A,B,1.5\nB,C,2\n",
    "A B 1,5\n  B\tC   2",
    "A;B;1,5\r\nB;C;2\r\n",
    "A\tB\t1.5\rB\tC\t2",
    "A\t\tB\t1.5\nB\tC\t\t\t2",
    "A, \"B\", \"1,5\"\n\"B\" , C , 2",
    "\u{feff}FROM;TO;LENGTH;;\n;;;;\nA;B;1,5;;\n\nB;C;2;;",
    "Roads, 2024\n\nLength (km),To,From\n1.5,B,A\n2,C,B",
    "Roads, Kent, 2024\nfrom,to,length\nA,B,1.5\nB,C,2",
    "Distances from town to town\nfrom to length\nA B 1.5\nB C 2",
    "My \"own roads\nA,B,1.5\n# A remark, too\nB,C,2",
    "sep=;\nid;source;target;time;distance;note\n1;A;B;9;1,5;\"x;\ny\"\n2;B;C;8;2;",
    ",from,to,km\n0,A,B,1.5\n1,B,C,2",
    ",,\n,from,to,length\n,A,B,1.5\n,B,C,2",
    "Town 1,Town 2,Miles\nA,B,1.5\nB,C,2",
    "fromTown,toTown,w\nA,B,1.5\nB,C,2",
    "Ausgang;Ankunft;Weg\nA;B;1,5\nB;C;2",
    "x,y,weight\nA,B,1.5\nB,C,2",
    "A,B,1.5,scenic\nB,C,2,dull",
    "A,B,1.5 km\nB,C,2 km",
    "from,to,length\nA,B,15e-1\nfrom,to,length\nB,C,+2.000\n\u{1a}",
    "| from | to | length |\n|---|---|---|\n| A | B | 1.5 |\n| B | C | 2 |",
    "# from to length\nA B 1.5\nB C 2",
    "from,to,length,oneway\nA,B,1.5,no\nB,C,2,",
];

const TABLES: [&str; 10] = [
    ",A,B,C\nA,0,1.5,\nB,1.5,0,2\nC,,2,0",
    "Distances\nkm;A;B;C\nA;-;1,5;-\nB;1,5;-;2\nC;-;2;-",
    "from/to,A,B,C\nA,,1.5\nB,,,2\nC",
    "  A   B  C\nA 0 1.5 -\nB 1.5 0 2\nC inf 2 0",
    "\tA\tB\tC\nC\t\t2\t0\nA\t0\t1.5\t\nB\t1.5\t0\t2",
    ",A,B,C\nA,0,1.5,\nB,,0,2",
    "Town,A,B,C\r\nA,0,1.5,x\r\nB,1.5,0,2\r\nC,x,2,0\r\n,,,",
    ",,,,\n,,A,B,C\n,A,0,1.5,\n,B,1.5,0,2\n,C,,2,0",
    ",A,B,C\nA,9999,1.5,\nB,1.5,9999,2\nC,,2,9999",
    "TOWN,a,b,c,NOTE\nA,0,1.5,,fine\nB,1.5,0,2,\nC,,2,0,far",
];

const PLACES: [&str; 7] = [
    "id,x,y,population\nA,0,0,100\nB,1.5,2,200",
    "name,x,y\nA,0,0\nB,1.5,2",
    "A 0 0\nB 1,5 2",
    "Y;X;Town;People\n0;0;A;12\n2;1,5;B;34",
    "id,City,X (km),Y (km)\n1,A,−1.5,0\n2,B,0,2",
    "My towns\nA\t-1\t0\nB\t0.5\t2",
    "name,x,y\nA,0,0\nB,1.5,2\nA,0,0",
];

const OTHERS: [&str; 4] = [
    "3\n1\n0 1 0.5",
    "c note\r\np sp 3 1\r\n\r\na 1 2 0.5",
    "NAME: t\nDIMENSION : 2\nEDGE_WEIGHT_TYPE : EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 1.5e0 2\nEOF",
    "3,,\n1,,\n0,1,\"0,5\"",
];

/// Files that every release has read rightly.
fn samples() -> Vec<&'static str> {
    [&LISTS[..], &TABLES, &PLACES, &OTHERS].concat()
}

#[test]
fn every_form_of_a_file_gives_the_clean_files_map() {
    assert_reads(&LISTS, Format::Roads, "A-B 1.5, B-C 2");
    assert_reads(&TABLES, Format::Distances, "A-B 1.5, B-C 2");
    assert_reads(&PLACES, Format::Places, "A-B 2.5");
    assert_reads(&[OTHERS[0], OTHERS[3]], Format::Algs4, "0-1 0.5");
    assert_reads(&[OTHERS[1]], Format::Dimacs, "1>2 0.5");
    assert_reads(&[OTHERS[2]], Format::Tsplib, "1-2 3");
    assert_eq!(Map::parse(OTHERS[0]).unwrap().town_count(), 3);
}

#[test]
fn names_may_hold_spaces_commas_quotes_and_header_words() {
    let texts = [
        "New York,Los Angeles,5",
        "New York   Los Angeles   5\n",
        "\"New York\" \"Los Angeles\" 5",
    ];
    assert_reads(&texts, Format::Roads, "New York-Los Angeles 5");
    assert_reads(
        &["\"A, \"\"a\"\"\",B;b,5", "A, \"a\"\tB;b\t5"],
        Format::Roads,
        "A, \"a\"-B;b 5",
    );
    assert_reads(
        &["Start,End,5\nFrom,To,6"],
        Format::Roads,
        "Start-End 5, From-To 6",
    );
    assert_reads(
        &["Stop 1,Stop 2,5\n#1,#2,6"],
        Format::Roads,
        "Stop 1-Stop 2 5, #1-#2 6",
    );
    assert_reads(&[",X,Y\nX,0,4\nY,4,0"], Format::Distances, "X-Y 4");
}

#[test]
fn numbered_towns_are_told_from_coordinates() {
    assert_reads(
        &["1,2,5\n2,3,7", "1, 2, 5\n2, 3, 7", "from,to,length\n1,2,5\n2,3,7"],
        Format::Roads,
        "1-2 5, 2-3 7",
    );
    assert_reads(
        &["0,1,2\n1,2,5\n2,0,7"],
        Format::Roads,
        "0-1 2, 1-2 5, 2-0 7",
    );
    assert_reads(
        &["1,0.5,0\n2,3.5,4", "x,y\n0,0\n3,4", "# name x y\n1 2 3\n2 5 7"],
        Format::Places,
        "1-2 5",
    );
    assert_reads(
        &[",1,2\n1,0,5\n2,5,0", "km,1,2\n1,0,5\n2,5,0"],
        Format::Distances,
        "1-2 5",
    );
}

#[test]
fn a_single_town_is_a_map_in_every_form() {
    for text in ["A,A,0", "name,x,y\nA,1,2", ",A\nA,0", "1\n0", "p sp 1 0"] {
        let map = Map::parse(text).unwrap();
        assert_eq!(
            (map.town_count(), kruskal(&map).roads().len()),
            (1, 0),
            "{text}"
        );
    }
}

#[test]
fn the_rest_of_the_file_settles_a_doubtful_numeral() {
    for (text, roads) in [
        ("A;B;1,500\nB;C;2,5", "A-B 1.5, B-C 2.5"),
        ("A;B;1.500\nB;C;2,5", "A-B 1500, B-C 2.5"),
        ("A,B,\"1,500\"\nB,C,2.5", "A-B 1500, B-C 2.5"),
        ("A,B,1.500\nB,C,2", "A-B 1.5, B-C 2"),
        ("A;B;1 500\nB;C;1.234.567,5", "A-B 1500, B-C 1234567.5"),
    ] {
        assert_reads(&[text], Format::Roads, roads);
    }
}

#[test]
fn direction_comes_from_a_column_a_lopsided_table_or_the_caller() {
    let one_way = |text: &str| outcome(text, "--one-way");
    assert_eq!(
        one_way("from,to,km,Is one-way (y/n)\nA,B,1,no\nB,C,2,"),
        "A-B 1, B>C 2"
    );
    assert_eq!(one_way(TABLES[0]), "A-B 1.5, B-C 2");
    assert_eq!(one_way(TABLES[2]), "A>B 1.5, B>C 2");
    assert_reads(
        &[",B,C\nA,1,2\nB,,3"],
        Format::Distances,
        "A-B 1, A-C 2, B-C 3",
    );
    assert_reads(&[",A,B\nA,0,1\nB,2,0"], Format::Distances, "A>B 1, B>A 2");
    assert_reads(
        &[",A,B\nB,3\nC,0,3"],
        Format::Distances,
        "B-A 3, C-A 0, C-B 3",
    );
}

#[test]
fn every_encoding_gives_the_same_names() {
    let text = "Zürich;Šibenik €;5\r\n";
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect()
    };
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        text.replace('ü', "u\u{308}").replace(' ', "\u{a0}").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        b"Z\xfcrich;\x8aibenik \x80;5\r\n".to_vec(),
    ] {
        assert_eq!(outcome(bytes, ""), "Zürich-Šibenik € 5");
    }
    let unmarked: Vec<u8> = utf16(text, u16::to_le_bytes);
    assert_refused(read(&unmarked, ""), BadInput, "--encoding utf-16le");
    assert_eq!(outcome(unmarked, "--encoding utf-16le"), "Zürich-Šibenik € 5");
}

#[test]
fn an_old_code_page_is_detected_and_named() {
    for (label, text) in [
        ("windows-1250", "Łódź,Gdańsk,4\nGdańsk,Białystok,7\nŁomża,Łódź,2"),
        ("windows-1251", "Москва,Тверь,4\nТверь,Новгород,7"),
        ("Shift_JIS", "東京,横浜,4\n横浜,名古屋,7\nさいたま,東京,2"),
    ] {
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes());
        let map = read(encoding.unwrap().encode(text).0, "").unwrap();
        assert_eq!(spelled(&map), outcome(text, ""));
        assert!(map.warning().unwrap().contains(label));
    }
}

#[test]
fn a_faulty_or_ambiguous_file_is_refused_with_its_line_and_cause() {
    for (text, saying) in [
        ("", "no roads or places"),
        ("from,to,length\n", "no towns"),
        (
            "from,to,length\r\n\r\nA,B,-3",
            "line 3: A road cannot have the negative",
        ),
        ("A,B,1\nB,C,", "line 2: The length is missing"),
        ("A,B\nB,C,1", "line 1: The length is missing"),
        ("Bern Basel\nBasel Chur 1", "line 1: The length is missing"),
        ("X,Y,NaN\nB,C,1", "line 1: The length \"NaN\" is not a number"),
        ("A,B,far\nB,C,1", "line 1: The length \"far\""),
        ("Start,End,NaN\nEnd,C,1", "line 1: The length \"NaN\""),
        ("name,lat,lon\n,1,2\n,3,4", "A town's name is missing"),
        ("from,to,km\nA,B,1\n\"\"\"\",C,2", "no ditto marks"),
        ("Road,km\nAsh-Bay,4.5", "a column of its own"),
        ("Town,Place\nLeeds,\"53.80, -1.55\"", "a column of its own"),
        ("A,B,1\n,C,2", "line 2: A town's name is missing"),
        ("A,B,1\nTotal", "line 2: \"Total\" stands alone"),
        ("A,B,1\n#B,C,2", "town or a remark"),
        ("A,B,1\nB,\"C,2\nC,D,3", "line 2: A quote is never closed"),
        (
            "from,to,length\nA,B,1,5",
            "line 2: Column 4, with \"5\", may be the rest",
        ),
        ("A B 1 000", "ambiguous"),
        ("A;B;1,500", "could be 1500 or 1.500"),
        ("A;B;1.500", "could be 1.500 or 1500"),
        (
            "A,B,1 km\nB,C,500 m",
            "line 2: The length \"500 m\" is not in the same unit",
        ),
        ("from,to,km,miles\nA,B,8,5", "Both \"km\" and \"miles\""),
        ("from,to,km,oneway\nA,B,1,2", "yes or no"),
        ("1,565,575\n2,25,185", "roads, or towns"),
        ("Ort,Breite,Höhe\nA,51.5,0", "not clear"),
        ("name,x,y\nA,0,0\nA,1,1", "line 3: A is given two different places"),
        ("A,0,0\nB,nan,1\nC,1,1", "line 2: The coordinate \"nan\""),
        ("B,A,town\n5,0,A\n0,5,B", "down its left side"),
        ("name,x,y\nA,1,2\nTotal,1,2", "line 3: \"Total\" could be"),
        (",A,B\nA,0,-1\nB,1,0", "line 2: A road cannot"),
        (",A,B\nA,0,NaN\nB,1,0", "line 2: The length \"NaN\""),
        (
            ",Bern,Basel,Chur\nBern,0,1,2\nBasle,1,0,3\nChur,2,3,0",
            "line 3: \"Basle\" heads this row, but no column",
        ),
        (",A,B,C\nA,0,1,2\nB,1,0,3", "no row for C"),
        ("A B C\nA 0 1\nB 1 0 2\nC 5 2 0", "not clear which"),
        (",A,B,C,D\nA,0,1,0,0\nB,1,0,2,0\nC,0,2,0,3\nD,0,0,3,0", "no road"),
        (",A,B,C,D\nA,0,3,0,0\nB,,0,5,0\nC,,,0,2\nD,,,,0", "no road"),
        ("A B 3 km\nB C 400 m", "same unit"),
        ("A-B,3\nB-C,4", "three cells"),
        ("3\n2\n0 1 1", "has 2 roads, but it has 1"),
        ("2\n1\n0 2 1", "line 3: There is no town \"2\""),
        ("p sp 2 2\na 1 2 1", "has 2 roads"),
        ("p sp 2 1\na 1 2", "line 2: The length is missing"),
        ("p sp 2 1\ne 1 2", "line 2"),
        ("EDGE_WEIGHT_TYPE: MAN_2D\nNODE_COORD_SECTION", "\"MAN_2D\""),
        ("NODE_COORD_SECTION\n1 0 0", "no metric"),
        (
            "DIMENSION: 2\nEDGE_WEIGHT_TYPE: ATT\nNODE_COORD_SECTION\n1 0 0",
            "2 towns",
        ),
        ("PK\u{3}\u{4}", "spreadsheet"),
        ("{ \"rods\": [] }", "JSON"),
    ] {
        let error = Map::parse(text).map(|map| spelled(&map)).expect_err(text);
        assert!(error.to_string().contains(saying), "{text}\n{error}");
        assert_eq!(error.kind(), BadInput);
    }
    for vast in ["p sp 99999999999 0", "99999999999999999999999\n0"] {
        assert_refused(Map::parse(vast), TooLarge, "limit of 10,000,000");
    }
}

#[test]
fn a_random_map_saved_in_a_random_style_is_read_back() {
    let names = [
        "A",
        "Été",
        "St. Ives",
        "x",
        "To",
        "O'Neil",
        "a,b",
        "5 \"Ways\"",
        "<b>",
        "7",
        "km",
    ];
    let mut random = Rng::with_seed(1);
    for _ in 0..5000 {
        let (mark, end) = (
            random.choice([",", ";", "\t", " ", ", "]).unwrap(),
            random.choice(["\n", "\r\n", "\n\n"]).unwrap(),
        );
        let (point, quotes_all) =
            (random.choice([".", ","]).unwrap(), random.bool());
        let line = |cells: [&str; 3]| {
            let needs_quotes = |cell: &str| {
                quotes_all
                    || cell.contains(['"', mark.as_bytes()[0].into()])
                    || cell == "a,b"
            };
            let quote = |cell: &str| {
                if needs_quotes(cell) {
                    format!("\"{}\"", cell.replace('"', "\"\""))
                } else {
                    cell.to_owned()
                }
            };
            cells.map(quote).join(mark) + end
        };
        let has_header = random.bool();
        let mut text =
            if random.bool() { format!("Survey{end}") } else { String::new() };
        text += &line(["From", "to", "LENGTH"]).repeat(has_header.into());
        let mut clean = Map::new();
        for _ in 0..random.usize(1..6) {
            // With no header, A,7,3 is rightly taken for a place.
            let mut name = || {
                random
                    .choice(
                        names
                            .iter()
                            .filter(|&&n| has_header || n != "7")
                            .collect::<Vec<_>>(),
                    )
                    .unwrap()
            };
            let (from, to) = (*name(), *name());
            let length = (f64::from(random.u32(..5000)) / 100.0).to_string();
            clean.add_road(from, to, &length).unwrap();
            text += &line([from, to, &length.replace('.', point)]);
        }
        assert_eq!(outcome(&text, "--two-way"), spelled(&clean), "{text}");
    }
}

#[test]
fn a_damaged_file_is_read_or_refused_and_never_panics() {
    let (mut random, mut accepted) = (Rng::with_seed(2), 0);
    let cells = [("A1", "A"), ("B1", "B"), ("C1", "3")];
    let newer = [
        "name,lat,lon\nA,60.5,-10\nB,-61,179.5",
        "-,4,9,8\n4,-,2,7\n9,2,-,3\n8,7,3,-",
        "A;B;C\n0;4;-1\n4;0;2\n-1;2;0",
        "A\n4,B\n9,2,C",
        "source,target,cost,reverse_cost,unit\nA,B,1,-1,km",
        "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\nEDGE_WEIGHT_SECTION\n4 9 2",
        r#"{"type":"MultiLineString","coordinates":[[[0,0],[1,1]],[[1,1],[0,2]]]}"#,
    ];
    let texts = samples().into_iter().chain(newer).map(|text| text.into());
    let samples =
        Vec::<Vec<u8>>::from_iter(texts.chain([super::workbook(&[&cells])]));
    let formats =
        ["roads", "distances", "places", "degrees", "algs4", "tsplib"];
    let columns = [
        "",
        "name=none",
        "name=1",
        "from=2,to=1",
        "header=2",
        "length=km,skip=9",
    ];
    for _ in 0..60_000 {
        let mut bytes = random.choice(&samples).unwrap().clone();
        for _ in 0..random.usize(1..4) {
            let (at, byte) = (
                random.usize(..bytes.len()),
                *random.choice(b",;\t \n\"-.0e#A\0\xff").unwrap(),
            );
            match random.u8(..3) {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, byte),
                _ => drop(bytes.remove(at)),
            }
        }
        let mut options = ReadOptions::new();
        if random.bool() {
            options = options
                .format(random.choice(formats).unwrap().parse().unwrap());
            options = options.columns(random.choice(columns).unwrap()).unwrap();
        }
        if let Ok(map) = options.read(&bytes[..]) {
            kruskal(&map).verify().unwrap();
            accepted += 1;
        }
    }
    assert!(accepted > 3000);
}
