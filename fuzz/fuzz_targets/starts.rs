//! Whatever is read as a start keeps to one board, which is the one that a bare name reads as.
#![no_main]

use peg_solver::notation::{self, Layout, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let start = notation::setup(text);
    match &start {
        Ok(Setup { shape, layout, finish }) => {
            assert!(finish.and_then(|it| it.pegs()).is_none_or(|pegs| pegs.shape() == *shape));
            match layout {
                Layout::Gap(gap) => assert_eq!(gap.shape(), *shape),
                Layout::Figure(figure) => assert_eq!(figure.position().shape(), *shape),
                Layout::Default | Layout::Random(_) => {}
            }
        }
        Err(error) => assert!(error.to_string().len() < 400),
    }
    if let Ok(shape) = notation::shape(text) {
        assert_eq!(start, Ok(Setup { shape, layout: Layout::Default, finish: None }));
    }
});
