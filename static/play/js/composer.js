// The chat box. Each room keeps its own draft, which stays in the box until the server has the line.
//
// `yotaku:typed` and `yotaku:said` are dispatched with the `room` and `text` of a draft, and of a stored line.
import { showRefusal } from "./forms.js";
import { confirmsConversion, whenNotComposing } from "./keys.js";
import { toEnd } from "./log.js";
import { main, on, tell } from "./main.js";
import { acrossReloads } from "./reload.js";
import { setTalking } from "./sheets.js";
import { send } from "./socket.js";
import { remembered } from "./storage.js";

const PUBLIC_ROOM = "main";
// No room has this key.
const SITTING = "@sitting";

const form = document.getElementById("composer");
const box = form?.elements.text;
const placeholder = box?.placeholder;
const replying = document.getElementById("replying");
const voiceButton = document.getElementById("voice");
const drafts = remembered("sessionStorage", `drafts:${location.pathname}`);
const rooms = () => form.elements.room;
let room = { key: "", label: "" };
let reply = null;
let sending = Promise.resolve();
let unconfirmed = "";

export const draft = () => ({ room: room.key, text: box.value });

export const isRoomClosed = () => form.classList.contains("composer--closed");

export const refuse = (reason) => showRefusal(form, reason);

/** Takes words that have been sent out of a room's draft. What was typed after them stays. */
function takeDraft(text, key = room.key) {
  const typed = drafts.get(key) ?? "";
  if (!typed.startsWith(text)) return;
  drafts.set(key, typed.slice(text.length));
  if (key === room.key) setText(typed.slice(text.length));
}

export function insert({ text, art }) {
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  if (art) form.elements.art.checked = true;
  showVoices(false);
  box.focus();
  noteTyping();
}

export function showVoices(wanted) {
  document.getElementById("voices").hidden = !wanted;
  voiceButton.setAttribute("aria-expanded", wanted);
  const isUnusual = form.elements.art.checked || form.elements.voice.value !== "normal";
  voiceButton.classList.toggle("is-on", wanted || isUnusual);
}

/** A reply is written in its line's own room, if that is open to the reader. If not, the server says so. */
export function replyTo(line) {
  if (line.room !== room.key && isOffered(line.room)) enter(line.room);
  setReply(line);
  box.focus();
}

const isOffered = (key) => [...rooms().options].some((option) => option.value === key);

function setReply(line) {
  reply = line;
  replying.hidden = !line;
  const words = replying.querySelector("bdi");
  words.textContent = line?.words ?? "";
  words.className = line?.isPrivate ? "on-card" : "";
}

function setText(text) {
  box.value = text;
  grow();
  tell("typed", draft());
}

function noteTyping() {
  drafts.set(room.key, box.value);
  grow();
  tell("typed", draft());
}

function grow() {
  box.style.height = "";
  if (box.value && box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
}

function enter(key, label = "") {
  room = { key, label };
  setText(drafts.get(key) ?? "");
  setReply(null);
  unconfirmed = "";
  showRefusal(form, null);
  show();
}

/** A draft is never moved to another room: if its own has gone, it stays there, closed. */
function show() {
  const select = rooms();
  let option = [...select.options].find((each) => each.value === room.key);
  if (!option && !box.value && select.options.length) {
    // Whoever was writing in private must not type on into a public room.
    if (select.options[0].value === PUBLIC_ROOM) box.blur();
    return enter(select.options[0].value);
  }
  if (!option) {
    option = select.appendChild(new Option(room.label, room.key));
    Object.assign(option.dataset, { closed: "", gone: "", note: form.dataset.gone });
  }
  select.value = room.key;
  room.label = option.text;
  document.getElementById("send-to").textContent = room.label;
  box.placeholder = room.key === PUBLIC_ROOM ? placeholder : room.label;
  const note = document.getElementById("room-note");
  note.textContent = option.dataset.note ?? "";
  note.hidden = !note.textContent;
  // A refusal from while the room was closed is no longer true.
  if (isRoomClosed() && !("closed" in option.dataset)) showRefusal(form, null);
  form.classList.toggle("composer--closed", "closed" in option.dataset);
  form.classList.toggle("composer--aside", room.key !== PUBLIC_ROOM);
}

/** Only a public line that is in the box outlives its game: it may be a "good game", half typed. */
function forgetTheLastGame() {
  const kept = room.key === PUBLIC_ROOM ? box.value : "";
  // Whoever was writing in private must not type on into a public room.
  if (room.key !== PUBLIC_ROOM) box.blur();
  for (const option of rooms().querySelectorAll("[data-gone]")) option.remove();
  drafts.clear();
  drafts.set(SITTING, main.dataset.sitting);
  drafts.set(PUBLIC_ROOM, kept);
  unconfirmed = "";
  showRefusal(form, null);
  if (kept) return;
  form.reset();
  showVoices(false);
  enter(rooms().options[0]?.value ?? "");
}

/** After a reload that the reader did not ask for, they must find themselves in the same room. */
function resume({ key, label, voice, art, caret }) {
  form.elements.voice.value = voice;
  form.elements.art.checked = art;
  showVoices(false);
  enter(key, label);
  if (caret === null || room.key !== key) return;
  setTalking(true);
  box.focus();
  box.setSelectionRange(caret, caret);
}

async function say(deliver, key, text, values, sitting, answered) {
  if (main.dataset.sitting !== sitting) return;
  const replies = answered && answered === reply ? { reply: String(answered.position) } : {};
  const refusal = await deliver({ ...values, ...replies, room: key, text });
  if (main.dataset.sitting === sitting) showRefusal(form, refusal);
  await new Promise(whenNotComposing);
  if (key === room.key) unconfirmed = unconfirmed.slice(text.length);
  if (refusal) return refusal;
  if (answered === reply) setReply(null);
  takeDraft(text, key);
  tell("said", { room: key, text });
  toEnd();
}

/** Gives the draft to `deliver`, in its turn, and resolves with any refusal. With no draft, it returns null. */
export function sendDraft(deliver) {
  drafts.set(room.key, box.value);
  // What was typed after a line that is still on its way is the next line.
  if (!box.value.startsWith(unconfirmed)) unconfirmed = "";
  const text = box.value.slice(unconfirmed.length);
  if (!text.trim()) return null;
  unconfirmed = box.value;
  form.ariaBusy = "true";
  const line = [room.key, text, Object.fromEntries(new FormData(form)), main.dataset.sitting, reply];
  const mine = sending.then(() => say(deliver, ...line));
  sending = mine;
  mine.then(() => {
    if (mine === sending) form.ariaBusy = null;
  });
  return mine;
}

function submit(event) {
  event.preventDefault();
  sendDraft((values) => send("say", "", values));
}

function sendOnEnter(event) {
  if (event.key !== "Enter" || confirmsConversion(event)) return;
  if (event.shiftKey || (form.elements.art.checked && !event.ctrlKey && !event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
}

if (form) {
  form.addEventListener("submit", submit);
  form.addEventListener("change", ({ target }) => target.name === "room" && enter(target.value));
  box.addEventListener("input", noteTyping);
  box.addEventListener("keydown", sendOnEnter);
  // The box keeps the focus, and a phone its keyboard.
  form.querySelector("[type=submit]").addEventListener("mousedown", (event) => event.preventDefault());
  voiceButton.addEventListener("click", () => showVoices(document.getElementById("voices").hidden));
  replying.querySelector("button").addEventListener("click", () => {
    setReply(null);
    box.focus();
  });
  on("redrawn", show);
  on("newgame", forgetTheLastGame);
  // A log that is sent anew is counted anew.
  on("lines", ({ anew }) => anew && setReply(null));
  on("room", ({ room: key, focus }) => {
    if (key !== room.key && isOffered(key)) enter(key);
    if (focus) box.focus();
  });

  // Drafts that name no sitting are from a page that was open until this upgrade.
  if ((drafts.get(SITTING) ?? main.dataset.sitting) !== main.dataset.sitting) drafts.clear();
  drafts.set(SITTING, main.dataset.sitting);
  const interrupted = acrossReloads("composer", () => ({
    ...room,
    voice: form.elements.voice.value,
    art: form.elements.art.checked,
    caret: document.activeElement === box ? box.selectionEnd : null,
  }));
  if (interrupted) resume(interrupted);
  else enter(rooms()?.value ?? "");
}
