//! Pictures and animations of peg solitaire boards.
