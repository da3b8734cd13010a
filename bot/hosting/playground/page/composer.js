// The box for commands. Options can be filled in below it, or typed as in `/dice odds dice: efron`.

import {make} from "./text.js";

const [INTEGER, BOOLEAN, USER, NUMBER, FILE] = [4, 5, 6, 10, 11];
const [typed, matches, options] = ["typed", "matches", "options"].map(id => document.getElementById(id));

export class Composer {
  commands = {};
  players = {};

  constructor(act, suggest) {
    Object.assign(this, {act, suggest});
    typed.oninput = () => this.show();
    typed.form.onsubmit = event => {
      event.preventDefault();
      this.send();
    };
  }

  get name() {
    const names = Object.keys(this.commands);
    return names.find(name => `${typed.value} `.startsWith(`/${name} `));
  }

  show() {
    const {name} = this;
    const wanted = typed.value.startsWith("/") && !name && typed.value.slice(1).trim();
    const found = Object.keys(this.commands).filter(each => wanted !== false && each.includes(wanted));
    matches.replaceChildren(...found.map(each => make(
      "button",
      {type: "button", onclick: () => this.choose(each)},
      `/${each}`,
      make("small", {}, this.commands[each].description),
    )));
    if (name !== this.shown) {
      options.replaceChildren(...(this.commands[name]?.options ?? []).map(each => this.field(name, each)));
    }
    this.shown = name;
  }

  choose(name) {
    typed.value = `/${name} `;
    typed.focus();
    this.show();
  }

  choices(option) {
    if (option.type === BOOLEAN) return [["true", "True"], ["false", "False"]];
    if (option.type === USER) return Object.entries(this.players);
    return option.choices?.map(({value, name}) => [String(value), name]);
  }

  field(command, option) {
    const {name} = option, choices = this.choices(option);
    const input = choices?.length
      ? make("select", {name}, [["", ""], ...choices].map(([value, text]) => new Option(text, value)))
      : make("input", {name, type: option.type === FILE ? "file" : "text"});
    const list = make("datalist", {id: `suggested-${name}`});
    if (option.autocomplete) {
      input.setAttribute("list", list.id);
      input.oninput = input.onfocus = async () => {
        const found = await this.suggest({name: command, option: name, typed: input.value});
        list.replaceChildren(...found.map(each => new Option(each.name, each.value)));
      };
    }
    return make("label", {}, make("small", {}, make("b", {}, name), ` ${option.description}`), input, list);
  }

  async send() {
    const {name} = this, text = typed.value.trim();
    if (!name && text.startsWith("/")) return matches.firstChild?.click();
    const action = name ? {kind: "command", name, options: await this.given(name)} : {kind: "say", text};
    if (text && await this.act(action)) {
      typed.value = "";
      this.show();
    }
  }

  async given(name) {
    const every = this.commands[name].options;
    const names = new RegExp(`\\s(${every.map(option => option.name).join("|")}):`);
    const [bare, ...pairs] = typed.value.slice(name.length + 1).split(names).map(each => each.trim());
    const given = every.map(async (option, place) => {
      const input = options.querySelector(`[name="${option.name}"]`), at = pairs.indexOf(option.name);
      const text = at % 2 === 0 ? pairs[at + 1] : (place === 0 && bare) || input.value;
      return text && {...option, value: await this.value(option, text, input)};
    });
    return (await Promise.all(given)).filter(Boolean);
  }

  async value(option, text, input) {
    const plain = text.replace(/^@/, "").toLowerCase();
    text = this.choices(option)?.find(([, name]) => name.toLowerCase() === plain)?.[0] ?? text;
    if (option.type === FILE) {
      const [file] = input.files, bytes = new Uint8Array(await file.arrayBuffer());
      return {name: file.name, content: btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""))};
    }
    if (option.type === BOOLEAN && ["true", "false"].includes(text)) return text === "true";
    return [INTEGER, NUMBER].includes(option.type) && !isNaN(text) ? Number(text) : text;
  }
}
