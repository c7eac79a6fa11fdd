// The chosen player and language, which outlast a reload of this tab.

import { byId } from "./dom.js";

const form = byId("settings", HTMLFormElement);

/** @param {"player" | "locale"} name */
function field(name) {
  const found = form.elements.namedItem(name);
  if (found instanceof RadioNodeList || found instanceof HTMLSelectElement) return found;
  throw new Error(`the form has no ${name}`);
}

/** @param {"player" | "locale"} name */
export function setting(name) {
  return field(name).value;
}

/** @param {() => void} onChange */
export function startSettings(onChange) {
  for (const name of /** @type {const} */ (["player", "locale"])) {
    field(name).value = sessionStorage.getItem(name) ?? field(name).value;
  }
  form.onchange = ({ target }) => {
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
      sessionStorage.setItem(target.name, target.value);
    }
    onChange();
  };
}
