//! The games for two, the atlas and the chain.

use super::Page;
use crate::support::assert_has;
use perfect_play::games::juniper::{Opening, Rules, solve};
use perfect_play::games::{Player, euclid};

/// Presses buttons of this kind at random, until someone has won.
fn play_out(page: &mut Page, kind: &str, random: &mut fastrand::Rng) {
    while !page.status().contains(" win") {
        let (verb, value) = random.choice(page.buttons(kind)).unwrap();
        // Two marked numbers need not make a move in Euclid's game.
        page.send(&verb, &[("value", &value)]);
    }
}

fn juniper(board: u32, opening: Opening) -> Page {
    let (mut page, board) = (Page::open("juniper"), board.to_string());
    page.submit("new", &[("board", &board), ("opening", &opening.to_string())]);
    page
}

#[test]
fn the_computer_wins_every_won_game_of_juniper_green() {
    let mut random = fastrand::Rng::with_seed(2);
    for size in (1..=130).chain([500, 999, 1000]) {
        for &opening in Opening::ALL {
            let rules = Rules::standard().with_opening(opening);
            let start = rules.board(size).unwrap().start();
            let mut page = juniper(size, opening);
            if solve(&start).unwrap().winner() == Player::First {
                page.press("yield", "");
            }
            play_out(&mut page, "class=\"legal\"", &mut random);
            assert_has(page.status(), "The computer wins. No move threw");
        }
    }
}

#[test]
fn following_the_hints_beats_the_computer() {
    for (widget, rows) in [("juniper", ""), ("nim", "3 4 5"), ("nim", "1 1")] {
        let mut page = Page::open(widget);
        let fields = [("board", "100"), ("opening", "even"), ("rows", rows)];
        page.submit("new", &fields);
        while !page.status().contains(" win") {
            let hints = [(); 3].map(|()| page.press("hint", "").to_owned());
            assert!(!hints[0].contains(|letter: char| letter.is_ascii_digit()));
            assert!(!hints[1].starts_with("Take"));
            let advice = hints[2].split('.').next().unwrap();
            let value = match advice.split(' ').collect::<Vec<_>>()[..] {
                ["Take", number] => number.to_owned(),
                ["Take", take, "from", "row", row] => format!("{row} {take}"),
                _ => panic!("{advice}"),
            };
            page.press("take", &value);
        }
        assert_has(page.status(), "You win!");
    }
}

#[test]
fn the_review_names_the_move_that_threw_the_game_away() {
    let mut page = Page::open("juniper");
    page.press("take", "22");
    page.press("undo", "");
    assert_eq!(page.shown, Page::open("juniper").shown);
    page.press("take", "20");
    play_out(&mut page, "class=\"legal\"", &mut fastrand::Rng::with_seed(3));
    assert_has(page.status(), "Move 1 threw the game away. You took 20.");
    let review =
        super::between(page.html(), "class=\"note\"", "class=\"settings")[0];
    assert!(!review.contains("22") && !review.contains("26"));
    assert_has(page.press("hint", ""), "Perfect play took 22 and won.");
    page.press("retry", "");
    assert_eq!(page.shown, Page::open("juniper").shown);
}

#[test]
fn a_setting_takes_effect_and_ends_the_game_only_if_it_must() {
    let mut page = Page::start("juniper?moves=20,2");
    assert_has(
        page.submit("set", &[("rival", "friend")]),
        "first player's move",
    );
    page.submit("set", &[("legal", "unmarked"), ("board", "40")]);
    assert!(page.buttons("legal").is_empty());
    page.refuses("take", &[("value", "9")], "not a factor or a multiple of 2");
    page.press("take", "4");
    assert_has(
        page.submit("set", &[("rival", "computer")]),
        "It is your move.",
    );
    assert_eq!(page.state()["moves"], serde_json::json!([20, 2, 4]));
    page.submit("set", &[("board", "1000")]);
    assert_eq!(page.buttons(", free").len(), 1000);
    page.refuses("set", &[("rival", "cat")], "computer, beginner or friend");
    page.refuses("set", &[("board", "10.5")], "10.5 is not a whole number");
}

#[test]
fn the_beginner_loses_won_games_but_takes_a_gift() {
    let mut random = fastrand::Rng::with_seed(6);
    for (game, keys) in
        [("juniper?moves=20,4", "class=\"legal"), ("nim?", "class=\"match")]
    {
        let mut wins = 0;
        for _ in 0..60 {
            let mut page = Page::start(&format!("{game}&rival=beginner"));
            while !page.status().contains(" win") {
                let (verb, value) = random.choice(page.buttons(keys)).unwrap();
                let seed = random.u32(..).to_string();
                page.submit(&verb, &[("value", &value), ("seed", &seed)]);
            }
            wins += u32::from(page.status().contains("You win!"));
        }
        assert!((1..60).contains(&wins), "{game}: {wins}");
    }
    for seed in 0..20 {
        let mut page = Page::start("juniper?moves=20,2&rival=beginner");
        let gift = [("value", "1"), ("seed", &seed.to_string())];
        assert_has(page.submit("take", &gift), "The computer wins.");
    }
}

#[test]
fn in_euclids_game_a_picked_number_spoils_neither_undo_nor_the_result() {
    let mut page = Page::start("euclid?a=20&b=4");
    page.press("pick", "20");
    let after_a_turn = page.press("pick", "4").to_owned();
    page.press("pick", "20");
    assert_eq!(page.press("undo", ""), after_a_turn);
    play_out(&mut page, "\"pick\"", &mut fastrand::Rng::with_seed(1));
    let result = page.shown.clone();
    page.press("pick", "20");
    assert_eq!(page.shown, result);
}

#[test]
fn two_friends_take_turns_and_undo_one_move_at_a_time() {
    let mut page = Page::open("juniper");
    let game = [("board", "10"), ("opening", "any"), ("rival", "friend")];
    page.submit("new", &game);
    assert_has(page.press("take", "7"), "It is the second player's move.");
    let legal = page.buttons("class=\"legal\"");
    assert_eq!(legal, [("take".to_owned(), "1".to_owned())]);
    assert_has(page.press("take", "1"), "The second player took 1.");
    assert_has(page.press("undo", ""), "The first player took 7.");
}

#[test]
fn a_bad_move_or_setting_is_refused_with_its_cause() {
    let mut page = Page::open("juniper");
    page.refuses("take", &[("value", "7")], "even");
    page.refuses("take", &[("value", "41")], "from 1 to 40");
    page.refuses("new", &[("board", "1001")], "from 1 to 1000");
    page.refuses("new", &[("board", "")], "The board is missing");
    page.refuses("new", &[("board", "forty")], "forty");
    let mut page = Page::open("nim");
    page.refuses("new", &[("rows", "1 64")], "from 0 to 63");
    page.refuses("new", &[("rows", &"1 ".repeat(13))], "from 1 to 12");
    Page::open("euclid").refuses("new", &[("a", "0"), ("b", "5")], "1 to 100");
    Page::open("boards").refuses("set", &[("board", "1000001")], "1,000,000");
}

#[test]
fn the_computer_wins_every_won_game_of_nim_under_both_rules() {
    let mut random = fastrand::Rng::with_seed(4);
    for game in 0..200 {
        let rows = [(); 4].map(|()| random.u64(1..=1 + game % 7));
        let is_misere = random.bool();
        let mut page = Page::open("nim");
        let text = rows.map(|size| size.to_string()).join(", ");
        let last = if is_misere { "loses" } else { "wins" };
        page.submit("new", &[("rows", &text), ("last", last)]);
        let is_balanced = rows.iter().fold(0, |sum, row| sum ^ row) == 0;
        if is_balanced == (is_misere && rows == [1; 4]) {
            page.press("yield", "");
        }
        play_out(&mut page, "class=\"match\"", &mut random);
        assert_has(page.status(), "The computer wins.");
    }
}

#[test]
fn the_binary_columns_are_shown_on_request() {
    let mut page = Page::open("nim");
    assert!(!page.html().contains("<svg"));
    page.press("binary", "");
    assert_has(page.html(), "<svg");
}

#[test]
fn euclids_game_goes_to_the_side_that_the_count_names() {
    let mut random = fastrand::Rng::with_seed(5);
    for seed in 0..20 {
        let mut page = Page::open("euclid");
        page.submit("random", &[("seed", &seed.to_string())]);
        let pair = page.buttons("class=\"dark\"");
        let [a, b] = [0, 1].map(|i| pair[i].1.parse().unwrap());
        if euclid::solve(a, b).unwrap().winner() == Player::First {
            page.press("yield", "");
        }
        play_out(&mut page, "\"pick\"", &mut random);
        assert_has(page.status(), "The computer wins.");
    }
}

#[test]
fn a_typed_board_gets_its_winner_and_all_its_openings() {
    let mut page = Page::open("boards");
    let board = |size| [("board", size), ("opening", "even")];
    assert_has(page.submit("set", &board("40")), "22 or 26");
    assert_has(page.submit("set", &board("118")), "second player wins");
    assert_has(page.submit("set", &board("100,000")), "8431");
    let listed = |page: &Page| {
        let list = super::between(page.html(), "class=\"all\">", "<")[0];
        list.split(", ").map(str::to_owned).collect::<Vec<_>>()
    };
    let first = listed(&page);
    let turn = |page: &mut Page, index: usize| {
        let (verb, value) = page.buttons("\"list\"").remove(index);
        page.press(&verb, &value);
        listed(page)
    };
    let second = turn(&mut page, 1);
    assert_eq!(first.len() + second.len(), 8431);
    assert!(!first.contains(&second[0]));
    assert_eq!(turn(&mut page, 0), first);
    // One shade would say nothing.
    assert!(
        ["shade-1", "shade-2", "shade-3"]
            .iter()
            .all(|ink| page.html().contains(ink))
    );
}

#[test]
fn a_board_picked_from_the_atlas_can_be_played() {
    let mut page = Page::open("atlas");
    assert_eq!(page.buttons("second player").last().unwrap().1, "118");
    page.press("larger", "");
    assert_has(page.press("pick", "121"), "The board of 121.");
    assert_has(page.press("take", "120"), "You took 120. The computer took");
    assert_has(page.press("close", ""), "from 121 to 240");
}

#[test]
fn a_chain_grows_at_either_end_and_is_compared_with_the_best() {
    let mut page = Page::open("chain");
    page.submit("new", &[("board", "6")]);
    for number in ["2", "6", "3"] {
        page.press("take", number);
    }
    page.refuses("take", &[("value", "4")], "4");
    assert_has(page.press("compare", ""), "possible has 6. You are 3 short.");
    page.press("turn", "");
    for number in ["4", "1", "5"] {
        page.press("take", number);
    }
    assert_has(page.press("compare", ""), "You have matched it!");
}

#[test]
fn a_chain_that_is_not_proved_has_a_ceiling_and_a_longer_search() {
    let mut page = Page::start("chain?board=1000");
    assert_has(page.press("compare", ""), "None has more than 666, and");
    assert_has(page.html(), "Search for longer");
    assert_has(page.press("persist", ""), "The longest possible has 666.");
    assert!(!page.html().contains("Search for longer"));
    page.press("take", "2");
    assert_has(page.press("compare", ""), "has 666. You are 665 short.");
    page.submit("new", &[("board", "40")]);
    assert_eq!(page.press("compare", ""), "The longest possible has 32.");
}

#[test]
fn whoever_was_chosen_to_start_starts_every_new_game() {
    let has_begun = |page: &Page| page.status().starts_with("The computer");
    for (game, setting) in [
        ("juniper", ("board", "50")),
        ("nim", ("rows", "3 4")),
        ("euclid", ("a", "50")),
    ] {
        let mut page = Page::open(game);
        page.press("yield", "");
        let mut page = Page::follow(game, &page.link());
        page.press("new", "");
        assert!(has_begun(&page), "{game}");
        page.submit("set", &[setting]);
        assert!(has_begun(&page), "{game}");
        page.submit("new", &[("rival", "friend")]);
        page.submit("set", &[("rival", "beginner")]);
        assert!(has_begun(&page), "{game}");
        assert_eq!(page.press("lead", ""), "It is your move. ");
        assert_eq!(page.press("new", ""), "It is your move. ");
    }
    // To join a game as its second player is not to choose who starts.
    let mut page = Page::start("juniper?moves=20");
    assert_eq!(page.press("new", ""), "It is your move. ");

    let mut older = super::links::kept_links().map(|(link, _)| link);
    let link = older.find(|link| link.contains(".euclid.")).unwrap();
    let mut page = Page::follow("euclid", link);
    assert_has(page.press("new", ""), "The computer marked 40 − 12");
}

#[test]
fn a_new_rival_begins_a_new_game_once_the_last_is_over() {
    for (from, to) in [
        ("friend", "computer"),
        ("beginner", "computer"),
        ("computer", "friend"),
    ] {
        let game =
            |rival| Page::start(&format!("nim?rows=2&last=wins&rival={rival}"));
        let mut page = game(from);
        let result = page.press("take", "1 2").to_owned();
        assert!(result.contains(" win") && !result.contains("computer wins"));
        assert_eq!(page.submit("set", &[("rival", from)]), result);
        page.submit("set", &[("rival", to)]);
        assert_eq!(page.shown, game(to).shown);
    }
}

#[test]
fn one_undo_too_many_changes_nothing() {
    let mut page = Page::start("juniper?moves=20");
    let start = page.shown.clone();
    page.press("take", "2");
    page.press("undo", "");
    page.press("undo", "");
    assert_eq!(page.shown, start);
}

/// An action of a board's own must not have the name of one of the frame's.
#[test]
fn in_every_game_a_button_of_the_board_does_something() {
    let mut games = 0;
    for widget in perfect_play::web::widget_names() {
        let buttons = Page::open(widget).buttons(" value=");
        if Page::open(widget).state()["computer"].is_null() {
            continue;
        }
        for action in buttons.chunk_by(|a, b| a.0 == b.0) {
            let changes = |(action, value): &(String, String)| {
                let mut page = Page::open(widget);
                let before = page.state();
                page.send(action, &[("value", value)]);
                page.state() != before
            };
            assert!(action.iter().any(changes), "{widget}: {}", action[0].0);
        }
        games += 1;
    }
    assert!(games >= 3);
}
