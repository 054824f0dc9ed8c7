// The menu, the host's panel, and the handle that gives the talk more room.
import { main } from "./page.js";

const grow = document.getElementById("grow");
let opener = null;

function close() {
  if (!opener) return;
  document.getElementById(opener.dataset.opens).classList.remove("open");
  for (const part of main.children) part.inert = false;
  opener.ariaExpanded = "false";
  opener.focus();
  opener = null;
}

function open(button) {
  const sheet = document.getElementById(button.dataset.opens);
  opener = button;
  opener.ariaExpanded = "true";
  sheet.classList.add("open");
  for (const part of main.children) part.inert = part !== sheet && !part.matches("dialog");
  sheet.querySelector("[data-closes]").focus();
}

function setGrown(grown) {
  main.classList.toggle("grown", grown);
  grow.ariaPressed = String(grown);
  grow.classList.remove("unread");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-opens]");
  if (button) open(button);
  else if (target.closest("[data-closes]") || target === main) close();
});
document.addEventListener("keydown", (event) => event.key === "Escape" && !event.target.closest("dialog") && close());
matchMedia("(min-width: 72rem)").addEventListener("change", close);
grow.addEventListener("click", () => setGrown(!main.classList.contains("grown")));

document.addEventListener("yotaku:updated", ({ detail: { before } }) => {
  if (main.dataset.host === "no" && opener?.dataset.opens === "panel") close();
  if (main.dataset.turn === "yes" && before.turn !== "yes") setGrown(false);
  if (main.dataset.phase === "over" && before.phase !== "over") {
    document.getElementById("secret").open = false;
    document.querySelector(".stage").scrollTo(0, 0);
    setGrown(false);
    close();
  }
});
