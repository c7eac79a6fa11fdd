//! Autocomplete.

use discord_sim::Member;

use super::helpers::*;
use crate::support::Reading;

async fn values(member: &Member, line: &str) -> Vec<String> {
    member.autocomplete(line).await.into_iter().map(|(_, value)| value).collect()
}

#[tokio::test]
async fn starts_are_suggested_and_their_labels_are_understood_too() {
    let (_bot, alice, _) = table().await;
    let all = values(&alice, "/peg new board:").await;
    let figures = ["cross", "plus", "fireplace", "pyramid", "arrow", "english diamond"];
    for start in figures.into_iter().chain(["triangle", "wiegleb", "english random hard"]) {
        assert!(all.iter().any(|value| value == start), "{start} in {all:?}");
    }
    let sizes = values(&alice, "/peg new Triangle 5").await;
    assert_eq!(sizes[..4], ["triangle 5", "triangle", "triangle10", "triangle21"]);
    assert_eq!(sizes[4..], ["triangle28", "triangle36", "triangle45", "triangle55"]);
    assert_eq!(values(&alice, "/peg race wieg hard").await, ["wiegleb random hard"]);
    assert_eq!(values(&alice, "/peg new octagon").await, [""; 0]);

    let (label, _) = &alice.autocomplete("/peg new fire").await[0];
    alice.slash(&format!("/peg new {label}")).await.says("English board, fireplace");
}

#[tokio::test]
async fn holes_and_zones_are_suggested() {
    let (_bot, alice, _) = table().await;
    assert_eq!(values(&alice, "/peg new english gap:A").await, ["a3", "a4", "a5"]);
    assert_eq!(values(&alice, "/peg setup triangle10 finish:1").await, ["1", "10"]);
    assert_eq!(values(&alice, "/peg solve finish:").await, ["anywhere"]);
    let zones = values(&alice.admin(), "/peg-admin daily timezone:berl").await;
    assert_eq!(zones[0], "Europe/Berlin");
}

#[tokio::test]
async fn the_jumps_suggested_are_the_legal_ones_after_those_typed() {
    let (_bot, alice, _) = table().await;
    assert_eq!(values(&alice, "/peg move jumps:").await, [""; 0]);
    alice.slash("/peg new triangle 1").await;
    assert_eq!(values(&alice, "/peg move jumps:").await, ["4-1", "6-1"]);
    assert_eq!(values(&alice, "/peg move 6").await, ["6-1"]);
    assert_eq!(values(&alice, "/peg move from 4 to 1").await[0], "4-1");
    assert_eq!(values(&alice, "/peg move 4-1, 1").await, ["4-1 11-4", "4-1 13-4"]);
    assert_eq!(values(&alice, &format!("/peg move {TIP_TO_TIP}")).await, [""; 0]);

    let (label, _) = &alice.autocomplete("/peg move 4-1 6").await[0];
    assert_eq!(alice.slash(&format!("/peg move {label}")).await.peg_count(), 12);
}
