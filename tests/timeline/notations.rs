//! Jumps and positions that are pasted in other people's notations.

use super::*;

#[tokio::test]
async fn the_board_says_which_naming_was_read_and_which_mark_was_dropped() {
    let world = World::at(WEDNESDAY).await;
    let [ann, ..] = world.members();
    ann.slash("/peg new english").await;
    ann.slash("/peg move ex, lj, ex")
        .await
        .tells_privately("Wikipedia's letters. Jump 3 of that list, d2→d4");
    assert_eq!(ann.slash("/peg move 5-17, 12-10").await.says("numbered from 1").peg_count(), 30);
    assert!(!ann.slash("/peg move e1-e3").await.text().contains("Notation"));
    ann.slash("/peg setup triangle10 pegs:o/o(.)/oo./....")
        .await
        .says("The mark in `(.)` was passed over");
}

#[tokio::test]
async fn a_question_plays_nothing_and_its_answer_works_once() {
    let world = World::at(WEDNESDAY).await;
    let [ann, ..] = world.members();
    ann.slash("/peg new english").await;
    let question = ann.slash("/peg move 46-44").await;
    question.tells_privately("2. column and row, from the bottom left · d2→d4");
    assert!(question.pegs().is_none() && !question.picture().is_empty());
    assert_eq!(ann.slash("/peg show").await.peg_count(), 32);
    assert!(!ann.press(&question, "Number 2").await.says("last jump d2 over d3").is_private());
    ann.press(&question, "Number 1").await.tells_privately("has moved on");
}

#[tokio::test]
async fn a_possible_slip_on_a_ranked_board_is_explained_and_stays_private() {
    let world = World::at(WEDNESDAY).await;
    let [ann, ..] = world.members();
    world.serve_triangles(378..379).await;
    ann.press(&ann.slash("/peg daily").await, "Play").await;
    let question = ann.slash("/peg move 4-1 5-3").await;
    question.tells_privately("cannot go from 5 to 3");
    assert!(question.labels().is_empty(), "no naming makes that legal");
    ann.slash("/peg move 4-1").await;
    let question = ann.slash("/peg move 5-3").await;
    question.tells_privately("cannot go from 5 to 3").says("Did you mean this?").says("6→4");
    ann.press(&question, "Yes, that").await.tells_privately("last jump 6 over 5 to 4");
}

#[tokio::test]
async fn a_game_keeps_to_the_naming_that_was_chosen() {
    let world = World::at(WEDNESDAY).await;
    let [ann, ..] = world.members();
    ann.slash("/peg new english").await;
    ann.press(&ann.slash("/peg move 46-44").await, "Number 1").await.says("last jump d6");
    let slip = ann.slash("/peg move 63-43").await;
    slip.tells_privately("from 1. f3→d3 is not legal").says("you mean");
    ann.slash("/peg move 43-44").await.tells_privately("from 1. A peg jumps two holes");
    ann.slash("/peg move 65-45").await.says("last jump f5");
    ann.slash("/peg move e7-e5").await.says("last jump e7");
    ann.slash("/peg move 54-56").await.says("last jump e4");
}
