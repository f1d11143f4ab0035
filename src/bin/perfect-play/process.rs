//! Runs other programs, and says why when they fail.

use crate::files;
use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// Windows allows a command line 32,767 characters. A quarter of that leaves
/// room for longer folder names than those that the tests use.
const MAX_COMMAND_LINE: usize = 8000;

/// Starts a program. Clippy forbids any other way, so that the tests check the
/// length of every command line, on every system.
#[expect(clippy::disallowed_methods)]
pub fn spawn(command: &mut Command) -> Result<Child> {
    check_length(command);
    command.spawn().with_context(|| cannot_run(command))
}

fn check_length(command: &Command) {
    let words = command.get_args().chain([command.get_program()]);
    // Each may need two quotation marks and a space.
    let length: usize = words.map(|word| word.len() + 3).sum();
    debug_assert!(
        length <= MAX_COMMAND_LINE,
        "{:?} has a command line of {length} bytes: use an argument file",
        command.get_program()
    );
}

/// Writes `arguments` to `path`, and returns the one argument that makes rustc
/// or rustdoc read them from there.
pub fn argument_file(path: &Path, arguments: &[OsString]) -> Result<OsString> {
    let mut lines = String::new();
    for argument in arguments {
        let line = argument.to_str().filter(|line| !line.contains('\n'));
        lines += line.with_context(|| {
            format!("Rust cannot use the folder name in {argument:?}")
        })?;
        lines += "\n";
    }
    files::write(path, lines)?;
    let mut argument = OsString::from("@");
    argument.push(path);
    Ok(argument)
}

/// Runs a quick program in silence, and returns its standard output.
pub fn capture(command: &mut Command) -> Result<String> {
    capture_with(command, |_| {})
}

/// Like [`capture`], but also passes each line of either stream to `on_line`.
pub fn capture_with(
    command: &mut Command,
    on_line: impl Fn(&str) + Sync,
) -> Result<String> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = spawn(command)?;
    let pipes = child.stdout.take().zip(child.stderr.take());
    let (stdout, stderr) = pipes.expect("both were piped");
    let (stdout, stderr) = std::thread::scope(|scope| {
        let stdout = scope.spawn(|| read_lines(stdout, &on_line));
        let stderr = read_lines(stderr, &on_line);
        (stdout.join().unwrap_or_default(), stderr)
    });
    if !child.wait()?.success() {
        let said = if stderr.trim().is_empty() { stdout } else { stderr };
        bail!("{:?} failed:\n{}", command.get_program(), tail(&said));
    }
    Ok(stdout)
}

fn read_lines(pipe: impl Read, on_line: impl Fn(&str)) -> String {
    let mut all = String::new();
    for line in BufReader::new(pipe).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        on_line(&line);
        all.extend([&line, "\n"]);
    }
    all
}

/// Replaces this process with `program`, so that Ctrl+C and `kill` reach it.
#[cfg(unix)]
#[expect(clippy::disallowed_methods)]
pub fn exec(program: &mut Command) -> Result<()> {
    check_length(program);
    let error = std::os::unix::process::CommandExt::exec(program);
    Err(error).context(cannot_run(program))
}

#[cfg(not(unix))]
pub fn exec(program: &mut Command) -> Result<()> {
    let status = spawn(program)?.wait()?;
    std::process::exit(status.code().unwrap_or(1))
}

fn cannot_run(command: &Command) -> String {
    format!("Cannot run {:?}", command.get_program())
}

/// The end of a long report, which is where the trouble usually is.
pub fn tail(report: &str) -> String {
    let lines: Vec<_> = report.trim_end().lines().collect();
    lines[lines.len().saturating_sub(60)..].join("\n")
}

#[cfg(all(test, debug_assertions))]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "use an argument file"]
    fn a_long_command_line_fails_the_tests() {
        spawn(Command::new("rustc").args(["-Lfolder"; 1000])).ok();
    }
}
