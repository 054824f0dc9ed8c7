// The dock's button is named for what the reader owes, and brings that form into view.
import { icon, isCovered, isInView, isTyping, main, on } from "./main.js";
import { close, current, isResting, open, setTalking } from "./sheets.js";
import { choose, currentPage, keyOf, pagesOf } from "./tabs.js";

const CHOSEN = ":is(:checked:not([checked], option), [data-picked])";

const button = document.querySelector("[data-dock]");
const acts = document.getElementById("acts");
const seen = new Set();

function isOwed(form) {
  const answered = document.getElementById(`part-receipt-${form.parentElement.id}`);
  return !answered && !("minor" in form.dataset) && form.querySelector("[type=submit]:enabled") !== null;
}

/** The form that the button stands for. At night with the card shut, that is the same for everyone. */
function named() {
  const inSheet = pagesOf(acts);
  if (main.dataset.layout !== "split") {
    return inSheet.find(isOwed) ?? inSheet.find((form) => "minor" in form.dataset) ?? inSheet[0];
  }
  const forms = document.querySelectorAll("#region-stage > * > form");
  return [...forms].find((form) => isOwed(form) && !isCovered(form));
}

function show() {
  const form = named();
  const home = document.querySelector(main.dataset.layout === "table" ? ".tray" : ".composer__row");
  if (button.parentElement !== home) home[home.matches(".tray") ? "append" : "prepend"](button);
  button.hidden = !form;
  if (!form) return;
  // A form that is one of several of a kind, such as a card in a hand, gives the kind's name.
  const label =
    form.querySelector("[data-kind-name]")?.dataset.kindName ??
    form.dataset.tab ??
    form.querySelector(".form__title, [type=submit]").textContent;
  button.querySelector(".icon").replaceWith(icon(form.dataset.icon ?? "check"));
  button.querySelector("span").textContent = label.trim();
  button.toggleAttribute("data-owed", isOwed(form));
}

function press() {
  const form = named();
  if (acts.contains(form)) {
    // Whoever closed the sheet over a choice finds it as they left it.
    if (isOwed(form) || !currentPage(acts).querySelector(CHOSEN)) {
      choose(acts, keyOf(form));
    }
    open(acts, button);
  } else if (form.dataset.action === "ready" && form.elements.length === 1) {
    form.requestSubmit();
  } else {
    form.scrollIntoView({ block: "end" });
    form.querySelector("[type=submit]").focus({ preventScroll: true });
  }
}

/** A new form comes forward by itself if there is nothing else to do, and nobody is disturbed by it. */
function offerNewForm() {
  const form = named();
  if (!form || !isOwed(form) || seen.has(form.dataset.form) || isTyping()) return;
  seen.add(form.dataset.form);
  if (!acts.contains(form)) {
    if (main.dataset.phase !== "lobby") form.scrollIntoView({ block: "nearest" });
    return;
  }
  if (isInView(acts) && acts.querySelector(`form:not([hidden]) ${CHOSEN}`)) return;
  choose(acts, keyOf(form));
  const isMainTask = main.dataset.talk === "no" && main.dataset.layout === "talk";
  if (isMainTask && !current() && !isResting(acts)) open(acts);
}

if (button) {
  button.addEventListener("click", press);
  on("redrawn card", show);
  on("redrawn", offerNewForm);
  on("answered", ({ form }) => {
    if (current() === acts && form.matches(".form--sheet, .form--lone")) close();
    if (main.dataset.layout === "table") setTalking(false);
  });
  show();
  offerNewForm();
}
