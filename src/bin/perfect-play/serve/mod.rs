//! `serve`: builds the book, serves it on loopback, rebuilds it when a source
//! changes, and runs the cells that a reader edits in the page.

mod games;
mod guard;
mod http;
mod live;
mod run;

use crate::bad_input::bad_input;
use crate::project::Project;
use crate::site::{self, Games};
use crate::{hash, wasm};
use anyhow::{Context, Result};
use games::Workshop;
use guard::Secret;
use live::Status;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const DEFAULT_PORT: u16 = 3000;

/// Looking at every source takes about a millisecond. Unlike the systems'
/// change events, it works the same on every system, disk and editor.
const POLL: Duration = Duration::from_millis(60);

#[derive(clap::Args)]
#[group(id = "serving")]
pub struct Options {
    /// The port to serve on [default: 3000, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let listener = listen(options.port)?;
    let site = project.site_dir();
    let (seen, workshop) = (stamp(project), Workshop::open(project));
    let status = Arc::new(Mutex::new(Status::new()));
    match build(project, &workshop) {
        Ok(()) => {}
        Err(error) if site.join("index.html").exists() => {
            report(&status, Err(error))
        }
        Err(error) => return Err(error),
    }

    let (host, secret) = (listener.local_addr()?, Secret::fresh()?);
    let address = format!("http://{host}/?token={}", secret.as_str());
    println!("The book is at {address}");
    eprintln!(
        "That address can run code on this computer, so keep it to yourself.\n\
         Press Ctrl+C to stop."
    );
    if !options.no_open && open::that_detached(&address).is_err() {
        eprintln!("No browser could be started. Open that address yourself.");
    }
    let (watched, shared) = (project.clone(), Arc::clone(&status));
    std::thread::spawn(move || watch(&watched, seen, &shared, &workshop));
    http::serve(listener, project, secret, status)
}

fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match (port, bind(port.unwrap_or(DEFAULT_PORT))) {
        (_, Ok(listener)) => Ok(listener),
        (None, Err(_)) => {
            eprintln!(
                "Port {DEFAULT_PORT} is taken. Edits that you saved in the page \
                 belong to a port, so those made there will not appear."
            );
            // The same one as last time, if possible, for the same reason.
            let near =
                (DEFAULT_PORT + 1..DEFAULT_PORT + 20).flat_map(bind).next();
            near.map_or_else(|| bind(0), Ok)
                .context("Cannot listen on this computer")
        }
        (Some(port), Err(error)) if error.kind() == ErrorKind::AddrInUse => {
            bad_input!("Port {port} is in use. Choose another with --port.")
        }
        (Some(port), Err(error)) => {
            Err(error).context(format!("Cannot listen on port {port}"))
        }
    }
}

fn build(project: &Project, workshop: &Workshop) -> Result<()> {
    if site::build(project, &project.site_dir(), Games::Skip)? {
        workshop.order();
    }
    Ok(())
}

/// It changes when a source does, and when the games are ready.
fn stamp(project: &Project) -> String {
    hash::stamp(&[project.source_files(), vec![wasm::stamp(project)]].concat())
}

fn watch(
    project: &Project,
    mut built: String,
    status: &Mutex<Status>,
    workshop: &Workshop,
) {
    let mut seen = built.clone();
    loop {
        std::thread::sleep(POLL);
        // An editor may save in several steps, so wait for a quiet moment.
        let now = stamp(project);
        let is_quiet = now == seen;
        seen = now;
        if is_quiet && seen != built {
            built.clone_from(&seen);
            let began = Instant::now();
            let result = build(project, workshop);
            if result.is_ok() {
                eprintln!("Rebuilt in {:.1} s", began.elapsed().as_secs_f64());
            }
            report(status, result);
        }
    }
}

/// Tells the terminal and the open pages how a build ended.
fn report(status: &Mutex<Status>, result: Result<()>) {
    let mut status = status.lock().expect("no holder panics");
    match result {
        Ok(()) => *status = Status::new(),
        Err(error) => {
            eprintln!("error: {error:#}\nThe last good book is still served.");
            status.error = Some(format!("{error:#}"));
        }
    }
}
