//! Starts evcxr for one notebook, and ends it when Jupyter ends.

use super::home::{Settings, warm_dir};
use super::warm;
use super::workspace::Workspace;
use crate::files;
use crate::process::spawn;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The hidden command `kernel`, which the kernel spec names.
pub fn launch_kernel(home: &Path, connection_file: &Path) -> Result<()> {
    let advice = "The kernel needs setting up again. In the book's folder, run \
                `perfect-play lab`, or `perfect-play lab --install-kernel`";
    let settings = Settings::load(home).context(advice)?;
    settings.check().context(advice)?;
    let workspace = Workspace::new()?;
    // If the copy fails, build from scratch, which is slower but correct.
    if warm::copy(&warm_dir(home), &workspace.build_dir()).is_err() {
        files::remove_dir(&workspace.build_dir())?;
    }
    let mut evcxr =
        workspace.evcxr((home, &settings), connection_file, None)?;
    let mut system = System::new()?;
    let jupyter = parent(&mut system);
    let mut kernel = spawn(&mut evcxr)?;
    // Evcxr would outlive a Jupyter that was killed, and hold its memory.
    while kernel.try_wait()?.is_none() {
        if parent(&mut system) != jupyter {
            kernel.kill()?;
            return Ok(kernel.wait().map(drop)?);
        }
        std::thread::sleep(Duration::from_millis(200));
    }
    let status = kernel.wait()?;
    ensure!(status.success(), "The kernel ended with {status}");
    Ok(())
}

/// This process's parent, if it is still alive.
fn parent(system: &mut System) -> Option<Pid> {
    let mut look_up = |id: Pid| {
        let (which, what) =
            (ProcessesToUpdate::Some(&[id]), ProcessRefreshKind::nothing());
        system.refresh_processes_specifics(which, true, what);
        system.process(id).map(Process::parent)
    };
    // Unix reparents an orphan, but Windows keeps the dead parent's id.
    let parent = look_up(Pid::from_u32(std::process::id()))??;
    look_up(parent).map(|_| parent)
}
