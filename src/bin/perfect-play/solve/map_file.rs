//! The arguments that say where a map is, and how to read it.

use clap::Args;
use perfect_play::Result;
use perfect_play::roads::{Format, Map, ReadOptions, Traffic};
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
}

impl MapFile {
    pub fn load(&self, traffic: Traffic) -> Result<Map> {
        let mut options = ReadOptions::new().traffic(traffic);
        options = options.columns(&self.columns.join(","))?;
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
