//! Builds the games while the book is being read. They take far longer than
//! a page does, and open pages reload when they are ready.

use crate::project::Project;
use crate::terminal::note;
use crate::{hash, wasm};
use anyhow::Result;
use std::sync::mpsc::{Sender, channel};

pub struct BackgroundBuild(Sender<()>);

impl BackgroundBuild {
    pub fn spawn(project: &Project) -> Self {
        let (project, (sender, requests)) = (project.clone(), channel());
        std::thread::spawn(move || {
            // Try each version of the library only once, even if it fails.
            let mut tried = None;
            for () in requests {
                let library = Some(hash::stamp(&project.library_files()));
                if std::mem::replace(&mut tried, library.clone()) != library
                    && let Err(error) = build(&project)
                {
                    note!("error: {error:#}");
                }
            }
        });
        Self(sender)
    }

    pub fn request(&self) {
        self.0.send(()).expect("the thread never ends");
    }
}

fn build(project: &Project) -> Result<()> {
    wasm::Builder::new(project)?.map_or(Ok(()), |b| b.build_games().map(drop))
}
