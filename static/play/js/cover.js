// What the next chair must not read. A shut card hides the lines that repeat it, and the cover all that is private.
import { main } from "./page.js";
import { preferences } from "./storage.js";

const card = document.getElementById("secret");
const box = document.getElementById("cover");

function show() {
  const playing = main.dataset.phase !== "over";
  const hasCard = card.querySelector("#region-secret > *") !== null;
  // People who play by voice sit side by side. A game whose card starts open has a hand to keep in view.
  const wanted = preferences.get("cover") ?? (main.dataset.spoken === "yes" && hasCard && !("startsOpen" in card.dataset));
  if (box) box.checked = wanted;
  document.body.classList.toggle("covered", Boolean(box) && wanted && playing && !(hasCard && card.open));
  document.body.classList.toggle("card-shut", playing && hasCard && !card.open);
}

function shutIfCovered() {
  show();
  if (box?.checked) card.open = false;
}

main.style.setProperty("--covered-receipt", JSON.stringify(box?.dataset.receipt ?? ""));
box?.addEventListener("change", () => {
  preferences.set("cover", box.checked);
  shutIfCovered();
});
card.addEventListener("toggle", show);
document.addEventListener("yotaku:updated", ({ detail: { before } }) => {
  const dealt = main.dataset.sitting !== before.sitting || before.phase === "lobby";
  if (dealt) card.open = "startsOpen" in card.dataset && !box?.checked;
  if (main.dataset.phase === "over" && before.phase !== "over") card.open = false;
  show();
});
shutIfCovered();
