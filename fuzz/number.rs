//! Any text is refused, or is a number that reads back from how it prints.

#![no_main]

use perfect_play::numbers::Number;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(number) = Number::new(text) {
        assert_eq!(Number::new(number.to_string()), Ok(number));
    }
});
