//! Runs other programs, and says why when they fail.

use anyhow::{Context, Result, bail};
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

/// Runs a quick program in silence, and returns its standard output.
pub fn capture(command: &mut Command) -> Result<String> {
    capture_with(command, |_| {})
}

/// The same, passing each line of either stream to `on_line` as it comes.
pub fn capture_with(
    command: &mut Command,
    on_line: impl Fn(&str) + Sync,
) -> Result<String> {
    let mut child = command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .with_context(|| cannot_run(command))?;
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

/// Becomes the program, so that Ctrl+C and `kill` reach it.
#[cfg(unix)]
pub fn exec(program: &mut Command) -> Result<()> {
    let error = std::os::unix::process::CommandExt::exec(program);
    Err(error).context(cannot_run(program))
}

#[cfg(not(unix))]
pub fn exec(program: &mut Command) -> Result<()> {
    let status = program.status().with_context(|| cannot_run(program))?;
    std::process::exit(status.code().unwrap_or(1))
}

pub fn cannot_run(command: &Command) -> String {
    format!("Cannot run {:?}", command.get_program())
}

/// The end of a long report, which is where the trouble usually is.
pub fn tail(report: &str) -> String {
    let lines: Vec<_> = report.trim_end().lines().collect();
    lines[lines.len().saturating_sub(60)..].join("\n")
}
