//! Renders the public names as a chapter, with headings for the search to find.

use super::names::{Kind, Name};
use html_escape::encode_text;

pub fn render(names: &[Name]) -> String {
    let link = |name: &Name| {
        format!(
            "<a href=\"manual/{}\"><code>{}</code></a>",
            name.address, name.name
        )
    };
    let about = |name: &Name| {
        let summary = encode_text(&name.summary);
        match &name.aliases[..] {
            [] => summary.into_owned(),
            aliases => format!(
                "{summary} Also called {}.",
                encode_text(&aliases.join(", "))
            ),
        }
    };
    let mut page = String::new();
    for group in names.chunk_by(|_, next| next.kind == Kind::Member) {
        let (item, members) = (&group[0], &group[1..]);
        page += &match item.kind {
            Kind::Module => format!("\n\n## `{}`\n\n", item.name),
            _ => format!(
                "\n\n### `{}`\n\n```rust,noplayground\n{}\n{}\n```\n\n",
                item.name, item.import, item.signature
            ),
        };
        page += &format!("<p>{}: {}</p>", link(item), about(item));
        let member = |name: &Name| match &name.aliases[..] {
            [] => link(name),
            aliases => {
                format!("{} ({})", link(name), encode_text(&aliases.join(", ")))
            }
        };
        if !members.is_empty() {
            let links = Vec::from_iter(members.iter().map(member));
            page += &format!("<p class=\"members\">{}</p>", links.join(", "));
        }
    }
    page
}
