//! How students get in: the join code, the address that holds it, and its QR code.

use crate::http::{Secret, random_bytes};
use crate::project::Project;
use crate::terminal::note;
use anyhow::{Context, Result};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde::{Deserialize, Serialize};
use std::io::{IsTerminal, Write};
use std::net::{IpAddr, SocketAddr};

/// The join code's alphabet, without the easily confused 0, 1, l and o.
const LETTERS: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    code: String,
}

/// The join code. It is saved, so that open pages still work after a restart.
pub fn code(project: &Project, is_renewed: bool) -> Result<Secret> {
    let path = project.class_dir().join("join-code.json");
    if !is_renewed && path.exists() {
        let saved = serde_json::from_slice::<Saved>(&fs_err::read(&path)?).ok();
        let saved = saved.filter(|s| s.version == 1 && !s.code.is_empty());
        return saved.map(|saved| Secret(saved.code)).with_context(|| {
            format!("{} is damaged. Add --new-code.", path.display())
        });
    }
    let letter = |byte: u8| char::from(LETTERS[usize::from(byte) % 32]);
    let code = String::from_iter(random_bytes::<8>()?.map(letter));
    // A temporary file is created readable only by its owner.
    let file = tempfile::NamedTempFile::new_in(project.class_dir())?;
    serde_json::to_writer(&file, &Saved { version: 1, code: code.clone() })?;
    file.persist(path)?;
    Ok(Secret(code))
}

pub fn announce(listening: SocketAddr, code: Option<&Secret>) -> Result<()> {
    let query = code.map_or(String::new(), |code| format!("?token={}", code.0));
    let url = |&ip: &IpAddr| {
        format!("http://{}/{query}", SocketAddr::new(ip, listening.port()))
    };
    let hosts = reachable(listening.ip());
    let first = url(&hosts[0]);
    let mut stdout = std::io::stdout();
    let mut lines = Vec::new();
    for row in qr_code(&first)?.lines() {
        // Black on white, whatever the terminal's own colours are.
        lines.push(match stdout.is_terminal() {
            true => format!("\x1b[38;5;16;48;5;231m{row}\x1b[0m"),
            false => row.to_owned(),
        });
    }
    lines.push(format!("The class is at {first}"));
    lines.extend(
        hosts[1..].iter().map(|ip| format!("It is also at {}", url(ip))),
    );
    // Keep serving even if stdout is closed.
    writeln!(stdout, "{}", lines.join("\n")).ok();
    if code.is_none() {
        note!("Anyone who can reach that address can use the compiler.");
    }
    if hosts[0].is_loopback() {
        note!("Only this computer can reach it.");
    }
    Ok(())
}

fn qr_code(text: &str) -> Result<String> {
    let code =
        QrCode::new(text).ok().context("No QR code holds the address")?;
    Ok(code.render::<Dense1x2>().build())
}

/// The addresses of a listener on `ip`, the likeliest first. There is always one.
fn reachable(ip: IpAddr) -> Vec<IpAddr> {
    if !ip.is_unspecified() {
        return vec![ip];
    }
    let mut all = if_addrs::get_if_addrs().unwrap_or_default();
    all.retain(|at| at.is_oper_up() && !at.is_loopback() && at.ip().is_ipv4());
    // Ethernet and Wi-Fi come before the networks of containers and tunnels.
    all.sort_by_key(|at| !at.name.starts_with(['e', 'w']) || at.is_p2p());
    let found: Vec<_> = all.iter().map(if_addrs::Interface::ip).collect();
    if found.is_empty() { vec![[127, 0, 0, 1].into()] } else { found }
}
