// Keeps the keyboard's place when a message is edited.

const USABLE = ".control:not(:disabled)";

/**
 * Each usable control, with its row and its place in that.
 * @param {HTMLElement} message
 */
function controls(message) {
  return [...message.querySelectorAll(".row")].flatMap((line, row) =>
    [...line.querySelectorAll(USABLE)].map((element, column) => ({ element, row, column })),
  );
}

/**
 * Focus moves to the control with the same label, or else to the nearest. It stays below the first
 * row while it can: that row is a bot's tools, and the next Enter should not undo anything.
 * @param {HTMLElement} old
 * @param {HTMLElement} message
 */
export function replaceKeepingFocus(old, message) {
  const focused = controls(old).find(({ element }) => (element.closest(".select") ?? element).matches(":focus-within"));
  old.replaceWith(message);
  if (!focused) return;
  const all = controls(message);
  const alike = all.filter(({ row }) => row > 0 === focused.row > 0);
  /** @param {{ row: number, column: number }} control */
  const distance = ({ row, column }) => 10 * Math.abs(row - focused.row) + Math.abs(column - focused.column);
  const heir =
    all.find(({ element }) => element.textContent === focused.element.textContent) ??
    (alike.length > 0 ? alike : all).sort((one, other) => distance(one) - distance(other))[0];
  if (heir?.element instanceof HTMLElement) heir.element.focus({ preventScroll: true });
}
