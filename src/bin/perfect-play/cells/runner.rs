//! Runs a chapter's cells against the library, and remembers their outputs.
//!
//! A chapter becomes one program. What it shows depends only on that
//! program's text and on the library's fingerprint, so together they are the
//! key to the cache. The program holds no prose and no line numbers of the
//! chapter, which is why an edit to the prose runs nothing.

use super::compile::Compiler;
use super::library::Library;
use super::limits::Limits;
use super::outcome::Outcome;
use super::program::Program;
use super::supervise::CancellationToken;
use super::syntax::{self, Parsed};
use super::{checkers, diagnostics, execute};
use crate::chapter::Chapter;
use crate::project::Project;
use crate::terminal::note;
use crate::{files, hash, parallel};
use anyhow::{Result, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::Path;
use std::sync::{Mutex, MutexGuard};

/// Fails, with the compiler's reasons, if the library does not compile.
pub fn check_library(project: &Project) -> Result<()> {
    let _lock = project.lock()?;
    Library::new(project)?.build().map(drop)
}

pub struct Runner {
    project: Project,
    library: Mutex<Library>,
    limits: Limits,
    _lock: fs_err::File,
}

impl Runner {
    /// Locks the book's work folder until the runner is dropped.
    pub fn new(project: &Project) -> Result<Self> {
        Ok(Self {
            _lock: project.lock()?,
            project: project.clone(),
            library: Mutex::new(Library::new(project)?),
            limits: Limits::of(project)?,
        })
    }

    /// The fingerprint of the library that the cells run against.
    pub fn fingerprint(&self) -> String {
        self.library().fingerprint().to_owned()
    }

    /// Builds the library if need be, and says where its dependencies are.
    pub fn dependency_flags(&self) -> Result<Vec<std::ffi::OsString>> {
        Ok(self.library().build()?.library.dependency_flags())
    }

    fn library(&self) -> MutexGuard<'_, Library> {
        self.library.lock().expect("no holder panics")
    }

    /// Runs chapters in parallel. On failure, returns the earliest's error.
    pub fn run_all(&self, chapters: &[Chapter]) -> Result<Vec<Vec<Outcome>>> {
        parallel::try_map(chapters, |chapter| self.run(chapter))
    }

    /// Gives each exercise that has inputs a checker, by running its solution.
    pub fn add_checkers<'a>(
        &self,
        chapters: impl IntoIterator<Item = &'a mut Chapter>,
    ) -> Result<()> {
        let chapters = Vec::from_iter(chapters);
        let answers = parallel::try_map(&chapters, |chapter| {
            let name = format!("{}.solutions", chapter.name);
            checkers::answers(chapter, |cells| {
                self.run_program(&name, chapter, cells)
            })
        })?;
        let mut all = chapters.into_iter().zip(answers);
        all.try_for_each(|(chapter, answers)| {
            checkers::insert(chapter, answers)
        })
    }

    /// An outcome for each of the chapter's cells, in order.
    pub fn run(&self, chapter: &Chapter) -> Result<Vec<Outcome>> {
        let parse = |cell| syntax::parse(cell).map_err(|s| s.for_author(cell));
        let all = chapter.cells().map(parse).collect::<Result<Vec<_>>>()?;
        let valid: Vec<_> =
            all.iter().filter(|c| c.cell.fails_with.is_none()).collect();
        syntax::forbid_redefinition(&valid)?;
        let mut results =
            self.run_program(&chapter.name, chapter, &valid)?.into_iter();
        let (mut outcomes, mut passed) = (Vec::new(), 0);
        for (index, parsed) in all.iter().enumerate() {
            outcomes.push(match &parsed.cell.fails_with {
                Some(code) => {
                    let cache_name = format!("{}.{index}", chapter.name);
                    self.expect_error(
                        &cache_name,
                        &valid[..passed],
                        parsed,
                        code,
                    )?
                }
                None => {
                    passed += 1;
                    results.next().unwrap_or_default()
                }
            });
        }
        checkers::check_starters(chapter, &outcomes)?;
        Ok(outcomes)
    }

    fn run_program(
        &self,
        cache_name: &str,
        chapter: &Chapter,
        cells: &[&Parsed],
    ) -> Result<Vec<Outcome>> {
        if cells.is_empty() {
            return Ok(Vec::new());
        }
        let program = Program::new(cells);
        let (limits, token) = (self.limits, CancellationToken::default());
        let incremental_dir =
            self.project.work_dir().join("compiled").join(cache_name);
        self.cached(cache_name, &program, |compiler, dir| {
            note!("Running {}", chapter.file);
            let report = compiler.compile(
                &program.source,
                dir,
                &incremental_dir,
                &token,
            )?;
            let errors = diagnostics::errors(&report);
            if !errors.is_empty() {
                bail!("{}", diagnostics::for_author(&errors, &program));
            }
            execute::run(&program, (dir, dir), &[], limits, &token)?
                .for_author(&program)
        })
    }

    /// Compiles `wrong` after `earlier`, and requires it to fail with `code`.
    fn expect_error(
        &self,
        cache_name: &str,
        earlier: &[&Parsed],
        wrong: &Parsed,
        code: &str,
    ) -> Result<Outcome> {
        let program = Program::new(&[earlier, &[wrong]].concat());
        let report: String =
            self.cached(cache_name, &program, |compiler, dir| {
                compiler.check(&program.source, dir)
            })?;
        let errors = diagnostics::errors(&report);
        match errors.first() {
            Some(error) if diagnostics::code(error) == Some(code) => {
                Ok(Outcome {
                    compile_error: Some(diagnostics::summarize(
                        error, &program,
                    )),
                    ..Outcome::default()
                })
            }
            Some(_) => bail!(
                "{}: This cell should fail with {code}, but fails in another \
                 way.\n{}",
                wrong.cell.place,
                diagnostics::for_author(&errors, &program)
            ),
            None => bail!(
                "{}: This cell should fail with {code}, but it compiles.",
                wrong.cell.place
            ),
        }
    }

    /// Returns the cached result for this program, or else runs `work` in an
    /// empty folder and caches that. Each `cache_name` holds one result.
    fn cached<T: Serialize + DeserializeOwned>(
        &self,
        cache_name: &str,
        program: &Program,
        work: impl FnOnce(&Compiler, &Path) -> Result<T>,
    ) -> Result<T> {
        let key = |library: &Library| {
            let version = env!("CARGO_PKG_VERSION");
            hash::digest([version, library.fingerprint(), &program.source])
        };
        let work_dir = self.project.work_dir();
        let path = work_dir.join("outputs").join(format!("{cache_name}.json"));
        if let Ok(bytes) = fs_err::read(&path)
            && let Ok((old, result)) =
                serde_json::from_slice::<(String, T)>(&bytes)
            && old == key(&self.library())
        {
            return Ok(result);
        }
        let (compiler, key) = {
            let mut library = self.library();
            (library.build()?, key(&library))
        };
        let dir = work_dir.join("run").join(cache_name);
        files::remove_dir(&dir)?;
        fs_err::create_dir_all(&dir)?;
        let result = work(&compiler, &dir)?;
        files::write(&path, serde_json::to_vec(&(key, &result))?)?;
        files::remove_dir(&dir)?;
        Ok(result)
    }
}
