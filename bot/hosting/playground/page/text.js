// Draws the part of Discord's markdown that Oddhat writes. Text only ever becomes text nodes.

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(child => child || child === 0));
  return element;
}

const INLINE = [
  [/^\\([^\w\s]|_)/, ([, sign]) => sign],
  [/^`([^`]+)`/, ([, code]) => make("code", {}, code)],
  [/^\|\|((?:\\.|[^\\])+?)\|\|/, ([, text], names) => spoiler(inline(text, names))],
  [/^\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/, ([, text], names) => make("b", {}, inline(text, names))],
  [/^\*(?! )((?:\\.|[^\\*])+?)\*/, ([, text], names) => make("i", {}, inline(text, names))],
  [/^~~((?:\\.|[^\\])+?)~~/, ([, text], names) => make("s", {}, inline(text, names))],
  [/^\[((?:\\.|[^\\\]])+)\]\(<?(https?:[^\s>)]+)>?\)/, ([, text, url], names) => link(url, inline(text, names))],
  [/^https?:\/\/[^\s>]+/, ([url]) => link(url, url.includes("/channels/") ? "the message" : url)],
  [/^<t:(\d+)(?::(\w))?>/, ([, at, style]) => moment(at, style)],
  [/^<#(\d+)>/, ([, id], names) => make("a", {className: "mention", href: `#place=${id}`}, `#${names[id]}`)],
  [/^<@&?(\d+)>/, ([, id], names) => make("span", {className: "mention"}, `@${names[id] ?? id}`)],
  [/^[^][^\\`|*~[<h]*/, ([text]) => text],
];

const BLOCKS = [
  [/^### /, "h3"], [/^##? /, "h2"], [/^-# /, "small"], [/^> /, "blockquote"],
];

export function markdown(text, names) {
  const pieces = text.split(/\n?```\w*\n?/);
  const lines = piece => piece ? piece.split("\n").map(each => line(each, names)) : [];
  return make("div", {}, pieces.flatMap((piece, n) => n % 2 ? make("pre", {}, piece) : lines(piece)));
}

function line(text, names) {
  const [mark, tag] = BLOCKS.find(([mark]) => mark.test(text)) ?? [/^/, "p"];
  const className = /^(- |\d+\. )/.test(text) ? "item" : "line";
  return make(tag, {className}, inline(text.replace(mark, "").replace(/^- /, "• "), names));
}

function inline(text, names) {
  const nodes = [];
  while (text) {
    const [pattern, draw] = INLINE.find(([pattern]) => pattern.test(text));
    const found = pattern.exec(text);
    nodes.push(draw(found, names));
    text = text.slice(found[0].length);
  }
  return nodes;
}

function spoiler(content) {
  const onclick = event => event.currentTarget.classList.add("shown");
  return make("span", {className: "spoiler", onclick}, make("span", {}, content));
}

// A link to a channel or a message stays on this page.
function link(url, content) {
  const [, place, message] = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)(?:\/(\d+))?/.exec(url) ?? [];
  const away = {href: url, target: "_blank", rel: "noreferrer"};
  return make("a", place ? {href: `#place=${place}&message=${message ?? ""}`} : away, content);
}

function moment(at, style = "f") {
  const element = make("time");
  Object.assign(element.dataset, {at, style});
  return element;
}

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export function showTimes(now, locale) {
  const relative = new Intl.RelativeTimeFormat(locale);
  for (const element of document.querySelectorAll("time[data-at]")) {
    const {at, style} = element.dataset;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(at - now) >= size) ?? UNITS[3];
    const date = style === "t" ? undefined : "medium";
    const text = style === "R"
      ? relative.format(Math.round((at - now) / size), unit)
      : new Date(1000 * at).toLocaleString(locale, {dateStyle: date, timeStyle: "short"});
    if (element.textContent !== text) element.textContent = text;
  }
}
