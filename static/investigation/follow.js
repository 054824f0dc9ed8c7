// After my own move, bring the start of what it revealed into view. Nobody else's move scrolls my page.
const stage = document.querySelector(".stage");
const WATCHED = "#region-top > [data-v]:not(#panel-calendar), #region-prompts > [data-v]";
const PATIENCE = 5000;
let before = null;

const versions = () => new Set([...stage.querySelectorAll(WATCHED)].map((part) => part.id + part.dataset.v));

stage.addEventListener("submit", () => (before = { versions: versions(), at: performance.now() }));

document.addEventListener("yotaku:updated", ({ detail: { frame, before: was } }) => {
  if (was.phase === "lobby" && frame.main && frame.main.phase !== "lobby") stage.scrollTo(0, 0);
  if (!before || !frame.html) return;
  const { versions: known, at } = before;
  before = null;
  if (performance.now() - at > PATIENCE) return;
  const fresh = [...stage.querySelectorAll(WATCHED)].find((part) => !known.has(part.id + part.dataset.v));
  if (fresh?.matches("[id^=panel-beat], [id^=move-], #panel-ending")) fresh.scrollIntoView({ block: "start" });
  else stage.scrollTo(0, 0);
});
