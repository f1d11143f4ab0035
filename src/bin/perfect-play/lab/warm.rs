//! Makes the warm build, by starting a real kernel and keeping what it
//! compiled. So a set-up that finishes has also been shown to work.

use super::home::{Settings, warm_dir};
use super::workspace::Workspace;
use crate::process::{spawn, tail};
use crate::progress::Step;
use crate::{files, hash};
use anyhow::Result;
use serde_json::json;
use std::fmt;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

/// Far longer than the slowest computer needs.
const TIMEOUT: Duration = Duration::from_secs(20 * 60);

/// The trial cell. To keep these variables, evcxr must infer types through `?`
/// and `collect`, which fails with an old kernel or no standard library source.
const TRIAL: &str = r#"
let board = perfect_play::games::juniper::Board::new(40)?;
let halves = board.followers(20).iter().map(|n| n / 2).collect::<Vec<_>>();
std::fs::write("works", halves.len().to_string())?;
"#;

#[derive(Debug)]
pub struct KernelFailed(String);

impl fmt::Display for KernelFailed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The kernel could not run a first cell. It said:\n{}", self.0)
    }
}

impl std::error::Error for KernelFailed {}

pub fn run(home: &Path, settings: &Settings) -> Result<()> {
    let _step = Step::start("Compiling the library for the kernel");
    // Build from scratch: cargo compares mtimes, and would miss a restored
    // file.
    let workspace = Workspace::new()?;
    try_a_cell(&workspace, home, settings)?;

    let draft = home.join("warm-draft");
    files::remove_dir(&draft)?;
    copy(&workspace.build_dir(), &draft)?;
    files::remove_dir(&warm_dir(home))?;
    Ok(fs_err::rename(draft, warm_dir(home))?)
}

fn try_a_cell(
    workspace: &Workspace,
    home: &Path,
    settings: &Settings,
) -> Result<()> {
    let file = |name: &str| workspace.path().join(name);
    // Nobody will connect, so the system may choose the ports.
    let connection = json!({
        "transport": "tcp", "ip": "127.0.0.1",
        "key": hash::digest([workspace.path().as_os_str().as_encoded_bytes()]),
        "signature_scheme": "hmac-sha256",
        "shell_port": 0, "iopub_port": 0, "stdin_port": 0,
        "control_port": 0, "hb_port": 0,
    });
    files::write(&file("connection.json"), connection.to_string())?;
    let log = fs_err::File::create(file("log"))?.into_file();
    let mut evcxr = workspace.evcxr(
        (home, settings),
        &file("connection.json"),
        Some(TRIAL),
    )?;
    evcxr.current_dir(workspace.path()).stdin(Stdio::null());
    evcxr.stdout(log.try_clone()?).stderr(log);
    let mut kernel =
        spawn(&mut evcxr).map_err(|e| KernelFailed(format!("{e:#}")))?;

    let began = Instant::now();
    while !file("works").exists()
        && kernel.try_wait()?.is_none()
        && began.elapsed() < TIMEOUT
    {
        std::thread::sleep(Duration::from_millis(50));
    }
    kernel.kill()?;
    kernel.wait()?;
    if !file("works").exists() {
        let said = fs_err::read(file("log"))?;
        return Err(KernelFailed(tail(&String::from_utf8_lossy(&said))).into());
    }
    Ok(())
}

/// Copies a build folder, but for the parts that no later kernel reuses.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    let is_disposable = |part: &std::ffi::OsStr| {
        let name = part.to_string_lossy();
        name == "incremental"
            || name.trim_start_matches("lib").starts_with("code_")
    };
    for name in files::list(from)? {
        if !name.iter().any(is_disposable) {
            files::copy(&from.join(&name), &to.join(&name))?;
        }
    }
    Ok(())
}
