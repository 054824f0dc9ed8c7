// The chat box. Each room keeps its own draft, which stays in the box until the server has the line.
import { showRefusal } from "./forms.js";
import { confirmsConversion, whenNotComposing } from "./keys.js";
import { toEnd } from "./log.js";
import { send } from "./socket.js";
import { remembered } from "./storage.js";

const form = document.getElementById("composer");
if (form) setUp(form.elements.text, remembered("sessionStorage", `drafts:${location.pathname}`));

function setUp(box, drafts) {
  const rooms = () => form.elements.room;
  let room = { key: rooms()?.value ?? "", label: "" };
  let sending = Promise.resolve();
  let unconfirmed = "";

  function enter(key) {
    room = { key, label: "" };
    box.value = drafts.get(key) ?? "";
    unconfirmed = "";
    showRefusal(form, null);
    show();
  }

  /** A draft is never moved to another room: if its own has gone, it stays there, closed. */
  function show() {
    const select = rooms();
    let option = [...select.options].find((each) => each.value === room.key);
    if (!option && !box.value && select.options.length) return enter(select.options[0].value);
    if (!option) {
      option = select.appendChild(new Option(room.label, room.key));
      Object.assign(option.dataset, { closed: "", note: form.dataset.gone });
    }
    select.value = room.key;
    room.label = document.getElementById("send-to").textContent = option.text;
    const note = document.getElementById("room-note");
    note.textContent = option.dataset.note ?? "";
    note.hidden = !note.textContent;
    form.classList.toggle("closed", "closed" in option.dataset);
    form.classList.toggle("aside", room.key !== "main");
  }

  async function say(key, text, values) {
    const refusal = await send("say", "", { ...values, room: key, text });
    showRefusal(form, refusal);
    await new Promise(whenNotComposing);
    if (key === room.key) unconfirmed = unconfirmed.slice(text.length);
    const draft = drafts.get(key) ?? "";
    if (refusal || !draft.startsWith(text)) return;
    drafts.set(key, draft.slice(text.length));
    if (key === room.key) box.value = draft.slice(text.length);
    toEnd();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    drafts.set(room.key, box.value);
    // What was typed after a line that is still on its way is the next line.
    if (!box.value.startsWith(unconfirmed)) unconfirmed = "";
    const text = box.value.slice(unconfirmed.length);
    if (!text.trim()) return;
    unconfirmed = box.value;
    form.ariaBusy = "true";
    const [key, values] = [room.key, Object.fromEntries(new FormData(form))];
    const mine = (sending = sending.then(() => say(key, text, values)));
    mine.then(() => mine === sending && (form.ariaBusy = null));
  });
  box.addEventListener("input", () => drafts.set(room.key, box.value));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || confirmsConversion(event)) return;
    if (event.shiftKey || (form.elements.art.checked && !event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("change", ({ target }) => target.name === "room" && enter(target.value));
  document.addEventListener("yotaku:updated", show);
  enter(room.key);
}
