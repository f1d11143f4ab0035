//! The Rust Playground's address, and `doctor --playground`, which tries it.

use crate::analysis::answer;
use crate::bad_input::bad_input;
use crate::process::capture;
use crate::project::Project;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::io::Write;
use std::process::Command;
use std::time::Instant;
use wasmparser::{Parser, Payload};

const DEFAULT: &str = "https://play.rust-lang.org";
/// Stands for the published site, which is never the Playground's own origin.
const ORIGIN: &str = "Origin: https://example.org";

/// The address in book.toml, or `None` if the Playground is turned off.
pub fn address(project: &Project) -> Result<Option<String>> {
    let given = project.config()?.get("preprocessor.cells.playground")?;
    let address: String = given.unwrap_or(DEFAULT.to_owned());
    let host =
        address.strip_prefix("https://").or(address.strip_prefix("http://"));
    let is_valid = host.is_some_and(|it| {
        it.starts_with(|c: char| c.is_alphanumeric() || c == '[')
    }) && !address.contains(['?', '#', ' ']);
    if !address.is_empty() && !is_valid {
        bad_input!(
            "In book.toml, `playground` is {address:?}. It must be an address \
             such as \"{DEFAULT}\", or \"\" to turn the Playground off."
        );
    }
    Ok((!address.is_empty()).then(|| address.trim_end_matches('/').to_owned()))
}

/// Makes the requests that a page would, for a right function and a wrong one.
pub fn probe(project: &Project) -> Result<()> {
    let Some(address) = address(project)? else {
        bad_input!("The Playground is turned off in book.toml.");
    };
    let url = format!("{address}/compile");
    let pass = |what: &str| writeln!(std::io::stdout(), "ok       {what}");

    let asks = [
        "Access-Control-Request-Method: POST",
        "Access-Control-Request-Headers: content-type",
    ];
    let (headers, _) = request(
        &url,
        &["--request", "OPTIONS", "--header", asks[0], "--header", asks[1]],
    )?;
    ensure!(
        headers
            .lines()
            .any(|it| it.starts_with("access-control-allow-headers")
                && (it.contains("content-type") || it.contains('*'))),
        "{url} does not let another site's pages send it JSON."
    );
    pass("A page on another site may call it.")?;

    let began = Instant::now();
    let (_, reply) = compile(&url, "fn double(n: u32) -> u32 {\n    2 * n\n}")?;
    ensure!(
        reply["success"] == true,
        "It could not compile a right function:\n{}",
        reply["stderr"].as_str().unwrap_or("")
    );
    let module =
        answer(&format!("assemble\n{}", reply["code"].as_str().unwrap_or("")));
    let mut exports = Vec::new();
    for payload in Parser::new(0).parse_all(&module) {
        if let Payload::ExportSection(section) = payload.context(
            "Its reply is not WebAssembly text that the pages can assemble",
        )? {
            exports.extend(section.into_iter().flatten().map(|it| it.name));
        }
    }
    for name in ["memory", "__start", "__call"] {
        ensure!(
            exports.contains(&name),
            "Its module does not export `{name}`."
        );
    }
    pass(&format!(
        "It compiled a function in {:.1} s.",
        began.elapsed().as_secs_f64()
    ))?;

    let wrong = "fn double(n: u32) -> u32 {\n    2 * m\n}";
    let (unit, reply) = compile(&url, wrong)?;
    let problem = ask("errors", &json!([reply["stderr"], unit, [wrong]]))?;
    ensure!(
        problem["lines"] == json!([2]),
        "The pages could not find the line of this error:\n{}",
        reply["stderr"].as_str().unwrap_or("")
    );
    Ok(pass("It reported an error at the right line.")?)
}

fn ask(verb: &str, argument: &Value) -> Result<Value> {
    Ok(serde_json::from_slice(&answer(&format!("{verb}\n{argument}")))?)
}

/// Returns the crate that a page would send for this cell, and the reply.
fn compile(url: &str, code: &str) -> Result<(Value, Value)> {
    let cell = json!({"book": code, "text": code, "needs": [0], "isNew": true, "isExercise": false, "isAside": false});
    let unit = ask("plan", &json!([[cell], 0]))?["slots"][0]["unit"].take();
    let body = json!({
        "target": "wasm", "channel": "stable", "mode": "debug", "edition": "2024",
        "crateType": "cdylib", "tests": false, "code": unit["source"],
    });
    let file = tempfile::NamedTempFile::new()?;
    fs_err::write(file.path(), body.to_string())?;
    let data = format!("@{}", file.path().display());
    let (_, text) = request(
        url,
        &["--header", "Content-Type: application/json", "--data-binary", &data],
    )?;
    let reply: Value = serde_json::from_str(&text)
        .with_context(|| format!("{url} did not reply with JSON"))?;
    ensure!(
        reply["success"].is_boolean(),
        "{url} gave an unexpected reply: {text:.300}"
    );
    Ok((unit, reply))
}

/// Returns the reply's headers, in lower case, and its body. Uses curl, which
/// already has the system's proxies and certificates.
fn request(url: &str, arguments: &[&str]) -> Result<(String, String)> {
    let headers = tempfile::NamedTempFile::new()?;
    let mut curl = Command::new("curl");
    curl.args([
        "--fail",
        "--silent",
        "--show-error",
        "--globoff",
        "--max-time",
        "60",
    ]);
    curl.args(["--header", ORIGIN, "--dump-header"]).arg(headers.path());
    let body = capture(curl.args(arguments).args(["--url", url]))
        .with_context(|| format!("{url} did not answer as it should"))?;
    let headers = fs_err::read_to_string(headers.path())?.to_lowercase();
    ensure!(
        headers.contains("access-control-allow-origin"),
        "{url} does not let another site's pages read its replies."
    );
    Ok((headers, body))
}
