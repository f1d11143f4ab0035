//! A chapter as the Markdown of its page: each cell with its output, each
//! formula as MathML, and a link to the notebook.

use super::cell::{self, check_caption, output};
use super::placeholders::Placeholders;
use crate::cells::Outcome;
use crate::chapter::{Cell, Chapter, Formula, Part};
use anyhow::{Result, anyhow, bail};
use html_escape::encode_double_quoted_attribute;
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use serde_json::json;

pub fn render(
    chapter: &Chapter,
    outcomes: &[Outcome],
    has_games: bool,
    placeholders: &mut Placeholders,
) -> Result<String> {
    let mut formulas = Vec::new();
    for formula in &chapter.formulas {
        let words = if formula.tex.contains('\\') { "" } else { &formula.tex };
        let (mut span, mut html) =
            (formula.span.clone(), mathml(formula, chapter)?);
        // A browser would let the comma after a formula start the next line.
        let rest = &chapter.source[span.end..];
        if !formula.is_display && rest.starts_with([',', '.', ';', ':', '?']) {
            html =
                format!("<span class=\"unbroken\">{html}{}</span>", &rest[..1]);
            span.end += 1;
        }
        formulas.push((span, placeholders.insert(html, words)));
    }
    let (mut outcomes, mut figures) = (outcomes.iter(), 0);
    let how = format!(
        "Run it from {}, with <code>perfect-play lab</code>.",
        download(
            "notebooks",
            &chapter.notebook_name().unwrap_or_default(),
            "the notebook"
        )
    );
    let how =
        format!("<p class=\"how\">{}</p>\n", placeholders.insert(how, ""));
    let mut page = String::new();
    for part in &chapter.parts {
        match part {
            Part::Prose(prose) => page += &chapter.edited(prose, &formulas),
            Part::Cell(cell) => {
                let output =
                    output(outcomes.next().expect("one for each cell"));
                check_caption(cell, &output)?;
                let caption = cell.caption.as_ref().map(|caption| {
                    figures += 1;
                    let label = (chapter.number.as_ref())
                        .map(|n| format!("**Figure {n}.{figures}** "));
                    label.unwrap_or_default()
                        + &chapter.edited(caption, &formulas)
                });
                page +=
                    &cell::render(cell, output, caption, &how, placeholders);
            }
        }
    }
    if chapter.cells().next().is_some() {
        page += &format!(
            "\n\n<div>{}</div>\n",
            placeholders.insert(sources(chapter), "")
        );
    }
    if has_games && chapter.cells().any(|cell| cell.widget.is_some()) {
        let script = "<script defer src=\"play/start.js\"></script>";
        page += &format!(
            "\n\n<div>{}</div>\n",
            placeholders.insert(script.into(), "")
        );
    }
    Ok(with_notebook_link(page, chapter, placeholders))
}

fn mathml(formula: &Formula, chapter: &Chapter) -> Result<String> {
    let converter = LatexToMathML::new(MathCoreConfig::default());
    let converter = converter.map_err(|_| anyhow!("Bad TeX macros"))?;
    let display = if formula.is_display {
        MathDisplay::Block
    } else {
        MathDisplay::Inline
    };
    match converter.convert_with_local_state(&formula.tex, display) {
        Ok(converted) => Ok(converted.mathml),
        Err(error) => bail!(
            "{}: The formula ${}$ cannot be set: {}",
            chapter.place(formula.span.start),
            formula.tex,
            error.error_message()
        ),
    }
}

/// What `serve` needs to give the cells their editors. Markdown would not hand
/// a listing back exactly, and a hidden cell has none.
fn sources(chapter: &Chapter) -> String {
    let source = |cell: &Cell| {
        json!({
            "code": cell.code(),
            "aside": cell.fails_with.is_some(),
            "exercise": cell.is_exercise,
        })
    };
    let cells: Vec<_> = chapter.cells().map(source).collect();
    let data = json!({"chapter": chapter.name, "cells": cells}).to_string();
    let data = data.replace('<', "\\u003c");
    format!("<script type=\"application/json\" class=\"cells\">{data}</script>")
}

fn download(folder: &str, notebook: &str, label: &str) -> String {
    let name = encode_double_quoted_attribute(notebook);
    format!("<a href=\"{folder}/{name}\" download>{label}</a>")
}

/// Puts the link under the chapter's title, or at the top if it has none.
fn with_notebook_link(
    page: String,
    chapter: &Chapter,
    placeholders: &mut Placeholders,
) -> String {
    let Some(name) = chapter.notebook_name() else { return page };
    let link = format!(
        "{}, or {}",
        download("notebooks", &name, "Download as a Jupyter notebook"),
        download("handouts", &name, "without outputs or solutions"),
    );
    let link =
        format!("<p class=\"notebook\">{}</p>", placeholders.insert(link, ""));
    match page.trim_start().split_once('\n') {
        Some((title, rest)) if title.starts_with("# ") => {
            format!("{title}\n\n{link}\n\n{rest}")
        }
        _ => format!("{link}\n\n{page}"),
    }
}
