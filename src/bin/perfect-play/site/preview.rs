//! Link previews: what a search engine or chat program shows for a chapter.
//!
//! The description is the chapter's entry in the contents, on the first page.
//! The picture is `previews/NAME.png`, if there is one.

use crate::chapter::{Chapter, Link};
use html_escape::encode_double_quoted_attribute as attribute;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const DESCRIPTION: &str = "<meta name=\"description\"";

pub struct Preview {
    title: String,
    description: String,
    image: Option<String>,
}

/// The previews, by page name. Most programs need an absolute image URL, which
/// is built from the site's `address`.
pub fn all(
    chapters: &[Chapter],
    sources: &Path,
    address: Option<String>,
) -> HashMap<PathBuf, Preview> {
    let Some(contents) = chapters.first() else { return HashMap::new() };
    let root = address.map(|root| format!("{}/", root.trim_end_matches('/')));
    let entry = |link: &Link| {
        let name = link.target.strip_suffix(".md")?;
        let below =
            contents.source[link.span.end..].strip_prefix('\n')?.lines();
        let lines: Vec<_> =
            below.map_while(|line| line.strip_prefix("  ")).collect();
        let picture = format!("previews/{name}.png");
        let preview = Preview {
            title: contents.source[link.label.clone()].to_owned(),
            description: lines.join(" "),
            image: (sources.join(&picture).is_file())
                .then(|| root.clone().unwrap_or_default() + &picture),
        };
        (!lines.is_empty()).then(|| (format!("{name}.html").into(), preview))
    };
    contents.links.iter().filter_map(entry).collect()
}

impl Preview {
    /// The page, with this in place of the whole book's description.
    pub fn put_in(&self, page: &str) -> String {
        let parts = page.split_once(DESCRIPTION);
        let parts = parts
            .and_then(|(head, rest)| Some((head, rest.split_once('>')?.1)));
        let Some((head, rest)) = parts else { return page.to_owned() };
        let meta = |kind, name, content: &str| {
            format!(
                "<meta {kind}=\"{name}\" content=\"{}\">",
                attribute(content)
            )
        };
        let mut tags = meta("name", "description", &self.description)
            + &meta("property", "og:title", &self.title)
            + &meta("property", "og:description", &self.description);
        if let Some(image) = &self.image {
            tags += &meta("property", "og:image", image);
            tags += &meta("name", "twitter:card", "summary_large_image");
        }
        [head, &tags, rest].concat()
    }
}
