//! Every public item of version 0.1.0. If this needs a change, so do the crate's users.

use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;

use image::{ImageFormat, RgbImage};
use peg_render::{Animation, Calendar, Day, Mark, Overlay, Review, Scene, Step, Theme};
use peg_solver::{Board, Goal, Jump, Position};

// The signatures and traits are checked by compiling.
const _: () = {
    const fn data<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
    const fn compared<T: Eq>() {}
    const fn copied<T: Copy>() {}
    const fn key<T: Copy + Eq + Hash>() {}
    let _ = [data::<Animation>, data::<Calendar>, data::<Review>, data::<Scene>, data::<Overlay>];
    let _ = [data::<Day>, data::<Mark>, data::<Step>, data::<Theme>];
    let _ = [key::<Day>, key::<Mark>, key::<Theme>];
    let _ = [compared::<Overlay>, compared::<Step>, copied::<Step>];

    let _: fn(Position, Goal) -> Scene = Scene::new;
    let _: fn(&Scene, Theme) -> Vec<u8> = Scene::png;
    let _: fn(&Review, Theme) -> Vec<u8> = Review::png;
    let _: fn(&Calendar, Theme) -> Vec<u8> = Calendar::png;
    let _: fn(&Animation, Theme) -> Vec<u8> = Animation::gif;
    let _: fn(Theme) -> &'static str = Theme::name;
    let _: &'static [Theme] = Theme::ALL;
};

fn decoded(file: &[u8], format: ImageFormat) -> RgbImage {
    let picture = image::load_from_memory_with_format(file, format).unwrap().into_rgb8();
    assert!(picture.width() >= 480);
    picture
}

#[track_caller]
fn assert_all_differ(files: impl IntoIterator<Item = Vec<u8>>, format: ImageFormat) {
    let mut seen = HashSet::new();
    for (index, file) in files.into_iter().enumerate() {
        assert!(seen.insert(decoded(&file, format).into_raw()), "picture {index} is a repeat");
    }
}

fn opening() -> (Position, Jump) {
    let start = Position::with_gap(Board::Triangle.default_gap());
    (start, start.legal_jumps().next().unwrap())
}

#[test]
fn variants_keep_their_numbers_and_names() {
    let theme = |&theme: &Theme| match theme {
        Theme::Classic | Theme::HighContrast => (theme as usize, theme.name()),
    };
    assert_eq!(
        Vec::from_iter(Theme::ALL.iter().map(theme)),
        [(0, "classic"), (1, "high-contrast")]
    );
    assert_eq!(Theme::default(), Theme::Classic);

    let mark = |mark| match mark {
        Mark::Hint | Mark::Winning | Mark::Losing => mark as usize,
    };
    assert_eq!([Mark::Hint, Mark::Winning, Mark::Losing].map(mark), [0, 1, 2]);

    use Day::*;
    let day = |day| match day {
        Solved | Helped | Played | Missed | NoPuzzle => day as usize,
    };
    assert_eq!([Solved, Helped, Played, Missed, NoPuzzle].map(day), [0, 1, 2, 3, 4]);
}

#[test]
fn every_field_of_a_scene_changes_its_picture() {
    let ((position, jump), goal) = (opening(), Goal::Anywhere);
    let plain =
        || Scene { position, goal, last_jump: None, marks: vec![], overlay: None, caption: None };
    assert!(plain().png(Theme::Classic) == Scene::new(position, goal).png(Theme::Classic));
    let overlaid = |overlay| match overlay {
        Overlay::Colours(_) | Overlay::Weights(_) => Scene { overlay: Some(overlay), ..plain() },
    };
    let scenes = [
        plain(),
        Scene { position: position.inverted(), ..plain() },
        Scene { goal: Goal::At(jump.to()), ..plain() },
        Scene { last_jump: Some(jump), ..plain() },
        Scene { marks: vec![(jump, Mark::Hint)], ..plain() },
        Scene { marks: vec![(jump, Mark::Winning)], ..plain() },
        Scene { marks: vec![(jump, Mark::Losing)], ..plain() },
        overlaid(Overlay::Colours(vec![1_usize; 15])),
        overlaid(Overlay::Weights(vec![1_i32; 15])),
        Scene { caption: Some(String::from("Well played")), ..plain() },
    ];
    let files = scenes.map(|scene| scene.png(Theme::Classic));
    assert_all_differ(
        files.into_iter().chain([plain().png(Theme::HighContrast)]),
        ImageFormat::Png,
    );
}

#[test]
fn reviews_and_calendars_draw_their_data() {
    let review = |winning: Option<usize>, lost_at: Option<usize>| Review {
        turning_point: Scene::new(opening().0, Goal::Anywhere),
        steps: vec![Step { legal: 2_usize, winning }],
        lost_at,
    };
    let reviews = [review(None, None), review(Some(1), None), review(Some(1), Some(0))];
    assert_all_differ(reviews.map(|review| review.png(Theme::Classic)), ImageFormat::Png);

    let calendar = |title: &str, first_weekday: usize, day: (u8, Day)| {
        Calendar { title: title.to_owned(), first_weekday, days: vec![day] }.png(Theme::Classic)
    };
    let calendars = [
        calendar("May", 0, (1, Day::Solved)),
        calendar("June", 0, (1, Day::Solved)),
        calendar("May", 1, (1, Day::Solved)),
        calendar("May", 0, (2, Day::Solved)),
        calendar("May", 0, (1, Day::Missed)),
    ];
    assert_all_differ(calendars, ImageFormat::Png);
}

#[test]
fn an_animation_opens_on_its_start_and_goal() {
    let (start, jump) = opening();
    let gif = |start, goal| Animation { start, goal, jumps: vec![jump] }.gif(Theme::Classic);
    let files = [
        gif(start, Goal::Anywhere),
        gif(start, Goal::At(jump.to())),
        gif(start.inverted(), Goal::Anywhere),
    ];
    assert_all_differ(files, ImageFormat::Gif);
}
