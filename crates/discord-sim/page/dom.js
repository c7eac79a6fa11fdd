/**
 * Makes an element. Strings become text nodes, so no text is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`#${id} is missing`);
  return element;
}

/**
 * A link that opens in a new tab. Only web addresses are followed.
 * @param {string} url
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function link(url, className, ...children) {
  const anchor = make("a", className, ...children);
  if (/^https?:\/\//.test(url)) Object.assign(anchor, { href: url, target: "_blank", rel: "noreferrer" });
  return anchor;
}
