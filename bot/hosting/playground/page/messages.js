// Draws a message's components, and forms. The numbers are Discord's component types.

import {make, markdown} from "./text.js";

const file = url => `file?${new URLSearchParams({url})}`;

export function article(message, state, act) {
  const press = (kind, part, values) => act({kind, message: message.id, id: part.custom_id, values});
  const drawn = parts => parts.map(part => KINDS[part.type](part));
  const entities = named => Object.entries(named).map(([value, label]) => ({value, label}));
  const KINDS = {
    1: row => make("div", {className: "row"}, drawn(row.components)),
    2: part => make(
      "button",
      {className: `style-${part.style}`, disabled: !!part.disabled, onclick: () => press("button", part)},
      [part.emoji?.name, part.label].filter(Boolean).join(" "),
    ),
    3: part => menu(part, part.options, values => press("menu", part, values)),
    5: part => menu(part, entities(state.players), values => press("people", part, values)),
    8: part => {
      const chosen = (part.default_values ?? []).map(each => String(each.id));
      const [channel] = entities(state.places);
      const options = [{...channel, label: `#${channel.label}`, default: chosen.includes(channel.value)}];
      return menu(part, options, values => press("channels", part, values));
    },
    9: part => make("div", {className: "section"}, drawn([...part.components, part.accessory])),
    10: part => markdown(part.content, state.names),
    12: part => make("div", {}, part.items.map(
      ({media, description}) => make("img", {src: file(media.url), alt: description, title: description}),
    )),
    13: ({file: {url}}) => {
      const name = new URL(url).pathname.split("/").at(-1);
      return make("a", {href: file(url), download: name}, `📄 ${name}`);
    },
    14: () => make("hr"),
    17: part => {
      const card = make("div", {className: "card"}, drawn(part.components));
      card.style.borderColor = `#${(part.accent_color ?? 0).toString(16).padStart(6, "0")}`;
      return card;
    },
  };
  const about = [message.cause, message.private && "Only you can see this"].filter(Boolean);
  return make(
    "article",
    {id: `message-${message.id}`, className: message.private ? "private" : ""},
    make("p", {className: "byline"}, make("b", {}, message.author), " ", make("span", {}, about.join(" · "))),
    message.content && markdown(message.content, state.names),
    drawn(message.components),
    !message.content && !message.components.length && make("i", {}, "Oddhat is thinking…"),
  );
}

// A menu shows only what the bot says is chosen, so the same option can be sent twice running.
function menu(part, options, send) {
  const chosen = options.filter(option => option.default).map(option => option.label);
  const words = option => [option.label, option.description && make("small", {}, option.description)];
  const finish = values => {
    whole.open = false;
    send(values);
  };
  const boxes = options.map(({value, default: checked}) => make("input", {type: "checkbox", value, checked}));
  const done = () => finish(boxes.filter(box => box.checked).map(box => box.value));
  const choices = part.max_values > 1 || part.min_values === 0
    ? [
      ...options.map((option, n) => make("label", {}, boxes[n], " ", words(option))),
      make("button", {onclick: done}, "✔ Done"),
    ]
    : options.map(option => make("button", {onclick: () => finish([option.value])}, words(option)));
  const whole = make(
    "details",
    {ontoggle: () => whole.open && whole.scrollIntoView({block: "nearest"})},
    make("summary", {}, chosen.join(", ") || part.placeholder),
    make("div", {className: "choices"}, choices),
  );
  return whole;
}

export function form(modal, state, act) {
  const box = ({custom_id: name, style, value = "", placeholder = "", required, max_length}) => make(
    style === 2 ? "textarea" : "input",
    {name, value: value ?? "", placeholder, required, maxLength: max_length, rows: 4},
  );
  const onsubmit = event => {
    event.preventDefault();
    const typed = [...event.target.querySelectorAll("[name]")].map(each => [each.name, each.value]);
    act({kind: "form", values: Object.fromEntries(typed)});
  };
  return make(
    "form",
    {onsubmit},
    make("h2", {}, modal.title),
    modal.components.map(part => part.component
      ? make("label", {}, part.label, box(part.component))
      : markdown(part.content, state.names)),
    make(
      "div",
      {className: "row"},
      make("button", {className: "style-1"}, "Submit"),
      make("button", {type: "button", onclick: () => act({kind: "form", values: null})}, "Cancel"),
    ),
  );
}
