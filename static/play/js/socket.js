// The connection: it says hello, notices silence, reconnects, and resends what has had no answer.
import { setServerTime } from "./clock.js";
import { isComposing } from "./keys.js";
import { applyFrame, holdings } from "./page.js";
import { unpacker } from "./pieces.js";
import { reload } from "./reload.js";
import { noteVersion, upgrade, upgradeIsDue } from "./upgrade.js";

const PING_EVERY = 2000;
const SILENT_AFTER = 5000;
const RETRY_AFTER = 1500;
const ASK_FOR_SPACE_AFTER = 10000;
const STAY_AFTER = 30000;
// The server's own limit. A larger frame could not be matched with its refusal.
const MOST_CHARACTERS = 64000;
const TOO_LATE = "The game that this was for has gone.";

const unanswered = new Map();
const drafts = new Map();
let socket = null;
let heardAt = 0;
let askedAt = 0;
let failures = 0;
let retry = 0;
let caughtUp = false;
let leaving = false;
let stopped = false;

const offline = document.getElementById("offline");
const unsaved = document.getElementById("unsaved");
const reconnecting = offline.textContent;

export function connect() {
  open();
  for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, () => stopped && open());
  setInterval(beat, 500);
  addEventListener("online", () => stopped || open());
  addEventListener("offline", () => stopped || lose());
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || (socket ? ask({ type: "ping" }) : open()),
  );
  // WebKit brings a page back with its scripts as they were, and its socket dead.
  addEventListener("pageshow", ({ persisted }) => persisted && comeBack());
  document.addEventListener("yotaku:newgame", giveUpWaitingActions);
}

/** Resolves with null once the server has stored the action, or with the reason why it was refused. */
export function send(act, form, values) {
  const key = newKey();
  const frame = { type: "do", key, act, form, values };
  if (JSON.stringify({ ...frame, resent: true }).length > MOST_CHARACTERS)
    return Promise.resolve(document.getElementById("toast").dataset.tooLarge);
  return new Promise((settle) => {
    unanswered.set(key, { frame, settle });
    if (caughtUp) sendUnanswered(key);
  });
}

/** Every copy but the first says so, since the server must then make a refusal hold for them all. */
function sendUnanswered(key) {
  const frame = unanswered.get(key)?.frame;
  if (!frame) return;
  transmit(JSON.stringify(frame));
  frame.resent = true;
}

/** Resolves with the statements that a text could mean, or with null if the server cannot say just now. */
export function offersFor(text) {
  if (!caughtUp) return Promise.resolve(null);
  const key = newKey();
  transmit(JSON.stringify({ type: "draft", key, text: text.replace(/\p{Surrogate}/gu, "") }));
  return new Promise((settle) => drafts.set(key, settle));
}

function newKey() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
}

/** A line that waited offline must not be said in the next game. Nobody shows a past game's refusals. */
function giveUpWaitingActions() {
  for (const [key, action] of unanswered) {
    if (caughtUp && !action.putOff) continue;
    action.settle(TOO_LATE);
    unanswered.delete(key);
  }
}

function open() {
  if (leaving) return;
  drop();
  stopped = false;
  const address = new URL("socket", location.href);
  address.protocol = location.protocol.replace("http", "ws");
  address.searchParams.set("lang", document.documentElement.lang);
  address.searchParams.set("page", new URLSearchParams(location.search).get("page") ?? "");
  socket = new WebSocket(address);
  askedAt = heardAt = Date.now();
  socket.onopen = () => {
    askedAt = 0;
    ask({ type: "hello", pieces: true, ...holdings() });
  };
  const unpack = unpacker();
  socket.onmessage = (message) => receive(unpack(JSON.parse(message.data)));
  socket.onclose = lose;
}

function drop() {
  clearTimeout(retry);
  caughtUp = false;
  for (const settle of drafts.values()) settle(null);
  drafts.clear();
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function lose() {
  if (leaving) return;
  drop();
  showOnline(false);
  retry = setTimeout(open, Math.min(3000, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
}

/** If the page is still here much later, the reader has stopped the load. */
function leave(navigate) {
  drop();
  leaving = true;
  retry = setTimeout(comeBack, STAY_AFTER);
  navigate();
}

function comeBack() {
  leaving = false;
  showOnline(false);
  open();
}

function beat() {
  if (!socket) return;
  const undisturbed =
    caughtUp && !unanswered.size && !isComposing() && !document.querySelector("dialog[open]");
  if (undisturbed && upgradeIsDue()) return leave(upgrade);
  const now = Date.now();
  if (askedAt && now - Math.max(askedAt, heardAt) > SILENT_AFTER) lose();
  else if (!askedAt && now - heardAt >= PING_EVERY) ask({ type: "ping" });
}

function ask(message) {
  askedAt ||= Date.now();
  transmit(JSON.stringify(message));
}

function transmit(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

function receive(frame) {
  heardAt = Date.now();
  if ("go" in frame) {
    leave(frame.go ? () => location.assign(frame.go) : reload);
  } else if ("wait" in frame || "stop" in frame) {
    // A page that was stopped for a newer one must not come back by itself, and stop that one in turn.
    drop();
    showOnline(false, frame.wait ?? frame.stop);
    stopped = "stop" in frame;
    if (!stopped) retry = setTimeout(open, ASK_FOR_SPACE_AFTER);
  } else if ("now" in frame) {
    setServerTime(frame.now, askedAt ? heardAt - askedAt : 0);
    askedAt = failures = 0;
    // The answer to the hello follows the frame that says which game this is.
    if (!caughtUp) for (const key of unanswered.keys()) sendUnanswered(key);
    caughtUp = true;
    showOnline(true);
    unsaved.hidden = !frame.unsaved && ![...unanswered.values()].some((action) => action.putOff);
  } else if ("unsaved" in frame) {
    unsaved.hidden = false;
  } else if ("retry" in frame) {
    if (!unanswered.has(frame.retry)) return;
    unanswered.get(frame.retry).putOff = true;
    unsaved.hidden = false;
    setTimeout(() => sendUnanswered(frame.retry), RETRY_AFTER);
  } else if ("draft" in frame) {
    drafts.get(frame.draft)?.(frame.offers ?? null);
    drafts.delete(frame.draft);
  } else if ("done" in frame || "refused" in frame) {
    const key = frame.done ?? frame.refused;
    unsaved.hidden = true;
    unanswered.get(key)?.settle(frame.reason ?? null);
    unanswered.delete(key);
  } else {
    noteVersion(frame);
    applyFrame(frame, caughtUp);
  }
}

function showOnline(online, reason = reconnecting) {
  if (offline.textContent !== reason) offline.textContent = reason;
  offline.hidden = online;
  document.body.dataset.online = online ? "yes" : "no";
}
