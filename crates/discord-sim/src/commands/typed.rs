//! Splits a typed line such as `/roll dice 2 d6 private:true` by the registered commands.

use super::Command;

pub struct TypedCommand<'a> {
    /// The command, then its group and subcommand if it has them.
    pub path: Vec<&'a Command>,
    /// In the order typed.
    pub arguments: Vec<Argument<'a>>,
}

pub struct Argument<'a> {
    pub option: &'a Command,
    pub text: &'a str,
    /// Where in the line the text starts.
    pub at: usize,
}

impl<'a> TypedCommand<'a> {
    /// Text before the first `name:` goes to the first option that the line does not name.
    /// While `typing`, that holds for no text too, so that the option can be completed.
    pub fn parse(commands: &'a [Command], line: &'a str, typing: bool) -> Result<Self, String> {
        let mut rest = line.trim_start().strip_prefix('/').ok_or("Commands start with a slash.")?;
        let mut path: Vec<&Command> = Vec::new();
        let mut options = commands;
        while path.last().is_none_or(|last| last.has_subcommands()) {
            let word = rest.split_whitespace().next().unwrap_or_default();
            let found = options.iter().find(|option| option.name == word.to_lowercase());
            let found = found.ok_or_else(|| {
                format!("{} goes on with one of: {}.", spell(&path), names(options))
            })?;
            rest = &rest.trim_start()[word.len()..];
            options = &found.options;
            path.push(found);
        }

        let start = line.len() - rest.len();
        let mut arguments: Vec<Argument<'_>> = Vec::new();
        let mut end = line.len();
        for (space, gap) in rest.rmatch_indices(char::is_whitespace) {
            let word = start + space + gap.len();
            let Some((name, text)) = line[word..end].split_once(':') else { continue };
            let Some(option) = options.iter().find(|option| option.name.eq_ignore_ascii_case(name))
            else {
                continue;
            };
            if arguments.iter().any(|argument| argument.option.name == option.name) {
                return Err(format!("{} is given twice.", option.name));
            }
            arguments.insert(0, Argument::new(option, text, end));
            end = start + space;
        }

        let mut parsed = Self { path, arguments };
        let bare = &line[start..end];
        let first_unnamed = parsed.unused().next();
        if !bare.trim().is_empty() {
            let option = first_unnamed
                .ok_or_else(|| format!("{} has no option for “{}”.", parsed.name(), bare.trim()))?;
            parsed.arguments.insert(0, Argument::new(option, bare, end));
        } else if typing && parsed.arguments.is_empty() {
            parsed.arguments.extend(first_unnamed.map(|option| Argument::new(option, bare, end)));
        }
        Ok(parsed)
    }

    /// The command without its options, as in `/roll dice`.
    pub fn name(&self) -> String {
        spell(&self.path)
    }

    /// The options that the line does not give.
    pub fn unused(&self) -> impl Iterator<Item = &'a Command> {
        let options = self.path.last().into_iter().flat_map(|last| &last.options);
        options.filter(|option| {
            self.arguments.iter().all(|argument| argument.option.name != option.name)
        })
    }
}

impl<'a> Argument<'a> {
    fn new(option: &'a Command, text: &'a str, end: usize) -> Self {
        Self { option, text: text.trim(), at: end - text.trim_start().len() }
    }
}

fn spell(path: &[&Command]) -> String {
    format!("/{}", path.iter().map(|part| part.name.as_str()).collect::<Vec<_>>().join(" "))
}

fn names(commands: &[Command]) -> String {
    commands.iter().map(|command| command.name.as_str()).collect::<Vec<_>>().join(", ")
}
