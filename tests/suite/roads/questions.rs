//! A table with two readings is refused, and each option that the refusal names
//! gives that reading.

use super::{assert_asks, outcome};
use crate::support::assert_has;

const DEGREE: &str = "A-B 111.195080234";

#[test]
fn a_number_that_could_be_two() {
    let signs = |point, comma| {
        [("--assume decimal-point", point), ("--assume decimal-comma", comma)]
    };
    assert_asks("A;B;1,500", "ambiguous", &signs("B 1500", "B 1.5"));
    assert_asks("A\tB\t12\nA\tC\t1.530", "1.530", &signs("C 1.53", "C 1530"));
    assert_asks(
        ",A,B,C,D\nA,0,5,7,0\nB,5,0,4,9\nC,7,4,0,3\nD,0,9,3,0",
        "The 0 for A–D",
        &[
            ("--assume zero-is-road", "A-C 7, A-D 0, B-C 4"),
            ("--assume zero-is-no-road", "A-C 7, B-C 4"),
        ],
    );
}

#[test]
fn a_pair_with_a_length_for_each_direction() {
    assert_asks(
        "from,to,km\nElm,Fir,30\nFir,Elm,10",
        "From Elm to Fir is 30, but from Fir to Elm is 10",
        &[
            ("--one-way", "Elm>Fir 30, Fir>Elm 10"),
            ("--two-way", "Elm-Fir 30, Fir-Elm 10"),
        ],
    );
}

#[test]
fn one_name_typed_in_two_ways() {
    for [one, other] in
        [["Bay", "BAY"], ["Bern", "bern."], ["7", "07"], ["Åby", "Aby"]]
    {
        assert_asks(
            format!("from,to,km\nA,{one},3\n{other},C,4"),
            &format!("line 3: {other:?} looks like {one:?}"),
            &[
                ("--assume same-town", &format!("3, {one}-C 4")),
                ("--assume different-towns", &format!("3, {other}-C 4")),
            ],
        );
    }
}

#[test]
fn a_row_that_may_be_no_road() {
    assert_asks(
        "A,B,1\nTotal,all,1",
        "a town or a remark",
        &[
            ("--assume odd-row-is-town", "A-B 1, Total-all 1"),
            ("--assume odd-row-is-remark", "A-B 1"),
        ],
    );
    assert_eq!(outcome("A,B,1\n#B,C,2", "--assume odd-row-is-remark"), "A-B 1");
    let sums = ",A,B,Total\nA,0,4,4\nB,4,0,4\nTotal,4,4,8";
    assert_has(&outcome(sums, ""), "line 4: \"Total\" could be a town");
    let flags = "--assume odd-row-is-remark --columns skip=4";
    assert_eq!(outcome(sums, flags), "A-B 4");
    for first in ["P,Q,~2 km", "P,Q,l2", "P,Q,?"] {
        let text = format!("{first}\nA,B,4");
        assert_asks(text, "line 1", &[("--columns header=1", "A-B 4")]);
    }
    assert_asks(
        "P,Q,3\nfrom,to,km\nA,B,1",
        "above the header",
        &[("--columns header=2", "A-B 1")],
    );
}

#[test]
fn a_column_that_may_change_the_answer() {
    let skip = |number, roads| [(number, roads)];
    for (text, cause, ways) in [
        (
            "from,to,km,miles\nA,B,8,5",
            "Both \"km\" and \"miles\"",
            &[("--columns length=3", "A-B 8"), ("--columns length=4", "A-B 5")]
                [..],
        ),
        (
            "from,to,km,direction\nA,B,1,forward\nB,C,2,both",
            "which way a road runs",
            &[
                ("--columns oneway=4", "A>B 1, B-C 2"),
                ("--columns skip=4", "A-B 1, B-C 2"),
            ],
        ),
        (
            "Source,Target,Type,Weight\nB,A,Directed,1",
            "\"Type\"",
            &[("--columns oneway=3", "B>A 1"), ("--columns skip=3", "B-A 1")],
        ),
        (
            "A,B,3,one-way",
            "Column 4",
            &[("--columns oneway=4", "A>B 3"), ("--columns skip=4", "A-B 3")],
        ),
        (
            "from,to,distance,reverse_cost\nA,B,1,9",
            "\"reverse_cost\"",
            &[
                ("--columns back=4", "A>B 1, B>A 9"),
                ("--columns skip=4", "A-B 1"),
            ],
        ),
        (
            "from,to,length\nA,B,1,5",
            "the rest of the cell before",
            &[("--columns length=4", "A-B 5"), ("--columns skip=4", "A-B 1")],
        ),
        (
            "from,to,km,Notes\nA,B,2,1",
            "the rest of the cell before",
            &[("--columns length=4", "A-B 1"), ("--columns skip=4", "A-B 2")],
        ),
        (
            "name,x,y,z\nA,0,0,0\nB,3,4,12",
            "may be a height",
            &skip("--columns skip=4", "A-B 5"),
        ),
        (
            "from,to,length\nA,B,3\nB,C,4,shut",
            "closed",
            &skip("--columns skip=4", "B-C 4"),
        ),
        (
            "from,to,km,unit\nA,B,1,navy\nB,C,2,army",
            "same unit",
            &skip("--columns unit=none", "A-B 1, B-C 2"),
        ),
        (
            "from,to,km,oneway\nA,B,1,maybe",
            "yes or no",
            &skip("--columns skip=4", "A-B 1"),
        ),
        (
            "p,q,r,km\nA,B,C,1",
            "which columns hold the towns",
            &skip("--columns from=1,to=2", "A-B 1"),
        ),
    ] {
        assert_asks(text, cause, ways);
    }
}

#[test]
fn rows_that_could_be_of_another_kind() {
    assert_asks(
        "X,Y,name\n10.75,59.25,A\n10.75,60.25,B",
        "flat sheet, or on the globe",
        &[("--format places", "A-B 1"), ("--format degrees", DEGREE)],
    );
    assert_asks(
        "1,50,50\n2,53,54",
        "roads, or towns",
        &[
            ("--format roads", "1-50 50, 2-53 54"),
            ("--format places", "1-2 5"),
            ("--format degrees", "1-2 433."),
        ],
    );
    assert_asks(
        "-,1,2\n1,-,5\n2,5,-",
        "names, or distances",
        &[
            ("--columns name=1", "1-2 5"),
            ("--columns name=none", "1-2 1, 1-3 2, 2-3 5"),
        ],
    );
    for (text, advice, roads) in [
        ("Hello there", "--format roads", "Hello-there 1"),
        ("0,0\n3,4", "--format places", "1-2 5"),
        ("1,2\n2,3", "--format roads", "1-2 1, 2-3 1"),
        ("1 1 1\n2 4 5\n3 2 1", "--format roads", "2-4 5"),
        ("Ort,Nord,Ost\nA,0,0\nB,1,0", "--format degrees", DEGREE),
        ("A,60.01,-10.5\nB,61.01,-10.5", "--format degrees", DEGREE),
        ("A,1,2\nB,3,4\nA,B,5", "--format roads", "A-1 2, B-3 4, A-B 5"),
    ] {
        assert_has(&outcome(text, ""), advice);
        assert_has(&outcome(text, advice), roads);
    }
}

#[test]
fn one_answer_leads_to_the_next_question() {
    let text = "from;to;km\nAsh;Bay;1,500\nBAY;Ash;2";
    let (mut flags, mut rounds) = (String::new(), 0);
    while let Some((_, rest)) = outcome(text, &flags).split_once(", use ") {
        flags += rest.split(". ").next().unwrap();
        rounds += 1;
    }
    assert_eq!(
        (outcome(text, &flags), rounds),
        ("Ash>Bay 1500, Bay>Ash 2".to_owned(), 3)
    );
}
