// The box where commands are typed, and its suggestions.

import { byId, make } from "./dom.js";

const form = byId("composer", HTMLFormElement);
const input = byId("line", HTMLTextAreaElement);
const popup = byId("popup", HTMLElement);
const list = byId("suggestions", HTMLElement);

/**
 * @param {Act} act
 * @param {(line: string) => Promise<Completions | null>} complete
 */
export function startComposer(act, complete) {
  /** @type {Completions["suggestions"]} */
  let suggestions = [];
  let active = -1;
  // Counts requests, so that a slow answer cannot replace a newer one.
  let latest = 0;

  /** @param {Completions | null} found */
  function show(found) {
    latest += 1;
    suggestions = found?.suggestions ?? [];
    popup.hidden = suggestions.length === 0 && !found?.option;
    input.ariaExpanded = String(suggestions.length > 0);
    byId("about", HTMLElement).replaceChildren(make("b", "", found?.option ?? "Commands"), ` ${found?.about ?? ""}`);
    list.replaceChildren(
      ...suggestions.map(({ label, detail }, index) => {
        const item = make("div", "option", make("span", "", label), make("small", "", detail));
        return Object.assign(item, { id: `suggestion-${index}`, role: "option", onclick: () => accept(index) });
      }),
    );
    highlight(found?.sendable || suggestions.length === 0 ? -1 : 0);
  }

  /** @param {number} index */
  function highlight(index) {
    active = index;
    for (const [at, item] of [...list.children].entries()) item.ariaSelected = String(at === index);
    list.children[index]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  async function refresh() {
    highlight(-1);
    const request = ++latest;
    const found = input.value.trim() ? await complete(input.value) : null;
    if (request === latest) show(found);
  }

  /** @param {number} index */
  function accept(index) {
    input.value = suggestions[index]?.line ?? input.value;
    refresh();
  }

  input.oninput = refresh;
  input.onblur = () => show(null);
  // Keeps the focus in the box while a suggestion is clicked.
  popup.onmousedown = (event) => event.preventDefault();
  input.onkeydown = (event) => {
    const count = suggestions.length;
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "Escape") show(null);
    else if (event.key === "ArrowDown" && count) highlight((active + 1) % count);
    else if (event.key === "ArrowUp" && count) highlight((active < 1 ? count : active) - 1);
    else if (event.key === "Tab" && count) accept(Math.max(active, 0));
    else if (event.key === "Enter" && active >= 0) accept(active);
    else if (event.key === "Enter") form.requestSubmit();
    else return;
    event.preventDefault();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const line = input.value;
    if (!line.trim()) return;
    input.value = "";
    show(null);
    if (!(await act({ do: "send", line }))) input.value ||= line;
  };
  if (matchMedia("(pointer: fine)").matches) input.focus();
}
