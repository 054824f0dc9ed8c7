// In the lobby, a choice that has been made but not sent must not be lost to the deal unasked.
import { main, on } from "./main.js";
import { send } from "./socket.js";

const WATCHED = "[data-action=ready], [data-action=settings], [data-action=shelf]";
const unsent = new Set();

function noteChange({ target, isComposing }) {
  const form = target.closest(WATCHED);
  if (!form || isComposing || target.matches("[type=search]") || unsent.has(form.dataset.action)) return;
  unsent.add(form.dataset.action);
  // Whoever was ready is no longer, so the host is asked about them.
  if (form.dataset.action === "ready" && "minor" in form.dataset) {
    send("unready", form.dataset.form.replace(/ready$/, "unready"), {});
  }
}

/** What to ask the host before this form is sent, if anything. */
export function unsentWarning(form) {
  return form.dataset.action === "start" && (unsent.has("settings") || unsent.has("shelf"))
    ? document.getElementById("confirm").dataset.unsent
    : "";
}

/** The host's own roll call, if it must be sent ahead of this form. */
export function unsentRollCall(form) {
  return form.dataset.action === "start" && unsent.has("ready")
    ? document.querySelector("[data-action=ready]")
    : null;
}

for (const name of ["input", "change", "compositionend"]) document.addEventListener(name, noteChange);
on("answered", ({ form }) =>
  form.dataset.action === "game" ? unsent.clear() : unsent.delete(form.dataset.action),
);
on("redrawn", () => main.dataset.phase !== "lobby" && unsent.clear());
