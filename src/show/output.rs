//! What a cell shows, and its three renderings.
//!
//! JupyterLab strips inline SVG and style sheets from a notebook that is
//! not yet trusted, but keeps an `<img>` and inline styles. A page can do
//! better: only inline SVG follows its theme. So each has its own HTML.

use super::Table;
use super::formula::Formula;
use crate::figures::Figure;
use crate::words::quantity;
use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::{encode_double_quoted_attribute, encode_text};

/// A longer text loses its middle.
const MAX_TEXT_LENGTH: usize = 4000;
/// A longer value is not put in a fold, but left for the reader to print.
const MAX_FOLDED_LENGTH: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
enum Block {
    Text(String),
    /// Bare values with commas between, which need brackets inside a list.
    List(String),
    Refusal(String),
    Table(Table),
    Figure(Figure),
    /// A formula, and the same in plain text unless that is said elsewhere.
    Formula(Formula, String),
    /// The whole of a value that was shortened above.
    Full(String),
}

/// Some text, formulas, tables and figures, one under another.
///
/// All text is escaped when it is rendered, so it can only ever be text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Output {
    blocks: Vec<Block>,
}

impl Output {
    /// A sentence, or a bare value. Past 4,000 characters it is shortened.
    pub fn text(text: impl Into<String>) -> Self {
        Self {
            blocks: vec![Block::Text(shorten(text.into(), MAX_TEXT_LENGTH))],
        }
    }

    /// A sentence that says why there is no answer.
    pub fn refusal(text: impl Into<String>) -> Self {
        let text = shorten(text.into(), MAX_TEXT_LENGTH);
        Self { blocks: vec![Block::Refusal(text)] }
    }

    /// This output, with `next` under it.
    #[must_use]
    pub fn then(mut self, next: Output) -> Self {
        self.blocks.extend(next.blocks);
        self
    }

    /// Whether there is nothing to see.
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    pub(super) fn list(items: String) -> Self {
        Self { blocks: vec![Block::List(shorten(items, MAX_TEXT_LENGTH))] }
    }

    pub(super) fn formula(formula: Formula, text: String) -> Self {
        Self { blocks: vec![Block::Formula(formula, text)] }
    }

    /// This output, with the value that it shortens folded away under it.
    pub(super) fn in_full(mut self, value: String) -> Self {
        self.blocks.push(Block::Full(value));
        self
    }

    /// The same, unless this output has shown the value whole.
    pub(super) fn in_full_unless(
        self,
        is_whole: bool,
        value: &impl ToString,
    ) -> Self {
        if is_whole { self } else { self.in_full(value.to_string()) }
    }

    /// How this reads as an item in a list, unless it is more than a value.
    pub(super) fn as_item(&self) -> Option<String> {
        match &self.blocks[..] {
            [Block::Text(text) | Block::Formula(_, text), rest @ ..]
                if !text.ends_with('.')
                    && rest.iter().all(|b| matches!(b, Block::Full(_))) =>
            {
                Some(text.clone())
            }
            [Block::List(items)] => Some(format!("[{items}]")),
            _ => None,
        }
    }

    /// As plain text. A figure gives its description.
    pub fn to_text(&self) -> String {
        let render = |block: &Block| match block {
            Block::Full(_) => None,
            Block::Formula(_, text) => (!text.is_empty()).then(|| text.clone()),
            Block::Text(text) | Block::List(text) | Block::Refusal(text) => {
                Some(text.clone())
            }
            Block::Table(table) => Some(table.to_text()),
            Block::Figure(figure) => Some(figure.description().to_owned()),
        };
        self.blocks.iter().filter_map(render).collect::<Vec<_>>().join("\n")
    }

    /// As HTML for a page that has the book's style sheet.
    pub fn to_page_html(&self) -> String {
        let render = |block: &Block| match block {
            Block::Text(text) | Block::List(text) => {
                paragraph("class=\"value\"", text)
            }
            Block::Refusal(text) => {
                with_code(&paragraph("class=\"refusal\"", text))
            }
            Block::Table(table) => format!(
                "<div class=\"table-wrapper\" tabindex=\"0\">{}</div>",
                table.to_html()
            ),
            Block::Figure(figure) => figure.to_inline_html(),
            Block::Formula(formula, _) => format!(
                "<div class=\"formula\" tabindex=\"0\">\
                 <math displaystyle=\"true\">{}</math></div>",
                formula.mathml
            ),
            Block::Full(value) => fold("class=\"full\"", value),
        };
        self.blocks.iter().map(render).collect()
    }

    /// As HTML that needs no style sheet, and survives in a notebook that
    /// has not been trusted.
    pub fn to_notebook_html(&self) -> String {
        let render = |block: &Block| match block {
            Block::Text(text) | Block::List(text) => {
                paragraph("style=\"margin:4px 0\"", text)
            }
            Block::Refusal(text) => paragraph(
                "style=\"margin:4px 0;padding-left:8px;\
                 border-left:3px solid #a8508a\"",
                text,
            ),
            Block::Table(table) => table.to_html(),
            Block::Figure(figure) => format!(
                "<div><img alt=\"{}\" \
                 src=\"data:image/svg+xml;base64,{}\"></div>",
                encode_double_quoted_attribute(figure.description()),
                BASE64_STANDARD.encode(figure.to_svg()),
            ),
            Block::Formula(formula, _) => {
                format!("<div>$\\displaystyle {}$</div>", formula.tex)
            }
            Block::Full(value) => fold("style=\"word-break:break-all\"", value),
        };
        let is_formula = |block: &Block| matches!(block, Block::Formula(..));
        let set = |run: &[Block]| {
            let html: String = run.iter().map(render).collect();
            if is_formula(&run[0]) {
                return html;
            }
            // The class keeps MathJax from reading "$5 or $6" as a formula.
            format!("<div class=\"tex2jax_ignore mathjax_ignore\">{html}</div>")
        };
        let runs = self.blocks.chunk_by(|a, b| is_formula(a) == is_formula(b));
        runs.map(set).collect()
    }
}

impl From<Table> for Output {
    fn from(table: Table) -> Self {
        Self { blocks: vec![Block::Table(table)] }
    }
}

impl From<Figure> for Output {
    fn from(figure: Figure) -> Self {
        Self { blocks: vec![Block::Figure(figure)] }
    }
}

fn paragraph(attribute: &str, text: &str) -> String {
    format!("<p {attribute}>{}</p>", encode_text(text).replace('\n', "<br>"))
}

fn fold(attribute: &str, value: &str) -> String {
    let inside = match value.len() {
        ..=MAX_FOLDED_LENGTH => paragraph("", value),
        length => format!(
            "<p>It runs to {} characters. In a cell, print it with \
             <code>println!</code>.</p>",
            quantity(length)
        ),
    };
    format!("<details {attribute}><summary>In full</summary>{inside}</details>")
}

/// Sets `names` as code, in HTML whose text is already escaped.
fn with_code(html: &str) -> String {
    let pieces: Vec<_> = html.split('`').collect();
    if pieces.len() % 2 == 0 {
        return html.to_owned();
    }
    let set = |pair: &[&str]| match pair {
        [text, name] => format!("{text}<code>{name}</code>"),
        _ => pair.concat(),
    };
    pieces.chunks(2).map(set).collect()
}

/// `text`, without its middle if it has more than `longest` characters.
pub(super) fn shorten(text: String, longest: usize) -> String {
    let length = text.chars().count();
    if length <= longest {
        return text;
    }
    let head = text.chars().take(longest / 2);
    let tail = text.chars().skip(length - longest / 2);
    head.chain(" … ".chars()).chain(tail).collect()
}
