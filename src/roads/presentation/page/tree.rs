//! Kruskal's algorithm, a road at a time.

use super::controls::{MAX_GUESSES, guesses};
use super::editor::Action;
use super::editor::{Editor, road_words};
use super::maps;
use crate::Result;
use crate::error::refuse;
use crate::roads::presentation::figures::{Subject, forest_subject};
use crate::roads::spanning_tree::{Forest, Groups, Step, kruskal};
use crate::roads::{Road, Town};
use crate::show::Show;
use crate::widget::Document;
use crate::widget::chart::drop_point;
use crate::widget::html::Html;
use crate::widget::input::Input;
use crate::widget::stepper::{END, Process};
use crate::words::brief;
use serde::{Deserialize, Serialize};

/// While the reader guesses, the editor's `picked` town is one end of the road.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tree(Editor);

impl Default for Tree {
    fn default() -> Self {
        Self(Editor::new(maps::ten(), "", ""))
    }
}

pub struct Construction {
    forest: Forest,
    /// Each road in turn, and whether it is built.
    steps: Vec<Step>,
}

impl Construction {
    fn subject(&self, step: usize) -> Subject<'_> {
        forest_subject(&self.forest, step, Tree::step_count(self))
    }
}

impl Tree {
    /// Judges a guess at the next road to be built.
    fn guess(
        run: &Construction,
        road: Road,
        step: &mut usize,
    ) -> Result<String> {
        let Some(wait) =
            run.steps.iter().skip(*step).position(|turn| turn.is_built)
        else {
            refuse!(IllegalMove, "The work is done. Step back to guess.");
        };
        let (next, name) =
            (run.steps[*step + wait].road, run.forest.map().road_name(&road));
        let mut groups = Groups::new(run.forest.map().town_count());
        for Step { road: built, .. } in
            run.steps[..*step].iter().filter(|turn| turn.is_built)
        {
            groups.join(built.from.index(), built.to.index());
        }
        if !groups.join(road.from.index(), road.to.index()) {
            return Ok(format!("Not {name}: its towns are joined already."));
        }
        if road.length > next.length {
            return Ok(format!(
                "Not {name}: a shorter road also joins two pieces."
            ));
        }
        *step += wait + 1;
        Ok(match road.ends() == next.ends() {
            true => "Right.".to_owned(),
            false => format!("{name} would do too, but ties go in order."),
        })
    }

    fn pick(
        &mut self,
        run: &Construction,
        town: Town,
        step: &mut usize,
    ) -> Result<String> {
        let (map, name) = (run.forest.map(), run.forest.map().name(town));
        match self.0.picked.take() {
            None => {
                self.0.picked = Some(name.to_owned());
                Ok(format!(
                    "Now pick the other end of a road from {}.",
                    brief(name)
                ))
            }
            Some(other) if other == name => Ok(String::new()),
            Some(other) => match map.between(&other, name) {
                Ok(road) => Self::guess(run, road, step),
                Err(no_road) => Ok(no_road.to_string()),
            },
        }
    }

    /// Treats a tap as a guess at a road, unless a town is about as near.
    fn point(
        &mut self,
        run: &Construction,
        input: &Input,
        step: &mut usize,
    ) -> Result<String> {
        let picture = self.0.draw(run.forest.map(), run.subject(*step));
        let point = drop_point(input)?;
        match (picture.nearest_town(point), picture.nearest_road(point)) {
            (Some((_, gap)), Some((road, nearer)))
                if gap > 10.0 && nearer < gap.min(17.0) =>
            {
                self.0.picked = None;
                Self::guess(run, road, step)
            }
            (Some((town, _)), _) => self.pick(run, town, step),
            _ => Ok(String::new()),
        }
    }

    fn use_editor(
        &mut self,
        run: &Construction,
        input: &Input,
        step: &mut usize,
    ) -> Result<String> {
        let (map, value) = (run.forest.map(), input.text("value"));
        let is_over = *step >= Self::step_count(run);
        let is_guessing = self.0.is_guessing(map) && !is_over;
        match input.action() {
            Action::Guess => {
                self.0.picked = None;
                let index = value.parse().unwrap_or(usize::MAX);
                let Some(turn) = run.steps.get(index) else {
                    refuse!(BadInput, "That road is not on the map.");
                };
                Self::guess(run, turn.road, step)
            }
            Action::Tap if is_guessing => {
                self.pick(run, map.town(value)?, step)
            }
            Action::Point if is_guessing => self.point(run, input, step),
            action => {
                let news =
                    self.0.act(input, |it| it.draw(map, run.subject(*step)))?;
                match action {
                    Action::Again => *step = 0,
                    _ if is_over && *step > 0 => *step = END,
                    _ => {}
                }
                Ok(news)
            }
        }
    }
}

impl Process for Tree {
    type Run = Construction;

    const FIRST_SHOWN: usize = 0;
    const ASKS_FIRST: bool = false;

    const PLAYS: bool = true;

    fn prepare(&mut self, input: &Input) {
        self.0.measure(input);
    }

    fn follow(&mut self, earlier: Self) {
        self.0.follow(earlier.0);
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        Some(&mut self.0)
    }

    fn run(&self) -> Result<Construction> {
        let forest = kruskal(&self.0.map()?);
        Ok(Construction { steps: forest.steps().collect(), forest })
    }

    /// Stops at the last road that is built, since all later ones are rejected.
    fn step_count(run: &Construction) -> usize {
        run.steps
            .iter()
            .rposition(|turn| turn.is_built)
            .map_or(0, |last| last + 1)
    }

    fn describe(run: &Construction, step: usize) -> String {
        let Some(Step { road, is_built }) =
            step.checked_sub(1).map(|i| run.steps[i])
        else {
            return "Nothing is built yet.".to_owned();
        };
        let map = run.forest.map();
        let name = road_words(map, &road.two_way());
        let length = map.length_text(road.length);
        match is_built {
            true => format!("Build {name}, of length {length}."),
            false => {
                format!("Refuse {name}, of length {length}: it closes a loop.")
            }
        }
    }

    fn conclusion(run: &Construction) -> String {
        run.forest.show().to_text()
    }

    fn picture(&self, run: &Construction, step: usize) -> Result<Html> {
        let (map, is_over) = (run.forest.map(), step == Self::step_count(run));
        let is_guessing = self.0.is_guessing(map) && !is_over;
        let later = run.steps.iter().enumerate().skip(step);
        let option = |(index, Step { road, .. }): (usize, &Step)| {
            (index.to_string(), map.road_name(road))
        };
        let most = if is_guessing { MAX_GUESSES } else { 0 };
        let options = later.take(most).map(option).collect();
        let mut answer = if is_over { run.forest.roads() } else { Vec::new() };
        answer.iter_mut().for_each(|road| road.one_way = false);
        let editor = self.0.view(map, run.subject(step), &answer);
        Ok(editor.with(guesses("Which road is built next?", options)))
    }

    fn form(&self) -> Html {
        self.0.saving()
    }

    fn edit(
        &mut self,
        input: &Input,
        step: &mut usize,
        run: &mut Option<Construction>,
    ) -> Result<String> {
        let (details, mut news) = (self.0.details(), String::new());
        match input.action() {
            Action::Set => self.0.set_up(input, false).map(|()| *step = 0)?,
            Action::Take => self.0.take(input, false).map(|()| *step = 0)?,
            _ => {
                let (question, built) = (self.0.question(), self.run()?);
                news = self.use_editor(&built, input, step)?;
                *run = (self.0.question() == question).then_some(built);
            }
        }
        self.0.keep_details(details);
        Ok(news)
    }
}
