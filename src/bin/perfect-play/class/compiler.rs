//! The server's side of a compile: it gathers the tools once, and then starts a
//! [job](super::job) for each request.

use super::job::{self, JOB_FILE, MODULE_FILE, PROBLEM_FILE, Tools};
use crate::cells::{
    CancellationToken, CellSource, Limits, Termination, supervise,
};
use crate::files;
use crate::process::{capture, tail};
use crate::project::Project;
use crate::toolchain::library::{Artifacts, flag};
use crate::toolchain::wasm_target::TARGET;
use crate::wasm::{Builder, CELL_FLAGS, Linker, MODULE_FLAGS};
use anyhow::{Context, Result, bail};
use axum::body::Bytes;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// A wall-clock backstop for a job that blocks, and so never hits its CPU
/// limit.
const LAST_RESORT: Limits =
    Limits { time: Duration::from_secs(60), ..Limits::COMPILER };

#[derive(Clone)]
pub enum Compiled {
    Module(Bytes),
    /// As JSON.
    Problem(Bytes),
}

pub struct Compiler {
    tools: Tools,
    scratch: PathBuf,
}

impl Compiler {
    /// Keeps its own copy of the library in `home`, so that the book can be
    /// edited and built during a lesson.
    pub fn new(project: &Project, home: &Path) -> Result<Self> {
        let builder = Builder::new(project)?
            .context("A class needs Rust's WebAssembly target")?;
        let tools = gather_tools(&builder.linker, &home.join("library"))?;
        let compiler = Self { tools, scratch: home.join("scratch") };
        fs_err::create_dir_all(&compiler.scratch)?;
        let code = "perfect_play::games::juniper::Board::new(8)?".to_owned();
        let trial = CellSource { code, wanted: true, exercise: false };
        if let Compiled::Problem(problem) = compiler.compile(&[trial])? {
            let problem: serde_json::Value = serde_json::from_slice(&problem)?;
            bail!(
                "This Rust does not work inside the sandbox. The one from \
                 https://rustup.rs would.\n{}",
                problem["text"].as_str().unwrap_or_default()
            );
        }
        Ok(compiler)
    }

    pub fn compile(&self, cells: &[CellSource]) -> Result<Compiled> {
        let folder = files::private_dir(&self.scratch, "job-")?;
        let file = |name| folder.path().join(name);
        fs_err::write(
            file(JOB_FILE),
            serde_json::to_vec(&(&self.tools, cells))?,
        )?;
        // This runs the same binary, even if its file has since been rebuilt.
        let mut job = Command::new("/proc/self/exe");
        job.arg("compile-job").env_clear().current_dir(folder.path());
        let never = CancellationToken::default();
        let end =
            supervise(&mut job, &file("log"), LAST_RESORT, &never, || false)?;
        let log =
            String::from_utf8_lossy(&fs_err::read(file("log"))?).into_owned();
        let read = |name| fs_err::read(file(name)).map(Bytes::from);
        match end {
            Termination::Exited(status) if status.success() => {
                match read(PROBLEM_FILE) {
                    Ok(problem) => Ok(Compiled::Problem(problem)),
                    Err(_) => Ok(Compiled::Module(read(MODULE_FILE)?)),
                }
            }
            Termination::Exited(status) if status.code().is_none() => {
                let problem =
                    job::in_last(cells, job::why_stopped(status, &log)?);
                Ok(Compiled::Problem(serde_json::to_vec(&problem)?.into()))
            }
            _ => bail!("A compile did not finish. {}", tail(&log)),
        }
    }
}

fn gather_tools(linker: &Linker, library_dir: &Path) -> Result<Tools> {
    // The real rustc, not rustup's proxy, which would need the home folder.
    let rustc = linker.ask(&["sysroot"])?.join("bin/rustc");
    let lld = linker.lld()?;
    let mut readable = vec![
        library_dir.to_owned(),
        linker.ask(&["target-libdir", "--target", TARGET])?,
        // The system's index of its shared libraries.
        "/etc/ld.so.cache".into(),
    ];
    for program in [&rustc, &lld] {
        readable.extend(shared_libraries(program)?);
        readable.push(program.clone());
    }
    let mut flags = Vec::from(MODULE_FLAGS.map(OsString::from));
    flags.extend(CELL_FLAGS.map(OsString::from));
    flags.extend([flag("-Clinker=", &lld), "-Clink-arg=--threads=1".into()]);
    flags.extend(copy_library(&linker.library, library_dir)?.link_flags());
    Ok(Tools { rustc, flags, readable })
}

/// The shared libraries that `program` loads. The sandbox allows just these,
/// since the sysroot of a system-wide Rust is all of /usr.
fn shared_libraries(program: &Path) -> Result<Vec<PathBuf>> {
    let listing = capture(Command::new("ldd").arg(program))?;
    let path = |line: &str| {
        let (path, _address) = line[line.find('/')?..].rsplit_once(" (")?;
        Some(PathBuf::from(path.rsplit(" => ").next()?))
    };
    Ok(listing.lines().filter_map(path).collect())
}

fn copy_library(built: &Artifacts, to: &Path) -> Result<Artifacts> {
    let moved = |file: &PathBuf| to.join(file.file_name().unwrap_or_default());
    // Files with no extension are build scripts.
    for file in built.files.iter().filter(|file| file.extension().is_some()) {
        files::copy(file, &moved(file))?;
    }
    let all_moved = |files: &Vec<PathBuf>| files.iter().map(moved).collect();
    let crates = built.crates.iter();
    Ok(Artifacts {
        crates: crates.map(|(name, f)| (name.clone(), all_moved(f))).collect(),
        files: all_moved(&built.files),
    })
}
