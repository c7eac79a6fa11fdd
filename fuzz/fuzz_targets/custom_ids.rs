//! Whatever is read as a press is written as text that means the same press.
#![no_main]

// pegbot is a binary, so the modules under test are compiled in.
#[path = "../../src/discord/custom_id/mod.rs"]
mod custom_id;
#[allow(dead_code, unused_imports)]
#[path = "../../src/model/mod.rs"]
mod model;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(press) = custom_id::read(text) {
        assert_eq!(custom_id::read(&custom_id::write(&press)), Some(press));
    }
});
