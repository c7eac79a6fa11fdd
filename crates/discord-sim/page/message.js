// One message, as Discord lays it out.

import { renderControl } from "./controls.js";
import { make } from "./dom.js";
import { inline, markdown, timestamp } from "./markdown.js";

/**
 * @param {ChatMessage} message
 * @param {Names} names
 * @param {Act} act
 */
export function renderMessage(message, names, act) {
  const { id, cause, content, embeds } = message;
  // As on Discord, a file that an embed shows is not shown a second time.
  const loose = new Map(message.attachments.map((file) => [`attachment://${file.filename}`, file]));
  const framed = embeds.map((embed) => renderEmbed(embed, names, loose));
  const rows = message.components.map(({ components }) => {
    const controls = components.map((control) =>
      renderControl(control, (values) => act({ do: "press", message: id, custom_id: control.custom_id, values })),
    );
    return make("div", "row", ...controls);
  });

  const user = cause && make("bdi", "", names[cause.user]);
  const used = cause?.command && make("p", "cause", user, " used ", make("span", "mention", cause.command));
  const sent = timestamp(new Date(message.timestamp), "t");
  const body = make(
    "div",
    "body",
    make("p", "byline", make("b", "", "Bot"), make("span", "tag", "APP"), sent),
    message.loading && make("p", "thinking", "Bot is thinking…"),
    content && make("div", "text", ...markdown(content, names)),
    ...[...loose.values()].map(renderFile),
    ...framed,
    ...rows,
    message.private && privacyNote(() => act({ do: "dismiss", message: id })),
  );
  const avatar = Object.assign(make("img", "avatar"), { src: "/page/icon.svg", alt: "" });
  return make("article", message.private ? "private" : "", used, avatar, body);
}

/** @param {() => unknown} dismiss */
function privacyNote(dismiss) {
  const button = make("button", "dismiss", "Dismiss message");
  button.onclick = dismiss;
  return make("small", "subtext", "Only you can see this · ", button);
}

/** @param {Attachment} file */
function renderFile({ filename, description, url }) {
  // The path alone, so that the page works under the name localhost too.
  const path = new URL(url).pathname;
  return /\.(png|gif|jpe?g|webp)$/.test(filename)
    ? Object.assign(make("img", "picture"), { src: path, alt: description ?? filename })
    : Object.assign(make("a", "", filename), { href: path, download: filename });
}

/**
 * @param {Embed} embed
 * @param {Names} names
 * @param {Map<string, Attachment>} files Loses the files that the embed shows.
 */
function renderEmbed({ author, title, description, fields, thumbnail, image, footer, color }, names, files) {
  const pictures = [thumbnail, image].map((picture) => {
    const file = files.get(picture?.url ?? "");
    files.delete(picture?.url ?? "");
    return file && renderFile(file);
  });
  const cells = fields.map((field) => {
    const name = make("b", "", ...inline(field.name, names));
    return make("div", field.inline ? "inline" : "", name, make("div", "text", ...markdown(field.value, names)));
  });
  const frame = make(
    "div",
    "embed",
    author && make("b", "", author.name),
    title && make("h3", "title", ...inline(title, names)),
    description && make("div", "text", ...markdown(description, names)),
    cells.length > 0 && make("div", "fields", ...cells),
    ...pictures,
    footer && make("small", "subtext", footer.text),
  );
  if (color !== null) frame.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return frame;
}
