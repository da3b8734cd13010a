// Keeps the page in step with the simulated server. The address says who is looking, and where.

import {Composer} from "./composer.js";
import {article, form} from "./messages.js";
import {make, showTimes} from "./text.js";

const POLL_MILLISECONDS = 400;
const get = id => document.getElementById(id);
const main = document.querySelector("main");
const composer = new Composer(act, asked => post("suggest", asked));

let state = {player: "", place: "", version: ""};
let drawn = new Map();
let queue = Promise.resolve();
let waiting = 0;
let linked = "";

// Requests take turns, so that an older answer is never drawn over a newer one.
function inTurn(job) {
  return queue = queue.then(job).catch(error => {
    get("error").textContent = error instanceof TypeError ? "The playground has stopped." : error;
  });
}

async function busy(job) {
  document.body.ariaBusy = ++waiting > 0;
  const result = await inTurn(job);
  document.body.ariaBusy = --waiting > 0;
  return result;
}

async function post(path, action) {
  const body = JSON.stringify({player: state.player, place: state.place, ...action});
  return (await fetch(path, {method: "POST", body})).json();
}

function act(action) {
  return busy(async () => {
    const {error = ""} = await post("act", action);
    get("error").textContent = error;
    await refresh();
    return !error;
  });
}

async function refresh(change = {}) {
  const {player, place, version} = {...state, ...change};
  const before = state;
  const news = await (await fetch(`state?${new URLSearchParams({player, place, version})}`)).json();
  state = {...state, ...news};
  if (state.locale !== before.locale) {
    composer.commands = await (await fetch(`commands?locale=${state.locale}`)).json();
  }
  if (news.messages) draw(before);
  showTimes(state.now, state.locale);
  const shown = {dateStyle: "medium", timeStyle: "short"};
  get("clock").textContent = "⏩ ".repeat(state.skipping) + new Date(1000 * state.now).toLocaleString(state.locale, shown);
}

function fill(select, labels, chosen) {
  if (!select.length) select.append(...Object.entries(labels).map(([value, text]) => new Option(text, value)));
  if (select.value !== chosen) select.value = chosen;
}

function draw(before) {
  composer.players = state.players;
  fill(get("player"), state.players, state.player);
  fill(get("language"), state.languages, state.locale);
  history.replaceState(null, "", `#player=${state.player}&place=${state.place}`);
  get("places").replaceChildren(...Object.entries(state.places).map(([id, name], n) => make(
    "a", {href: `#place=${id}`, ariaCurrent: id === state.place ? "page" : null}, `${n ? "🧵" : "#"} ${name}`,
  )));
  drawMessages(state.player !== before.player || state.place !== before.place);
  if (JSON.stringify(state.form) !== JSON.stringify(before.form)) {
    get("form").replaceChildren(state.form ? form(state.form, state, act) : "");
    state.form ? get("form").showModal() : get("form").close();
  }
}

// Only a message that has changed is drawn again, so that open menus and animations are left alone.
function drawMessages(hasMoved) {
  const earlier = drawn, list = get("messages");
  drawn = new Map(state.messages.map(message => {
    const json = JSON.stringify(message), old = earlier.get(message.id);
    return [message.id, old?.json === json ? old : {json, element: article(message, state, act)}];
  }));
  for (const [id, {element}] of earlier) if (drawn.get(id)?.element !== element) element.remove();
  [...drawn.values()].forEach(({element}, n) => list.children[n] === element || list.insertBefore(element, list.children[n]));
  const newest = [...drawn.keys()].at(-1);
  const target = drawn.get(linked) ?? ((hasMoved || !earlier.has(newest)) && drawn.get(newest));
  if (target) reveal(target.element);
  drawn.get(linked)?.element.classList.add("linked");
  linked = "";
}

async function reveal(element) {
  element.scrollIntoView();
  await Promise.allSettled([...main.querySelectorAll("img")].map(image => image.decode()));
  element.scrollIntoView();
}

function follow() {
  const {message = "", ...where} = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  linked = message;
  return busy(() => refresh({...where, version: ""}));
}

get("player").onchange = ({target: {value}}) => busy(() => refresh({player: value, version: ""}));
get("language").onchange = ({target}) => act({kind: "language", locale: target.value});
get("skip").onchange = ({target}) => {
  act({kind: "skip", seconds: target.value});
  target.value = "";
};
get("form").oncancel = () => act({kind: "form", values: null});
window.onhashchange = follow;

await follow();
for (;;) {
  await new Promise(wake => setTimeout(wake, POLL_MILLISECONDS));
  await inTurn(refresh);
}
