//! Single-use URLs that hide a URL containing a secret.
//!
//! A browser is started with its address on the command line, which other users
//! of the computer can read. So it gets a ticket instead: an address that
//! redirects to the real one, once, within a short time.

use crate::http::{Secret, random_bytes, serve_locally};
use crate::terminal::note;
use anyhow::Result;
use axum::Router;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use std::io::Write;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Long enough for a browser to start on a slow computer.
const LIFETIME: Duration = Duration::from_secs(60);

const EXPIRED: &str = "This address has expired. Open the one that is printed \
                       in the terminal.";
const USED: &str = "The address that the browser was given works once, and has \
    been used already. Open the one that is printed in the terminal. If you did \
    not open it before, someone else on this computer may have, and could run \
    code as you: press Ctrl+C there, and start again with --no-open.";

struct Ticket {
    name: Secret,
    address: String,
    issued: Instant,
    is_used: AtomicBool,
}

impl Ticket {
    fn redeem(&self, name: &str, now: Instant) -> Response {
        if !self.name.is(name) {
            StatusCode::NOT_FOUND.into_response()
        } else if now > self.issued + LIFETIME {
            (StatusCode::FORBIDDEN, EXPIRED).into_response()
        } else if self.is_used.swap(true, Ordering::Relaxed) {
            note!("warning: {USED}");
            (StatusCode::FORBIDDEN, USED).into_response()
        } else {
            let no_store = [(header::CACHE_CONTROL, "no-store")];
            (no_store, Redirect::to(&self.address)).into_response()
        }
    }
}

/// Returns a ticket URL for `address`, served by a thread on its own port.
pub fn issue(address: &str) -> Result<String> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let name = hex::encode(random_bytes::<24>()?);
    let stand_in = format!("http://{}/ticket/{name}", listener.local_addr()?);
    let ticket = Arc::new(Ticket {
        name: Secret(name),
        address: address.to_owned(),
        issued: Instant::now(),
        is_used: AtomicBool::new(false),
    });
    let redeem = move |Path(name): Path<String>| {
        std::future::ready(ticket.redeem(&name, Instant::now()))
    };
    let routes = Router::new().route("/ticket/{name}", get(redeem));
    std::thread::Builder::new().spawn(|| serve_locally(listener, routes))?;
    Ok(stand_in)
}

/// The hidden command `ticket`, for JupyterLab. It reads an address, prints its
/// ticket, and answers that until standard input is closed.
pub fn run() -> Result<()> {
    let mut lines = std::io::stdin().lines();
    let address = lines.next().transpose()?.unwrap_or_default();
    writeln!(std::io::stdout(), "{}", issue(&address)?)?;
    lines.next();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_works_once_within_a_minute_and_only_by_its_name() {
        let ticket = Ticket {
            name: Secret("right".into()),
            address: "/?token=secret".into(),
            issued: Instant::now(),
            is_used: AtomicBool::new(false),
        };
        let leads_on = |name, seconds| {
            let now = ticket.issued + Duration::from_secs(seconds);
            ticket.redeem(name, now).headers().contains_key(header::LOCATION)
        };
        assert!(!leads_on("wrong", 0) && !leads_on("right", 61));
        assert!(leads_on("right", 59));
        assert!(!leads_on("right", 59));
    }
}
