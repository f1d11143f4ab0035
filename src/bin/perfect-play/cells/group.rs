//! A child process and its descendants, which are all killed together.
//!
//! On Unix they share a process group, which Ctrl+C does not reach. So the
//! group's leader is a shell that waits on a pipe from this process. However
//! this process exits, the pipe closes, and the shell kills the group. On
//! Windows they share a job object, which is killed when its handle closes.

use crate::process::spawn;
use anyhow::Result;
use std::process::{Child, Command, ExitStatus};
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

pub struct Group {
    program: Child,
    #[cfg(unix)]
    leader: Child,
    #[cfg(windows)]
    job: Option<win32job::Job>,
    system: System,
}

impl Group {
    pub fn try_wait(&mut self) -> Result<Option<ExitStatus>> {
        Ok(self.program.try_wait()?)
    }

    /// The total memory used by the group's processes, in bytes.
    pub fn memory(&mut self) -> u64 {
        let wanted =
            ProcessRefreshKind::nothing().without_tasks().with_memory();
        let all = ProcessesToUpdate::All;
        self.system.refresh_processes_specifics(all, true, wanted);
        let processes = self.system.processes().values();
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
use {
    nix::{sys::signal, unistd::Pid, unistd::getpgid},
    std::process::Stdio,
};

#[cfg(unix)]
impl Group {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        use std::os::unix::process::CommandExt;
        let system = System::new()?;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut leader = spawn(&mut shell)?;
        match spawn(command.process_group(leader.id().cast_signed())) {
            Ok(program) => Ok(Self { program, leader, system }),
            Err(error) => {
                leader.wait()?;
                Err(error)
            }
        }
    }

    fn has(&self, process: &Process) -> bool {
        let id = Pid::from_raw(process.pid().as_u32().cast_signed());
        getpgid(Some(id)) == Ok(self.id()) || self.is_program_or_child(process)
    }

    /// The group's id. The leader is not yet reaped, so it cannot be reused.
    fn id(&self) -> Pid {
        Pid::from_raw(self.leader.id().cast_signed())
    }

    fn kill_members(&mut self) {
        signal::killpg(self.id(), signal::SIGKILL).ok();
        self.leader.wait().ok();
    }
}

#[cfg(windows)]
impl Group {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        use std::os::windows::io::AsRawHandle;
        let system = System::new()?;
        let mut limits = win32job::ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        let job = win32job::Job::create_with_limit_info(&limits)?;
        let program = spawn(command)?;
        // This fails for a program that has ended already.
        let joined = job.assign_process(program.as_raw_handle() as isize);
        Ok(Self { program, job: joined.ok().map(|()| job), system })
    }

    fn has(&self, process: &Process) -> bool {
        self.is_program_or_child(process)
    }

    fn kill_members(&mut self) {
        self.job = None;
    }
}
