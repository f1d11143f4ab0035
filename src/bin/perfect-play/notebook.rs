//! A chapter as a Jupyter notebook, with the outputs of the book's build.

use crate::cells::{Outcome, Runner};
use crate::chapter::{Cell, Chapter, Link, Listing, Part};
use crate::files;
use crate::lab::{KERNEL_NAME, KERNEL_TITLE};
use crate::project::Project;
use anyhow::Result;
use serde_json::{Value, json};

/// `notebooks`: brings notebooks/ into step with the chapters.
pub fn regenerate(project: &Project) -> Result<()> {
    let dir = project.root.join("notebooks");
    let notebooks = generate(project, |_| true)?;
    for (name, text) in &notebooks {
        if files::write(&dir.join(name), text)? {
            eprintln!("Wrote notebooks/{name}");
        }
    }
    for path in files::sources(&dir) {
        if !notebooks.iter().any(|(name, _)| path.ends_with(name)) {
            eprintln!(
                "No chapter makes {}. It was left alone.",
                path.display()
            );
        }
    }
    Ok(())
}

/// The name and text of each notebook whose name is `wanted`.
pub fn generate(
    project: &Project,
    wanted: impl Fn(&str) -> bool,
) -> Result<Vec<(String, String)>> {
    let book = project.load()?;
    let chapters = Chapter::all(&book)?;
    let mut runner = Runner::new(project)?;
    let mut notebooks = Vec::new();
    for chapter in &chapters {
        if let Some(name) = chapter.notebook_name().filter(|name| wanted(name))
        {
            notebooks.push((
                name,
                render(chapter, &runner.run(chapter)?, &chapters)?,
            ));
        }
    }
    Ok(notebooks)
}

/// The notebook's file, laid out as Jupyter saves it.
pub fn render(
    chapter: &Chapter,
    outcomes: &[Outcome],
    book: &[Chapter],
) -> Result<String> {
    let links: Vec<_> = (chapter.links.iter())
        .map(|link| (link.span.clone(), portable(link, chapter, book)))
        .collect();
    let markdown = |text: String| {
        let source = lines(text.trim());
        json!({"cell_type": "markdown", "metadata": {}, "source": source})
    };
    let mut outcomes = (1..).zip(outcomes);
    let mut cells = Vec::new();
    for part in &chapter.parts {
        match part {
            Part::Prose(prose) => {
                cells.push(markdown(chapter.edited(prose, &links)))
            }
            Part::Cell(cell) => {
                let (count, outcome) =
                    outcomes.next().expect("one for each cell");
                cells.push(code(cell, outcome, count));
                cells.extend(cell.caption.iter().map(|caption| {
                    markdown(format!("> {}", chapter.edited(caption, &links)))
                }));
            }
        }
    }
    for (index, cell) in cells.iter_mut().enumerate() {
        cell["id"] = json!(format!("cell-{index}"));
    }
    let mut notebook = json!({
        "cells": cells,
        "metadata": {
            "kernelspec": {
                "display_name": KERNEL_TITLE,
                "language": "rust",
                "name": KERNEL_NAME,
            },
            "language_info": {
                "codemirror_mode": "rust",
                "file_extension": ".rs",
                "mimetype": "text/rust",
                "name": "Rust",
            },
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    });
    notebook.sort_all_objects();
    let mut bytes = Vec::new();
    let style = serde_json::ser::PrettyFormatter::with_indent(b" ");
    let mut writer = serde_json::Serializer::with_formatter(&mut bytes, style);
    serde::Serialize::serialize(&notebook, &mut writer)?;
    Ok(String::from_utf8(bytes)? + "\n")
}

/// A notebook may be saved anywhere, alone. So only a link to the web stays
/// a link, and one to another chapter names that chapter's notebook.
fn portable(link: &Link, chapter: &Chapter, book: &[Chapter]) -> String {
    let label = &chapter.source[link.label.clone()];
    if link.target.contains("://") {
        return format!("[{label}](<{}>)", link.target);
    }
    let page =
        link.target.split('#').next().and_then(|p| p.strip_suffix(".md"));
    let target = book.iter().find(|other| Some(&*other.name) == page);
    match target.and_then(Chapter::notebook_name) {
        Some(notebook) => format!("{label} (in `{notebook}`)"),
        None => label.to_owned(),
    }
}

fn code(cell: &Cell, outcome: &Outcome, count: usize) -> Value {
    let mut metadata = json!({});
    let mut outputs = Vec::new();
    if cell.listing != Listing::Shown {
        metadata["jupyter"] = json!({"source_hidden": true});
    }
    if !outcome.printed.is_empty() {
        let text = lines(&outcome.printed);
        outputs.push(
            json!({"output_type": "stream", "name": "stdout", "text": text}),
        );
    }
    if let Some(value) = &outcome.value {
        let mut data = json!({"text/plain": lines(&value.text)});
        if let Some(html) = &value.notebook_html {
            data["text/html"] = lines(html);
        }
        outputs.push(json!({
            "output_type": "execute_result",
            "execution_count": count,
            "data": data,
            "metadata": {},
        }));
    }
    // The rest of a report changes from one compiler to the next, and would
    // put the committed notebooks out of step.
    if let Some(complaint) = &outcome.complaint {
        metadata["tags"] = json!(["raises-exception"]);
        outputs.push(json!({
            "output_type": "error",
            "ename": "Error",
            "evalue": complaint.headline,
            "traceback": [complaint.headline],
        }));
    }
    json!({
        "cell_type": "code",
        "execution_count": count,
        "metadata": metadata,
        "outputs": outputs,
        "source": lines(&cell.code()),
    })
}

fn lines(text: &str) -> Value {
    text.split_inclusive('\n').collect()
}
