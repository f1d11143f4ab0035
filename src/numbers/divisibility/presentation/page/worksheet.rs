//! The worksheet for divisibility.

use crate::Result;
use crate::numbers::divisibility::{Rule, multiplier, test};
use crate::widget::worksheet::{Sheet, pick};
use crate::words::series;
use fastrand::Rng;

pub fn divisibility(random: &mut Rng) -> Result<Sheet> {
    let other = pick(random, &[13, 17, 19, 23, 31, 37, 41]);
    let times = multiplier(other, 10).expect("it shares no factor with ten");
    let mut task = |divisor: u32, times: u64, least: u32| -> Result<_> {
        let slip = if random.bool() { 0 } else { random.u32(1..divisor) };
        let number =
            divisor * (random.u32(least..10 * least) / divisor + 1) + slip;
        let column =
            test(number, &Rule::new(divisor)?.with_multiplier(times)?)?;
        let verdict = if column.is_divisible() { "Yes" } else { "No" };
        Ok((
            format!("Is {number} a multiple of {divisor}? Show each round."),
            format!(
                "{verdict}: {}.",
                series(&column.steps()).replace('-', "−")
            ),
        ))
    };
    let tasks = vec![
        task(7, 2, 100)?,
        task(7, 2, 10_000)?,
        task(7, 2, 100_000)?,
        task(11, 1, 10_000)?,
        task(11, 1, 100_000)?,
        (
            format!(
                "Find the smallest multiple of {other} that ends in 1, and \
                 make a rule for {other} from it."
            ),
            format!(
                "It is {}. Multiply the popped digit by {times}, and subtract.",
                10 * times + 1
            ),
        ),
        task(other, times, 10_000)?,
    ];
    let rules = "To test for 7, pop the last digit off the number, double it, \
                 and subtract that from what is left. Drop any minus sign, \
                 and repeat until you know the number. It works because 21 is \
                 a multiple of 7. For 11, subtract the popped digit just once.";
    Ok(Sheet { rules, figure: None, tasks })
}
