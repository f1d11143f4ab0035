//! The pages in real browsers.

use crate::support::books::{SmallBook, cells};
use crate::support::python::{axe, browser_script, firefox_script};
use crate::support::{ROOT, contents, fresh, run, site};

#[test]
#[ignore = "needs Chromium"]
fn pages_read_well_under_a_sub_path_at_every_width_and_theme() {
    run(browser_script("pages.py").arg(site())).succeeds();
}

/// Browsers differ by a few pixels, so only the names are compared.
#[test]
#[ignore = "needs Chromium"]
fn each_chapters_picture_can_be_taken_again() {
    let kept = std::path::Path::new(ROOT).join("book/previews");
    let is_updating = std::env::var_os("UPDATE_EXPECT").is_some();
    let taken = if is_updating { kept.clone() } else { fresh("previews") };
    run(browser_script("previews.py").arg(site()).arg(&taken)).succeeds();
    assert!(contents(&taken).keys().eq(contents(&kept).keys()));
}

#[test]
#[ignore = "needs Firefox"]
fn each_first_screen_reads_well_in_firefox_and_a_prime_can_be_seen() {
    run(firefox_script("firefox.py").arg(site())).succeeds();
}

#[test]
#[ignore = "needs Chromium"]
fn no_label_touches_another_at_any_size_of_board() {
    run(browser_script("gallery.py").arg(crate::figures::gallery_dir()))
        .succeeds();
}

#[test]
#[ignore = "needs Chromium"]
fn an_open_page_reloads_itself_and_shows_errors() {
    let book = SmallBook::new(&cells(&["6 * 7"]));
    let server = crate::serve::serve(&book);
    let mut script = browser_script("live.py");
    run(script.arg(&server.address).arg(book.root.join("book/one.md")))
        .succeeds();
}

#[test]
#[ignore = "needs Chromium"]
fn cells_are_edited_run_stopped_and_kept_in_the_page() {
    let book = SmallBook::new(&cells(&["let n = 6;", "n * 7", "n + 1"]));
    let server = crate::serve::serve(&book);
    let mut script = browser_script("editing.py");
    script.arg(&server.address).arg(book.root.join("book/one.md"));
    run(&mut script).succeeds();
}

#[test]
#[ignore = "needs Chromium"]
fn each_file_or_link_shows_its_own_work_and_leaves_the_readers_alone() {
    let book = SmallBook::with_an_exercise();
    let server = crate::serve::serve(&book);
    run(browser_script("opening.py").arg(&server.address)).succeeds();
}

#[test]
#[ignore = "needs Chromium"]
fn the_real_book_runs_in_the_page_and_its_editors_pass_axe() {
    let server = crate::serve::serve_the_book();
    run(browser_script("editors.py").arg(&server.address).arg(axe()))
        .succeeds();
}
