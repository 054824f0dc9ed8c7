// At night a phone shows the town and not the talk, so the game's latest notice is repeated over the town.
import { main, on } from "./main.js";

on("lines", ({ lines }) => {
  const notice = lines.findLast((line) => line.matches(".band--notice:not(.on-card)"));
  const sentence = document.querySelector(".scene p");
  const isNight = main.dataset.layout === "night";
  // The notices that come with nightfall are about the day before.
  const afterDusk = !lines.some((line) => line.matches(".band--heading"));
  if (notice && sentence && isNight && afterDusk) sentence.textContent = withoutItsRule(notice);
});

function withoutItsRule(notice) {
  const copy = notice.cloneNode(true);
  copy.querySelector(".rule-link")?.remove();
  return copy.textContent;
}
