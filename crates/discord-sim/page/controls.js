// Buttons and selects.

import { link, make } from "./dom.js";

/** @typedef {(values?: string[]) => Promise<unknown>} Press */

/** The longest pause within a double tap, and the furthest that the finger strays. */
const DOUBLE_TAP = { ms: 400, pixels: 24 };

let lastTap = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0, label: "" };

/**
 * @param {Control} control
 * @param {Press} press
 */
export function renderControl(control, press) {
  if (control.url) return link(control.url, "control style-2", `${caption(control)} ↗`);
  if (control.options && !control.disabled) return select(control, control.options, press);
  const text = control.options ? control.placeholder : caption(control);
  const button = make("button", `control style-${control.style ?? 2}`, text);
  button.disabled = control.disabled;
  button.onclick = (event) => isSecondTap(event, button) || whileBusy(button, press);
  return button;
}

/**
 * The answer can arrive between two taps, and put another button under the finger. Tapping the same
 * one twice, such as Next, is meant.
 * @param {MouseEvent} event
 * @param {HTMLElement} button
 */
function isSecondTap({ detail, timeStamp: at, clientX: x, clientY: y }, button) {
  if (detail === 0) return false;
  const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
  if (isNear && at - lastTap.at < DOUBLE_TAP.ms && button.textContent !== lastTap.label) return true;
  lastTap = { at, x, y, label: button.textContent ?? "" };
  return false;
}

/** @param {Labelled} labelled */
function caption({ emoji, label }) {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

/**
 * @param {HTMLElement} element
 * @param {() => Promise<unknown>} work
 */
async function whileBusy(element, work) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  await work();
  element.ariaBusy = null;
}

/**
 * Not a native select, which would send a choice at every arrow key and has no room for descriptions.
 * @param {Control} control
 * @param {SelectOption[]} options
 * @param {Press} press
 */
function select(control, options, press) {
  const chosen = options.filter((option) => option.default).map(caption);
  const summary = make("summary", "control", chosen.join(", ") || control.placeholder || "Make a selection");
  const menu = make("div", "menu");
  const details = make("details", "select", summary, menu);
  const close = () => {
    details.open = false;
    summary.focus();
  };
  /** @type {Press} */
  const pick = (values) => {
    close();
    return whileBusy(summary, () => press(values));
  };
  const single = (control.max_values ?? 1) === 1;
  menu.append(...(single ? options.map((option) => choice(option, pick)) : checklist(control, options, pick)));

  details.ontoggle = () => details.open && menu.scrollIntoView({ block: "nearest" });
  details.onkeydown = (event) => {
    if (event.key === "Escape") close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    details.open = true;
    const items = [...menu.querySelectorAll(":is(button, input)")].filter((item) => item instanceof HTMLElement);
    const current = items.findIndex((item) => item.matches(":focus"));
    items.at((current + step) % items.length)?.focus();
  };
  return details;
}

/** @param {SelectOption} option */
function describe(option) {
  return make("span", "", caption(option), option.description && make("small", "subtext", option.description));
}

/**
 * @param {SelectOption} option
 * @param {Press} pick
 */
function choice(option, pick) {
  const button = make("button", "option", describe(option));
  button.onclick = () => pick([option.value]);
  return button;
}

/**
 * @param {Control} control
 * @param {SelectOption[]} options
 * @param {Press} pick
 */
function checklist({ min_values: least = 1, max_values: most = 1 }, options, pick) {
  const chosen = new Set(options.filter((option) => option.default).map((option) => option.value));
  const done = make("button", "done style-1", "Done");
  const check = () => {
    done.disabled = chosen.size < least || chosen.size > most;
  };
  check();
  done.onclick = () => pick([...chosen]);
  const rows = options.map((option) => {
    const box = Object.assign(make("input", ""), { type: "checkbox", checked: option.default });
    box.onchange = () => {
      if (!chosen.delete(option.value)) chosen.add(option.value);
      check();
    };
    return make("label", "option", box, describe(option));
  });
  return [...rows, done];
}
