//! `pegbot demo`, played in headless Chromium.

#[path = "../../../crates/discord-sim/tests/sim/browser.rs"]
mod browser;

use std::process::Stdio;

use peg_solver::{Board, notation};
use tokio::io::{AsyncBufReadExt, BufReader};

use self::browser::{Browser, ENTER};
use super::helpers::TIP_TO_TIP;
use crate::support::Bot;

#[tokio::test]
async fn two_players_reach_one_peg_in_a_browser() {
    let Some(browser) = Browser::start().await else { return };
    let install = Bot::new().await;
    let mut demo = install.command(&["demo"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::new(demo.stdout.take().unwrap()).lines();
    let url = output.next_line().await.unwrap().unwrap();
    assert!(url.starts_with("http://127.0.0.1:"), "{url}");
    browser.prefer_dark().await;
    browser.open(&url).await;
    browser.see("#status", "Bot online").await;

    browser.type_into("#line", &format!("/peg new triangle 1{ENTER}")).await;
    for (played, jump) in (1..).zip(notation::jumps(Board::Triangle, TIP_TO_TIP).unwrap()) {
        if played == 3 {
            browser.click("article button", "Hint").await;
            browser.see("article", "Hint:").await;
            browser.wait_until("document.querySelector('article img').naturalWidth").await;
            browser.screenshot("demo-page").await;
            browser.click("#players label", "Player Two").await;
        }
        let is_it = format!("button.textContent.split(' ').pop() == '{jump}'");
        browser
            .wait_until(&format!(
                "[...document.querySelectorAll('article button:enabled')].some(button => {is_it} && !button.click())"
            ))
            .await;
        browser
            .see(
                "article",
                &format!("last jump {} over {} to {}", jump.from(), jump.over(), jump.to()),
            )
            .await;
    }
    browser.see("article", "Solved!").await;
    browser.wait_until("document.querySelector('img[alt*=\"Pegs: 1.\"]')?.naturalWidth").await;

    the_coach_marks_every_jump_of_an_english_game(&browser).await;
    every_example_gets_an_answer(&browser).await;
    assert_eq!(browser.errors().await, [""; 0]);
    assert_eq!(install.discord.identifies().len(), 0, "the demo used the install's token");
    assert_eq!(install.data_dir().read_dir().unwrap().count(), 0, "or its data directory");
    browser.quit().await;
}

/// It follows the jumps that are marked as winning, which wins only if all are marked.
async fn the_coach_marks_every_jump_of_an_english_game(browser: &Browser) {
    const BOARD: &str = "article:last-child";
    browser.type_into("#line", &format!("/peg new english{ENTER}")).await;
    browser.see(BOARD, "32 pegs").await;
    browser.click("article:last-child button", "Coach: off").await;
    for pegs in (2..=32).rev() {
        browser.see(BOARD, &format!("{pegs} pegs · finish")).await;
        browser.see(BOARD, "can still win").await;
        browser.click("article:last-child button", "✅").await;
    }
    browser.see(BOARD, "Solved!").await;
}

async fn every_example_gets_an_answer(browser: &Browser) {
    let examples = [
        ("new triangle 5", "15-hole triangle"),
        ("new english", "English board"),
        ("hint", "Hint:"),
        ("solve", "31 jumps"),
        ("setup english", "Set up the English board"),
        ("daily", "Daily #"),
        ("puzzle", "your rating 1500"),
        ("race triangle21", "0 racers"),
        ("help", "The rules"),
    ];
    assert_eq!(browser.eval("document.querySelectorAll('.chip').length").await, examples.len());
    for (example, words) in examples {
        browser.click(".chip", example).await;
        browser.see("article:last-child", words).await;
        browser.screenshot(example).await;
    }
}
