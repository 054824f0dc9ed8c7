// Every prompt and control is an ordinary form, sent over the socket.
import { guardAgain } from "../../lobby/taps.js";
import { markTouched } from "./keep.js";
import { main, on, tell } from "./main.js";
import { open } from "./sheets.js";
import { send } from "./socket.js";
import { unsentRollCall, unsentWarning } from "./unsent.js";

const toast = document.getElementById("toast");
const hostTools = document.getElementById("host-tools");
const dialog = document.getElementById("confirm");
let toastTimer = 0;
let formInQuestion = null;

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.form) return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  // Read first: if the form is replaced while the question is open, the server refuses the old id.
  const [id, values] = [form.dataset.form, valuesOf(form, event.submitter)];
  if (!(await confirmed(form, event.submitter))) return;
  const fragment = form.closest("[data-v]")?.id;
  showRefusal(form, null);
  form.ariaBusy = "true";
  const sitting = main.dataset.sitting;
  const rollCall = unsentRollCall(form);
  const refusal =
    (rollCall && (await send("ready", rollCall.dataset.form, valuesOf(rollCall)))) ||
    (await send(form.dataset.action, id, values));
  form.ariaBusy = null;
  guardAgain();
  if (main.dataset.sitting !== sitting) return;
  // The form may have been sent again while the reply was on its way.
  const present = form.isConnected
    ? form
    : (document.getElementById(fragment)?.querySelector("form") ?? form);
  tell("replied", { form });
  if (refusal) return showRefusal(present, refusal);
  if (hostTools.contains(form)) hostTools.replaceChildren();
  else finish(present);
  tell("answered", { form });
});

function finish(form) {
  if (!form.isConnected || !("minor" in form.dataset)) return;
  form.reset();
  const fold = form.closest(".minor");
  if (!fold) return;
  fold.open = false;
  fold.querySelector("summary").focus({ preventScroll: true });
}

function valuesOf(form, submitter) {
  const values = {};
  const add = (name, value) => (values[name] = name in values ? [values[name], value].flat() : value);
  const tapped = [...form.querySelectorAll("[data-order] > :checked")].sort(
    (a, b) => orderOf(a) - orderOf(b),
  );
  for (const [name, value] of new FormData(form, submitter)) {
    if (!tapped.some((box) => box.name === name && box.value === value)) add(name, value);
  }
  for (const box of tapped) add(box.name, box.value);
  return values;
}

function orderOf(box) {
  return Number(box.parentElement.dataset.order ?? Infinity);
}

function confirmed(form, submitter) {
  const warnings = [form, submitter, ...form.querySelectorAll(":checked")].map(
    (each) => each?.dataset.warning,
  );
  return agreed([...warnings, unsentWarning(form)].filter(Boolean).join("\n"), form.dataset.form);
}

/** Whether the reader goes on after this warning, if there is one. */
export function agreed(text, formId = null) {
  if (!text) return true;
  formInQuestion = formId;
  document.getElementById("confirm-text").textContent = text;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((settle) =>
    dialog.addEventListener("close", () => settle(dialog.returnValue === "yes"), { once: true }),
  );
}

// A question that has outlived its phase and its form would only cover the reader's next turn.
on("redrawn", ({ before }) => {
  if (!dialog.open || !formInQuestion || before.phase === main.dataset.phase) return;
  if (!document.querySelector(`[data-form="${CSS.escape(formInQuestion)}"]`)) dialog.close();
});

/** Beside its form, or at the top of the page if the form has gone. */
export function showRefusal(form, reason) {
  const beside = form.isConnected && form.querySelector(".error");
  // The top of the page is in view of the next chair.
  if (!beside && form.matches(".form--night, .on-card")) return;
  const place = beside || toast;
  place.textContent = reason ?? "";
  place.hidden = !reason;
  if (beside && reason) beside.scrollIntoView({ block: "nearest" });
  if (beside) return;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), 10000);
}

// A refusal was about the choice that has now been changed. Typing must clear it at once: a text box
// tells of its change only as the button is pressed, and the button would move from under the finger.
for (const edit of ["input", "change"]) {
  document.addEventListener(
    edit,
    ({ target }) => target.form?.dataset.form && showRefusal(target.form, null),
  );
}

// Notes are saved as each one is finished, and when the page is put away.
async function saveQuietly(control) {
  const form = control.closest("[data-saves-itself]")?.closest("form");
  if (!form) return;
  const sitting = main.dataset.sitting;
  const refusal = await send(form.dataset.action, form.dataset.form, valuesOf(form));
  if (main.dataset.sitting === sitting) showRefusal(form, refusal);
}
document.addEventListener("change", ({ target }) => saveQuietly(target));
document.addEventListener("visibilitychange", () => document.hidden && saveQuietly(document.activeElement));

// Several choices are sent in the order in which they were tapped.
document.addEventListener("change", ({ target }) => {
  if (!target.matches(":is(.option, .pad__seats > label) > [type=checkbox]")) return;
  const boxes = [...target.form.querySelectorAll(`[name="${CSS.escape(target.name)}"]`)];
  const ticked = boxes
    .filter((box) => box.checked && box !== target)
    .sort((a, b) => orderOf(a) - orderOf(b) || 0);
  for (const box of boxes) delete box.parentElement.dataset.order;
  if (target.checked) ticked.push(target);
  for (const [index, box] of ticked.entries()) box.parentElement.dataset.order = index + 1;
});

// A choice that may be left out is taken back by a second tap.
const chosen = new WeakMap();
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[type=radio][data-optional]")) return;
  const group = target.closest("fieldset") ?? target.form;
  const before = chosen.has(group) ? chosen.get(group) : group.querySelector("[type=radio][checked]");
  target.checked = before !== target;
  chosen.set(group, target.checked ? target : null);
  if (!target.checked) target.dispatchEvent(new Event("change", { bubbles: true }));
  markTouched(target);
});

document.addEventListener(
  "click",
  (event) => event.target.closest("[data-closes-tool]") && hostTools.replaceChildren(),
);
hostTools.addEventListener("htmx:afterSwap", () => {
  open(hostTools.closest(".sheet"));
  hostTools.focus({ preventScroll: true });
  hostTools.scrollIntoView({ block: "nearest" });
  guardAgain();
});

document.addEventListener("yotaku:newgame", () => {
  dialog.close();
  hostTools.replaceChildren();
  toast.hidden = true;
});
