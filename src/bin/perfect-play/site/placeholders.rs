//! Finished HTML that goes into the pages after mdBook has written them.
//!
//! Outputs and formulas never pass through Markdown, where a blank line or
//! an asterisk would change them, and a figure's labels stay out of the
//! search index.

const OPEN: &str = "<ins data-placeholder=\"";
const CLOSE: &str = "</ins>";

#[derive(Default)]
pub struct Placeholders(Vec<String>);

impl Placeholders {
    /// A placeholder for `html`. The search index sees `words` in its place.
    pub fn insert(&mut self, html: String, words: &str) -> String {
        let is_plain = |c: &char| c.is_alphanumeric() || " +-=/,.".contains(*c);
        let words: String = words.chars().filter(is_plain).collect();
        self.0.push(html);
        format!("{OPEN}{}\">{words}{CLOSE}", self.0.len() - 1)
    }

    /// `page`, with each placeholder replaced by what it stands for.
    pub fn fill(&self, page: &str) -> String {
        let mut pieces = page.split(OPEN);
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let found = piece.split_once('"').and_then(|(index, rest)| {
                let html = self.0.get(index.parse::<usize>().ok()?)?;
                Some([html.as_str(), rest.split_once(CLOSE)?.1])
            });
            filled.extend(found.unwrap_or([OPEN, piece]));
        }
        filled
    }
}
