//! The library in the page: JSON in, JSON out.
//!
//! A *widget* is a game or a stepper. The page keeps its state, as text that
//! it never reads, and sends that here with whatever the reader did. Back
//! come the new state and the HTML to show. So the page knows no rule of any
//! game, and everything here can be tested without a browser. A reader's own
//! map is too large for that journey, so a state only names it: see [`kept`].
//!
//! These messages pass only between a site and the module that was built
//! with it, and may change. The states may not, since [links](link) hold
//! them.

mod board;
mod chart;
mod check;
mod games;
mod html;
mod import;
mod input;
mod kept;
mod link;
mod numbers;
mod roads;
mod sheets;
mod stepper;

use crate::error::refuse;
use crate::query::{Answer, Question};
use crate::{Error, ErrorKind, Result};
use board::Match;
use html::Html;
pub use import::import;
use input::Input;
pub use kept::city;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use stepper::Stepper;

/// The default is how it first appears.
trait Widget: Default + Serialize + DeserializeOwned {
    /// Does what the reader asked. The verb `set` changes whichever settings
    /// are named, and is also how a page or an address says where to start.
    /// After a refusal the state is thrown away,
    /// and the page keeps the old one.
    fn act(&mut self, input: &Input) -> Result<()>;

    /// It refuses a state that is not valid, since a link may hold anything.
    fn view(&self) -> Result<View>;

    /// Hides any hint or answer. With hints off, it follows every `act`.
    fn conceal(&mut self) {}

    /// With hints off, a new question must not open at its answer.
    fn rewind(&mut self) {}

    /// It comes from a link, and replaces `earlier`. A widget with a history
    /// keeps a way back.
    fn follow(&mut self, _earlier: Self) {}

    /// Takes in whatever the state only names, and drops what a link can spare.
    fn pack(&mut self) -> Result<()> {
        Ok(())
    }
}

struct View {
    /// How things stand, to be read aloud.
    status: String,
    body: Html,
}

type Handler = fn(&Request) -> Result<Reply>;

const WIDGETS: [(&str, Handler); 18] = [
    ("juniper", handle::<Match<games::Juniper>>),
    ("boards", handle::<games::Boards>),
    ("atlas", handle::<games::AtlasPage>),
    ("chain", handle::<games::ChainBuilder>),
    ("pairs", handle::<games::Pairs>),
    ("nim", handle::<Match<games::Nim>>),
    ("euclid", handle::<Match<games::Euclid>>),
    ("divisible", handle::<Stepper<numbers::Divisible>>),
    ("fraction", handle::<Stepper<numbers::Fraction>>),
    ("frog", handle::<Stepper<numbers::Frog>>),
    ("hop", handle::<numbers::Hop>),
    ("drive", handle::<roads::Drive>),
    ("route", handle::<Stepper<roads::Route>>),
    ("race", handle::<Stepper<roads::Race>>),
    ("network", handle::<roads::Network>),
    ("tree", handle::<Stepper<roads::Tree>>),
    ("check", handle::<check::Check>),
    ("worksheet", handle::<sheets::Worksheet>),
];

/// What a chapter may name after `play=`.
pub fn widget_names() -> [&'static str; WIDGETS.len()] {
    WIDGETS.map(|(name, _)| name)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Request {
    /// A plain question, for no widget.
    question: Option<Question>,
    widget: String,
    /// What its chapter puts after its name, as in `towns=4`.
    settings: String,
    /// With a `link`, it is what the link replaces.
    state: Option<String>,
    /// The part of an address after `#`, to start from.
    link: Option<String>,
    input: Input,
    /// The page's address turns off the hints.
    conceals: bool,
    /// The text of the map that the last reply needed.
    kept: Option<kept::Text>,
}

#[derive(Default, Serialize)]
struct Reply {
    answer: Option<Answer>,
    state: Option<String>,
    html: Option<String>,
    status: Option<String>,
    link: Option<String>,
    refusal: Option<String>,
    #[serde(flatten)]
    errands: kept::Errands,
}

/// Answers one request from the page.
pub fn reply(request: &str) -> String {
    let reply = from_json(request).and_then(|request| dispatch(&request));
    let refusal = |error: Error| Reply {
        refusal: Some(error.to_string()),
        ..Reply::default()
    };
    let mut errands = kept::take_errands();
    errands.keep.take_if(|_| reply.is_err());
    to_json(&Reply { errands, ..reply.unwrap_or_else(refusal) })
}

fn dispatch(request: &Request) -> Result<Reply> {
    request.kept.iter().try_for_each(kept::receive)?;
    if let Some(question) = &request.question {
        let answer = Some(question.answer()?);
        return Ok(Reply { answer, ..Reply::default() });
    }
    match WIDGETS.iter().find(|(name, _)| *name == request.widget) {
        Some((_, handler)) => handler(request),
        None => refuse!(BadInput, "There is nothing of that name to play."),
    }
}

fn handle<W: Widget>(request: &Request) -> Result<Reply> {
    match (&request.link, &request.state) {
        (Some(link), earlier) => link::read(link, &request.widget)
            .and_then(|state| {
                let mut widget: W = from_json(&state)?;
                if let Some(Ok(earlier)) = earlier.as_deref().map(from_json) {
                    widget.follow(earlier);
                }
                advance(widget, request)
            })
            .or_else(|error| {
                let refusal = Some(format!(
                    "This link cannot be opened, so here is the usual start. \
                     {error}"
                ));
                Ok(Reply { refusal, ..advance(W::default(), request)? })
            }),
        (None, Some(state)) if request.input.verb() == "share" => {
            let mut widget: W = from_json(state)?;
            widget.pack()?;
            let link = Some(link::write(
                &request.widget,
                &request.settings,
                &to_json(&widget),
            )?);
            Ok(Reply { link, ..Reply::default() })
        }
        (None, Some(state)) => advance::<W>(from_json(state)?, request),
        (None, None) => advance(W::default(), request),
    }
}

fn advance<W: Widget>(mut widget: W, request: &Request) -> Result<Reply> {
    widget.act(&request.input)?;
    if request.conceals {
        widget.conceal();
        let is_opening = request.state.is_none() || request.link.is_some();
        if is_opening || request.input.verb() == "set" {
            widget.rewind();
        }
    }
    let View { status, body } = widget.view()?;
    Ok(Reply {
        state: Some(to_json(&widget)),
        html: Some(body.to_string()),
        status: Some(status),
        ..Reply::default()
    })
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        let cause = crate::words::brief_by(error, 120);
        Error::new(ErrorKind::BadInput, format!("It is damaged ({cause})."))
    })
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
