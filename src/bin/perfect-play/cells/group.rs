//! A program and everything that it starts, which all end together.
//!
//! On Unix they share a process group. That puts them out of the reach of
//! Ctrl+C, so the group's leader is a shell that waits on a pipe from us.
//! However we end, the pipe closes, and the shell kills the group.

use crate::progress::cannot_run;
use anyhow::{Context, Result};
use std::process::{Child, Command, ExitStatus, Stdio};
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

pub struct Group {
    program: Child,
    #[cfg(unix)]
    leader: Child,
    census: System,
}

impl Group {
    pub fn try_wait(&mut self) -> Result<Option<ExitStatus>> {
        Ok(self.program.try_wait()?)
    }

    /// The bytes of memory that its members hold.
    pub fn memory(&mut self) -> u64 {
        let wanted =
            ProcessRefreshKind::nothing().without_tasks().with_memory();
        let all = ProcessesToUpdate::All;
        self.census.refresh_processes_specifics(all, true, wanted);
        let processes = self.census.processes().values();
        processes.filter(|process| self.has(process)).map(Process::memory).sum()
    }

    fn is_program_or_child(&self, process: &Process) -> bool {
        let program = sysinfo::Pid::from_u32(self.program.id());
        process.pid() == program || process.parent() == Some(program)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill_members();
        self.program.kill().ok();
        self.program.wait().ok();
    }
}

#[cfg(unix)]
use nix::{sys::signal, unistd::Pid, unistd::getpgid};

#[cfg(unix)]
impl Group {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        use std::os::unix::process::CommandExt;
        let census = System::new()?;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut leader = shell.spawn().with_context(|| cannot_run(&shell))?;
        match command.process_group(leader.id().cast_signed()).spawn() {
            Ok(program) => Ok(Self { program, leader, census }),
            Err(error) => {
                leader.wait()?;
                Err(error).context(cannot_run(command))
            }
        }
    }

    fn has(&self, process: &Process) -> bool {
        let id = Pid::from_raw(process.pid().as_u32().cast_signed());
        getpgid(Some(id)) == Ok(self.id()) || self.is_program_or_child(process)
    }

    /// The leader has not been waited for, so its number is still ours.
    fn id(&self) -> Pid {
        Pid::from_raw(self.leader.id().cast_signed())
    }

    fn kill_members(&mut self) {
        signal::killpg(self.id(), signal::SIGKILL).ok();
        self.leader.wait().ok();
    }
}

#[cfg(not(unix))]
impl Group {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let census = System::new()?;
        let program = command.spawn().with_context(|| cannot_run(command))?;
        Ok(Self { program, census })
    }

    fn has(&self, process: &Process) -> bool {
        self.is_program_or_child(process)
    }

    fn kill_members(&mut self) {
        if let Ok(None) = self.program.try_wait() {
            let mut kill = Command::new("taskkill");
            kill.args(["/F", "/T", "/PID", &self.program.id().to_string()]);
            kill.stdout(Stdio::null()).stderr(Stdio::null()).status().ok();
        }
    }
}
