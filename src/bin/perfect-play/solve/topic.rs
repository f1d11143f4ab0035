//! The arguments of each topic. Their comments are the command's help.

use super::map_file::MapFile;
use super::words::{More, not_a_flag};
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Topic {
    /// Who wins Juniper Green, and with which moves
    Juniper(super::juniper::Options),
    /// The longest chain of factors and multiples on a board
    Chain {
        /// A size from 1 to 100000
        #[arg(allow_negative_numbers = true)]
        board: String,
        /// How long to search, unless it finds a proof sooner
        #[arg(
            long,
            value_name = "S",
            default_value_t = 10.0,
            allow_negative_numbers = true
        )]
        seconds: f64,
        /// Chooses the search's random moves
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
    /// Who wins Nim, and with which moves
    Nim {
        /// How many matches each row has, like 1 3 5 7
        #[arg(allow_negative_numbers = true)]
        rows: Vec<String>,
        /// Whoever takes the last match loses, as in Marienbad
        #[arg(long, alias = "misère")]
        misere: bool,
    },
    /// Who wins Euclid's game, and how long it lasts
    Euclid {
        /// The two numbers that are marked at the start, like 40 12
        #[arg(allow_negative_numbers = true)]
        numbers: Vec<String>,
    },
    /// Whether one whole number goes into another, by pop and subtract
    Divisible {
        /// A number like 658, or - to read it from standard input
        #[arg(value_name = "NUMBER", allow_hyphen_values = true, value_parser = not_a_flag)]
        number: String,
        #[command(flatten)]
        more: More,
        /// The divisor
        #[arg(long, value_name = "D", allow_hyphen_values = true)]
        by: String,
        /// The base whose digits are popped. Numbers are still typed in tens
        #[arg(long, value_name = "B", default_value_t = 10)]
        base: u32,
    },
    /// A number's continued fraction
    Fraction {
        /// Like 73/31, -9/4, 3.43, "sqrt(61)" or "[2; 2, 1]", or - to read it
        /// from standard input
        #[arg(value_name = "NUMBER", allow_hyphen_values = true, value_parser = not_a_flag)]
        number: String,
        #[command(flatten)]
        more: More,
        /// Also find the nearest fraction with a denominator of at most D
        #[arg(long, value_name = "D", allow_hyphen_values = true)]
        max_denominator: Option<String>,
    },
    /// The smallest solution of x² − D·y² = 1
    Pell {
        /// A whole number that is not a square, like 61
        #[arg(value_name = "D", allow_hyphen_values = true, value_parser = not_a_flag)]
        number: String,
        #[command(flatten)]
        more: More,
    },
    /// In how many ways a frog can reach the last pad
    Frog {
        /// The number of the last pad, like 20
        #[arg(value_name = "PADS", allow_hyphen_values = true, value_parser = not_a_flag)]
        number: String,
        #[command(flatten)]
        more: More,
        /// A range with both ends, or a list like 1,3,4
        #[arg(long, default_value = "1..2", allow_hyphen_values = true)]
        jumps: String,
        /// Pads that are gone, like 5,7
        #[arg(long, value_name = "PADS", allow_hyphen_values = true)]
        missing: Option<String>,
        /// Give only the remainder by M
        #[arg(long, value_name = "M", allow_hyphen_values = true)]
        modulo: Option<String>,
    },
    /// The shortest route between two towns of a map
    Route {
        #[command(flatten)]
        file: MapFile,
        /// The town to start from, or LAT,LON on streets. A map that the page
        /// saved has its own
        #[arg(long, value_name = "TOWN", allow_hyphen_values = true)]
        from: Option<String>,
        /// The town to reach
        #[arg(long, value_name = "TOWN", allow_hyphen_values = true)]
        to: Option<String>,
        /// Each road runs only from its first town to its second
        #[arg(long)]
        one_way: bool,
        /// Each road runs both ways, even if its towns are listed in both orders
        #[arg(long, conflicts_with = "one_way")]
        two_way: bool,
    },
    /// The shortest network of roads that joins up a map
    Tree {
        #[command(flatten)]
        file: MapFile,
    },
}
