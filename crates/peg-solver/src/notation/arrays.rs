//! Arrays as programs write and print them.

/// The array out of `board = np.array([[…]])`, with `1.` and `1.0` as `1`.
pub(super) fn bare(text: &str) -> Option<String> {
    let assigned = text.split_once('=').map(|(_, value)| value.trim_start());
    let array = match assigned.filter(|value| value.starts_with(['[', '{', '('])) {
        Some(value) => value,
        None => text.get(text.find("[[")?..text.rfind(']')? + 1)?,
    };
    // In `[[1.1], …]` the dot is a sign.
    let numbers = || array.split([' ', '\n', ',', '[', ']']).filter(|it| !it.is_empty());
    let are_fractions =
        numbers().all(|it| it.contains('.') && it.parse::<f64>().is_ok_and(|it| it.fract() == 0.0));
    Some(if are_fractions { array.replace(".0", "").replace('.', "") } else { array.into() })
}
