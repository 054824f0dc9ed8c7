// The stage follows the story when what I am asked changes, or I have read to its end.
// It shows where the new text starts. A reader who is anywhere else stays there.
// On a phone, an episode's choices leave the room to a long text until that has been read.
import { isTyping, main, on } from "../play/js/main.js";

const MARGIN = 8;

const stage = document.querySelector(".stage");
const ask = document.querySelector(".ask");
const parts = () => [...stage.querySelectorAll("[data-follow]")];
const version = ({ parentElement }) => parentElement.id + parentElement.dataset.v;
const question = () => document.querySelector("#region-prompts form")?.dataset.form;
let known = new Set(parts().map(version));
let asked = question();
let caughtUp = endInView();

function endInView() {
  const end = parts().at(-1)?.getBoundingClientRect().bottom ?? 0;
  return end <= stage.getBoundingClientRect().bottom + 1;
}

function show(fresh) {
  const frame = stage.getBoundingClientRect();
  if (fresh.dataset.follow === "top") {
    stage.scrollTo(0, 0);
  } else {
    const toItsStart = fresh.getBoundingClientRect().top - frame.top - MARGIN;
    const toTheEnd = parts().at(-1).getBoundingClientRect().bottom - frame.bottom + MARGIN;
    stage.scrollBy(0, Math.min(toItsStart, Math.max(0, toTheEnd)));
  }
}

/** Lower the choices, unless the text would then end in view: nothing would be left to scroll to. */
function makeRoomToRead(fresh) {
  stage.toggleAttribute("data-reading", true);
  if (fresh) show(fresh);
  if (!endInView()) return;
  raiseChoices();
  if (fresh) show(fresh);
}

function raiseChoices() {
  stage.removeAttribute("data-reading");
}

stage.addEventListener("scroll", () => {
  caughtUp = endInView();
  if (!caughtUp || !stage.hasAttribute("data-reading")) return;
  const height = stage.clientHeight;
  raiseChoices();
  stage.scrollBy(0, height - stage.clientHeight);
});
for (const touch of ["scroll", "change"]) ask.addEventListener(touch, raiseChoices, { capture: true });
on("newgame", () => {
  known = new Set();
  caughtUp = true;
});
on("redrawn", ({ before }) => {
  const fresh = parts().find((part) => !known.has(version(part)));
  const isNewScene = main.dataset.phase !== before.phase && fresh?.dataset.follow === "top";
  const wanted = caughtUp || isNewScene || question() !== asked;
  if (fresh && wanted && !isTyping() && main.dataset.phase !== "over") {
    if (question() !== asked) makeRoomToRead(fresh);
    else show(fresh);
    stage.querySelector("[data-throw]")?.scrollIntoView({ block: "nearest" });
  }
  known = new Set(parts().map(version));
  asked = question();
  caughtUp = endInView();
});
makeRoomToRead();
stage.querySelector("[data-check]")?.scrollIntoView({ block: "nearest" });
