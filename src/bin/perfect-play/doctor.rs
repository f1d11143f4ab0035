//! `doctor`: says what is present, what is missing, and how to get it. It
//! changes nothing, and fails only if something is broken.

use crate::class;
use crate::lab::home::{Settings, launcher};
use crate::lab::jupyter::{Jupyter, find_python};
use crate::lab::kernel::Kernel;
use crate::lab::{evcxr, spec};
use crate::project::Project;
use crate::terminal::printable;
use crate::toolchain::wasm_target::{self, Compiler};
use crate::toolchain::{Toolchain, cache, rust_src};
use anyhow::{Result, ensure};
use std::io::Write;
use std::path::{Path, PathBuf};

enum Finding {
    Present(String),
    /// Not there yet, with how to get it.
    Missing(String),
    /// Nothing will work, or something that was set up no longer does.
    Broken(String),
}
use Finding::{Broken, Missing, Present};

pub fn run() -> Result<()> {
    let findings = examine(&cache::dir()?)?;
    let mut stdout = std::io::stdout().lock();
    for (subject, finding) in &findings {
        let (verdict, detail) = match finding {
            Present(detail) => ("ok", detail),
            Missing(advice) => ("missing", advice),
            Broken(advice) => ("BROKEN", advice),
        };
        writeln!(stdout, "{verdict:<8} {subject:<17} {}", printable(detail))?;
    }
    let is_broken = findings.iter().any(|(_, f)| matches!(f, Broken(_)));
    ensure!(!is_broken, "Something is broken. Its line says what to do.");
    Ok(())
}

fn examine(cache: &Path) -> Result<Vec<(&'static str, Finding)>> {
    let project = Project::find().ok();
    let here = project.as_ref().map_or(Path::new("."), |p| &p.root);
    let toolchain = Toolchain::for_dir(here);
    let by_lab = |verb: &str| format!("`perfect-play lab` {verb} it.");
    let at = |path: Option<PathBuf>, advice: String| {
        path.map_or(Missing(advice), |path| Present(path.display().to_string()))
    };

    let rust = match &toolchain {
        Ok(toolchain) => Present(toolchain.release().to_owned()),
        Err(error) => Broken(format!("{error}.")),
    };
    let python = match find_python() {
        Ok((path, version)) => {
            Present(format!("{version}, {}", path.display()))
        }
        Err(error) => Missing(error.to_string()),
    };
    let wasm =
        match toolchain.as_ref().ok().and_then(|t| wasm_target::find(cache, t))
        {
            Some(Compiler::Own) => Present("in your toolchain".to_owned()),
            Some(Compiler::Fetched(prefix)) => {
                Present(prefix.display().to_string())
            }
            None => {
                Missing("For the games: a build of the book fetches it.".into())
            }
        };
    let sandbox = match class::check_sandbox() {
        Ok(()) => Present("Landlock".to_owned()),
        Err(error) => Missing(error.to_string()),
    };
    let root = project.as_ref().map(|project| project.root.clone());
    let jupyter = Jupyter::new(cache).is_installed().then(|| cache.to_owned());
    let source = toolchain.as_ref().ok().and_then(|t| rust_src::find(cache, t));
    let warm =
        project.as_ref().zip(toolchain.as_ref().ok()).and_then(|(p, t)| {
            let kernel = Kernel::new(p, cache);
            kernel.is_ready(t).then_some(kernel.home)
        });
    Ok(vec![
        ("Rust", rust),
        ("The book", at(root, "`perfect-play init DIR` writes one.".into())),
        ("WebAssembly", wasm),
        ("Class sandbox", sandbox),
        ("Python", python),
        ("JupyterLab", at(jupyter, by_lab("installs"))),
        ("Standard library", at(source, by_lab("fetches"))),
        (
            "evcxr",
            at(evcxr::present(cache).next(), by_lab("fetches or builds")),
        ),
        ("Warm kernel", at(warm, by_lab("prepares"))),
        ("Your own Jupyter", registration(&spec::user_data_dir()?)),
    ])
}

/// Whether the kernel in the user's own Jupyter would start.
fn registration(data_dir: &Path) -> Finding {
    let advice = "`perfect-play lab --install-kernel`";
    if !spec::file(data_dir).exists() {
        return Missing(format!("Optional: {advice} adds the kernel to it."));
    }
    let book = spec::registered_home(data_dir).and_then(|home| {
        ensure!(launcher(&home).exists(), "{} is gone", home.display());
        let settings = Settings::load(&home)?;
        settings.check().map(|()| settings.book)
    });
    match book {
        Ok(book) => Present(format!("has the kernel for {}", book.display())),
        Err(error) => Broken(format!("{error:#}. Run {advice} in the book.")),
    }
}
