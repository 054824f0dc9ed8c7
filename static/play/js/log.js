// The log follows new lines only while the reader is at its end, and holds only its last few hundred.
//
// `yotaku:lines` is dispatched with each frame's new `lines`, which are `live` if they have just happened.
// `yotaku:earlier` is dispatched when older lines have been fetched.
import { fetchPart } from "./fetching.js";
import { dress } from "./line.js";
import { isCovered, isInView, main, make, on, tell } from "./main.js";

const KEPT = 150;
const TRIM_AT = 300;
const HOLD_BACK_AT = 600;

export const log = document.getElementById("log");
const newer = document.getElementById("newer");
const announcer = document.getElementById("announcer");
const lines = log.getElementsByClassName("line");
// New lines wait here while the reader is far up a long log, which would be slow to add to.
let heldBack = [];
let first = 0;
let counted = 0;
let following = true;
let lastTop = 0;
let lastSize = "";

const size = () => `${log.clientWidth} ${log.clientHeight} ${log.scrollHeight}`;

/** How many lines the reader's whole log has. */
export const length = () => Number.parseInt(log.dataset.place, 10);

export const isFollowing = () => following;

/** A line's place in the reader's own log. It says nothing of anyone else's. */
export function positionOf(line) {
  const given = line.parentElement.dataset.position;
  return given === undefined ? first + Array.prototype.indexOf.call(lines, line) : Number(given);
}

export const linesFrom = (position) => Array.prototype.slice.call(lines, Math.max(0, position - first));

/** A seat's private lines are not counted, or where its log begins would show that it has some. */
const counts = (line) => !(main.dataset.me && line.classList.contains("on-card"));

export function showLines(frame, live) {
  log.dataset.place = frame.place;
  if ("log" in frame) {
    replaceAll(frame.log);
    return;
  }
  const parsed = make("template", { innerHTML: frame.lines });
  const added = [...parsed.content.children];
  for (const line of added) {
    dress(line);
    line.classList.toggle("line--new", live);
  }
  if (!following && (heldBack.length || lines.length > HOLD_BACK_AT)) heldBack.push(...added);
  else append(added);
  // A covered line must not light anything up.
  const shown = added.filter((line) => !isCovered(line));
  if (!isInView(log)) announce(shown);
  if (following) toEnd();
  else if (shown.length) newer.hidden = false;
  tell("lines", { lines: added, live });
}

function append(added) {
  log.append(...added);
  counted += added.filter(counts).length;
}

function replaceAll(html) {
  const top = log.scrollTop;
  quietly(() => {
    log.innerHTML = html;
  });
  heldBack = [];
  adopt();
  if (following) toEnd();
  else log.scrollTop = top;
  tell("lines", { lines: [], live: false, anew: true });
}

function adopt() {
  first = length() - lines.length;
  counted = [...lines].filter(counts).length;
  for (const line of lines) dress(line);
}

/** A screen reader should not read old lines out again. */
function quietly(change) {
  log.setAttribute("aria-live", "off");
  change();
  setTimeout(() => log.removeAttribute("aria-live"), 500);
}

/** A screen reader hears nothing from a log that is folded away. */
function announce(shown) {
  announcer.append(...shown.map((line) => make("p", { textContent: line.textContent })));
  while (announcer.children.length > 20) announcer.firstChild.remove();
}

function trim() {
  while (counted > KEPT || !counts(lines[0])) {
    if (counts(lines[0])) counted -= 1;
    lines[0].remove();
    first += 1;
  }
  log.querySelector(".earlier")?.remove();
  const button = make("button", { type: "button", className: "small earlier" }, log.dataset.earlier);
  button.dataset.before = first;
  log.prepend(button);
}

export function toEnd() {
  append(heldBack.splice(0));
  if (counted > TRIM_AT) trim();
  log.scrollTop = log.scrollHeight;
  lastTop = log.scrollTop;
  lastSize = size();
  following = true;
  newer.hidden = true;
}

async function showEarlier(button) {
  const before = Number(button.dataset.before);
  const html = await fetchPart(`log/?before=${before}`);
  if (html === null || !button.isConnected) return;
  const fromEnd = log.scrollHeight - log.scrollTop;
  const had = lines.length;
  quietly(() => {
    button.outerHTML = html;
  });
  const added = [...lines].slice(0, lines.length - had);
  first -= added.length;
  counted += added.filter(counts).length;
  for (const line of added) dress(line);
  following = false;
  log.scrollTop = log.scrollHeight - fromEnd;
  log.focus({ preventScroll: true });
  tell("earlier");
}

/** Fetches earlier lines until the log holds this place, or a fetch fails. */
export async function reachBackTo(position) {
  while (first > position) {
    const [button, had] = [log.querySelector(".earlier"), first];
    if (button) await showEarlier(button);
    if (first >= had) return;
  }
}

log.addEventListener("scroll", () => {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 24;
  if (atEnd && heldBack.length) append(heldBack.splice(0));
  else if (atEnd) following = true;
  // A change of size can move the log too, and that is not the reader's doing.
  else if (log.scrollTop < lastTop && size() === lastSize) following = false;
  if (following) newer.hidden = true;
  lastTop = log.scrollTop;
  lastSize = size();
});
log.addEventListener("click", ({ target }) => target.matches(".earlier") && showEarlier(target));
newer.addEventListener("click", toEnd);
on("newgame", () => {
  announcer.replaceChildren();
  toEnd();
});
on("card", () => announcer.replaceChildren());
on("card relaid", () => following && toEnd());
new ResizeObserver(() => following && toEnd()).observe(log);
adopt();
