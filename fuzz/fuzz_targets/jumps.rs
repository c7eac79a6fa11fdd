//! Whatever is read as jumps is read the same from the way that they are shown.
#![no_main]

use peg_solver::{Board, notation};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in [Board::Triangle, Board::Triangle28, Board::English] {
        match notation::jumps(board, text) {
            Ok(jumps) => {
                assert!(!jumps.is_empty());
                for jump in jumps {
                    assert_eq!(notation::jumps(board, &jump.to_string()), Ok(vec![jump]));
                }
            }
            Err(error) => assert!(error.to_string().len() < 300),
        }
    }
});
