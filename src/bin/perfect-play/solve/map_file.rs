//! The arguments that say where a map is, and how to read it.

use clap::Args;
use perfect_play::Result;
use perfect_play::roads::{Format, Map, ReadOptions, Traffic, Travel};
use std::path::PathBuf;

#[derive(Args)]
pub struct MapFile {
    /// A list of roads or of places, a table of distances, or GeoJSON, algs4,
    /// DIMACS or TSPLIB. A table may be .xlsx. - reads standard input
    file: PathBuf,
    /// What the file is: roads, distances, places, degrees, geojson, algs4,
    /// dimacs, tsplib or json
    #[arg(long, value_name = "NAME")]
    format: Option<Format>,
    /// Which columns hold what, by heading or number, like from=u,to=v,length=3.
    /// Other roles: back, oneway, twoway, unit, name, x, y, lat, lon and skip.
    /// header=LINE says where the headings are. Any may be none
    #[arg(long, value_name = "ROLE=COLUMN,…")]
    columns: Vec<String>,
    /// How its letters are stored, like windows-1250
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    /// Which sheet of a workbook, by name or number
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Answers a question that a refusal has named: decimal-point or decimal-comma,
    /// zero-is-road or zero-is-no-road, same-town or different-towns,
    /// odd-row-is-town or odd-row-is-remark, with-hidden-rows or without-hidden-rows
    #[arg(long, value_name = "WORD,…")]
    assume: Vec<String>,
    /// Whom streets are for: car (the default), bike or foot
    #[arg(long, value_name = "WAY")]
    by: Option<Travel>,
}

impl MapFile {
    pub fn load(&self, traffic: Option<Traffic>) -> Result<Map> {
        let mut options = ReadOptions::new();
        options = traffic.into_iter().fold(options, ReadOptions::traffic);
        options = self.by.into_iter().fold(options, ReadOptions::by);
        options = self.sheet.iter().fold(options, |it, name| it.sheet(name));
        options = self
            .columns
            .iter()
            .try_fold(options, |it, text| it.columns(text))?;
        options =
            self.assume.iter().try_fold(options, |it, text| it.assume(text))?;
        if let Some(format) = self.format {
            options = options.format(format);
        }
        if let Some(label) = &self.encoding {
            options = options.encoding(label)?;
        }
        if self.file.as_os_str() == "-" {
            options.read(std::io::stdin())
        } else {
            options.load(&self.file)
        }
    }
}
