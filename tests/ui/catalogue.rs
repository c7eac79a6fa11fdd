//! The catalogue and the code that uses it are read side by side, so that no message is first
//! found wanting by a member.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use peg_solver::{Board, notation};
use pegbot::ui::{self, Audience};

fn texts(directory: &Path) -> Vec<String> {
    let read = |path: &Path| match path.is_dir() {
        true => texts(path),
        false => vec![std::fs::read_to_string(path).unwrap()],
    };
    directory.read_dir().unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

fn name_at(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c)).next().unwrap()
}

/// Each message's key, and its text.
fn messages() -> BTreeMap<String, String> {
    let (mut messages, mut key) = (BTreeMap::<String, String>::new(), String::new());
    for file in texts(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales/en")) {
        for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                key = name_at(line).into();
            }
            messages.entry(key.clone()).or_default().push_str(line);
        }
    }
    messages
}

/// The messages that `text` quotes, as in `{ month }`.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split("{ ").skip(1).map(name_at).filter(|name| name.starts_with(char::is_lowercase))
}

fn variables(messages: &BTreeMap<String, String>, key: &str) -> BTreeSet<String> {
    let text = messages.get(key).unwrap_or_else(|| panic!("the catalogue has no `{key}`"));
    let own = text.split('$').skip(1).map(|rest| name_at(rest).to_owned());
    own.chain(quoted(text).flat_map(|key| variables(messages, key))).collect()
}

/// The key and the names of the values of the call of `say!` whose arguments begin `text`.
fn call(text: &str) -> (String, BTreeSet<String>) {
    let (mut depth, mut arguments) = (0, vec![String::new()]);
    for c in text.chars() {
        match c {
            ')' if depth == 0 => break,
            ',' if depth == 0 => arguments.push(String::new()),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => arguments.last_mut().unwrap().push(c),
        }
    }
    let mut names = arguments.iter().skip(1).map(|it| name_at(it.trim().trim_matches('"')));
    (
        names.next().unwrap().into(),
        names.filter(|name| !name.is_empty()).map(String::from).collect(),
    )
}

#[test]
fn every_message_is_used_and_is_given_exactly_its_variables() {
    let messages = messages();
    let mut used: BTreeSet<String> =
        messages.values().flat_map(|text| quoted(text)).map(String::from).collect();
    for source in texts(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        for rest in source.split("say!(").skip(1).filter(|rest| !rest.starts_with('@')) {
            let (key, given) = call(rest);
            assert_eq!(given, variables(&messages, &key), "{key}");
            used.insert(key);
        }
    }
    assert_eq!(used, messages.into_keys().collect());
}

/// The command line shows the library's own words, which are the measure here.
#[test]
fn unreadable_text_gets_the_same_advice_as_on_the_command_line() {
    let (english, triangle) = (Board::English, Board::Triangle);
    let starts =
        ["", "englsh", "hexagon", "triangle 21", "european cross", "cross d4", "english a1"];
    let jumps = ["", "4", "4-5", "4 over 3 to 1", "4-99", "?"];
    let positions = ["2 4 2", "9-3", "o/oo/o.oo/oooo/ooooo", "o/oo/o.o/oooo", &"o".repeat(5000)];
    let errors = (starts.map(|text| notation::start(text).unwrap_err()).into_iter())
        .chain(jumps.map(|text| notation::jumps(triangle, text).unwrap_err()))
        .chain(positions.map(|text| notation::position(triangle, text).unwrap_err()))
        .chain(notation::hole(english, "").err());
    for error in errors {
        assert_eq!(ui::error(error.clone().into(), &Audience::everybody()).text, error.to_string());
    }
}
