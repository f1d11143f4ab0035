//! Files that need no option, the options themselves, and true refusals.

use super::{outcome, read, spelled};
use crate::support::{assert_has, assert_refused};
use perfect_play::ErrorKind::BadInput;

#[test]
fn a_column_that_changes_no_answer_is_only_named() {
    let warning = |text| read(text, "").unwrap().warning().unwrap_or_default();
    assert_has(&warning("from,to,km,colour\nA,B,1,red"), "\"colour\"");
    assert_has(&warning("Ash,Bay\nBay,Cove"), "each road counts 1");
    for plain in [
        "id,from,to,km,note\n1,A,B,2,closed on Sundays",
        "Roads\n,u,v,length\n0,A,B,1",
        "A B 3 km",
    ] {
        assert_eq!(warning(plain), "", "{plain}");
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
        ("A,B,3\nB,A,3", "A-B 3, B-A 3"),
        ("name,x,y,z\nA,0,0,7\nB,3,4,7", "A-B 5"),
        (",A,B,C\nA,0,3,0\nB,3,0,3\nC,0,3,0", "A-B 3, A-C 0, B-C 3"),
        ("% from to length time\n1 2 30 4\n2 3 40 5", "1-2 30, 2-3 40"),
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
        assert_eq!(outcome(text, flags), roads, "{text}");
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
        ("--assume nothing", "is no assumption"),
        ("--by boat", "car, bike or foot"),
        ("--by foot", "does not say who may use its roads"),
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
        (b"1\t2,4\t3,9\t4,8\n2\t1,4\t3,2\n3\t1,9\t2,2\n4\t1,8", "ambiguous"),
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
        (
            b"NAME : ring\nTYPE : HCP\nDIMENSION : 2\nEDGE_DATA_SECTION\n1 2",
            "HCP",
        ),
        (b"{\"version\":3,\"map\":{\"towns\":7}}", "later edition"),
        (b"from,to,length\nA,B,3,B,C,4\nC,D,5", "line 2: Column 6"),
        (b"Ash, 0, 1\nBay, 3, 5\n# Roads\nAsh, Bay, 6", "roads, or towns"),
        (b"name,x,y\nA,0,1\nfrom,to,length\nA,A,6", "line 3: A second table"),
        (b"from,to,length,unit\nA,B,1,KM\nB,C,500,M", "line 3: The unit \"M\""),
    ] {
        assert_refused(read(bytes, ""), BadInput, saying);
    }
}
