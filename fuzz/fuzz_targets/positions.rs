//! Whatever is read as a position is read the same from its list and from its diagram.
#![no_main]

use peg_solver::{Board, notation};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in [Board::Triangle10, Board::English] {
        match notation::position(board, text) {
            Ok(position) => {
                for shown in [position.to_string(), notation::diagram(position)] {
                    assert_eq!(notation::position(board, &shown), Ok(position));
                }
            }
            Err(error) => assert!(error.to_string().len() < 300),
        }
    }
});
