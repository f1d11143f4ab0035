//! Download links for a chapter, and the source archive of the whole book.

use crate::origin;
use crate::project::Project;
use anyhow::Result;
use html_escape::encode_double_quoted_attribute as attribute;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

/// The links under the title of a chapter that has this notebook.
pub fn for_chapter(notebook: &str, repository: Option<&str>) -> String {
    let (name, stem) =
        (attribute(notebook), notebook.trim_end_matches(".ipynb"));
    let mut html = format!(
        "<a href=\"notebooks/{name}\" download>Download as a Jupyter notebook</a>, or \
         <a href=\"handouts/{name}\" download=\"{}-handout.ipynb\">without outputs or solutions</a>",
        attribute(stem)
    );
    let Some(address) = repository.map(|url| url.trim_end_matches('/')) else {
        return html;
    };
    let link = |url: &str, label| {
        format!("<a href=\"{}\">{label}</a>", attribute(url))
    };
    html += &format!(". See {}", link(address, "the source"));
    if let Some(path) = address.strip_prefix("https://github.com/") {
        let path = path.trim_end_matches(".git");
        let file = utf8_percent_encode(stem, NON_ALPHANUMERIC);
        let binder = format!(
            "https://mybinder.org/v2/gh/{path}/HEAD?labpath=my-notebooks%2F{file}.ipynb"
        );
        html += &format!(
            ", or open it in {} or {}",
            link(&format!("https://codespaces.new/{path}"), "Codespaces"),
            link(&binder, "Binder")
        );
    }
    html
}

/// The files that `init` would write, as a ZIP archive.
pub fn source_archive(project: &Project) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // It is made at every rebuild, so speed counts for more than size.
    let options = SimpleFileOptions::default().compression_level(Some(2));
    for path in origin::sources(project) {
        let name = std::path::Path::new("perfect-play")
            .join(path.strip_prefix(&project.root)?);
        zip.start_file_from_path(name, options)?;
        zip.write_all(&fs_err::read(&path)?)?;
    }
    Ok(zip.finish()?.into_inner())
}
