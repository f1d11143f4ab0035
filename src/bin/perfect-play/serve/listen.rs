//! Chooses the port.

use crate::bad_input::bad_input;
use crate::terminal::note;
use anyhow::{Context, Result};
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

const DEFAULT_PORT: u16 = 3000;

pub fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match (port, bind(port.unwrap_or(DEFAULT_PORT))) {
        (_, Ok(listener)) => Ok(listener),
        (None, Err(_)) => {
            note!(
                "Port {DEFAULT_PORT} is taken. Edits that you saved in the page \
                 belong to a port, so those made there will not appear."
            );
            // Try ports in order, so the origin and its saved edits are stable.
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
