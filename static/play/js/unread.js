// A mark where the reader stopped: when they left the page, put it away, or scrolled up.
import { isFollowing, length, linesFrom, log, reachBackTo } from "./log.js";
import { isCovered, isInView, main, on } from "./main.js";
import { remembered } from "./storage.js";

// One entry serves every room, so that old rooms leave nothing behind.
const store = remembered("localStorage", "read");
const resume = document.getElementById("resume");
const here = () => `${location.pathname} ${main.dataset.sitting}`;
const isReading = () => !document.hidden && isFollowing() && isInView(log);
let read = store.get("where") === here() ? Math.min(store.get("count"), length()) : length();
let marked = null;
// The mark's true place, which may be further back than the page holds.
let stoppedAt = 0;
// A mark that the reader has yet to see stays put for this phase, unless they put the page away again.
let heldIn = null;

const above = new IntersectionObserver(
  (seen) => {
    const { isIntersecting, boundingClientRect, rootBounds } = seen.at(-1);
    resume.hidden = isIntersecting || !rootBounds || boundingClientRect.bottom > rootBounds.top;
    if (!isIntersecting) return;
    above.disconnect();
    heldIn = null;
  },
  { root: log },
);

function mark(line) {
  if (line === marked) return;
  marked?.removeAttribute("data-unread");
  above.disconnect();
  resume.hidden = true;
  marked = line;
  heldIn = line ? main.dataset.phase : null;
  if (!line) return;
  line.dataset.unread = log.dataset.unread;
  above.observe(line);
}

const firstShownFrom = (position) => linesFrom(position).find((line) => !isCovered(line));

/** Marks the first line that arrived while the reader was away, if any did. */
function markMissed() {
  const missed = heldIn !== main.dataset.phase && read < length() && firstShownFrom(read);
  if (!missed) return;
  stoppedAt = read;
  mark(missed);
}

function note() {
  if (isReading()) read = length();
}

function save() {
  heldIn = null;
  store.set("where", here());
  store.set("count", read);
}

on("lines", ({ live, anew }) => {
  if (anew) {
    mark(null);
    read = length();
  }
  if (!live || !isReading()) markMissed();
  note();
});
on("said", () => mark(null));
on("earlier", () => marked && mark(firstShownFrom(stoppedAt)));
log.addEventListener("scroll", note);
new ResizeObserver(note).observe(log);
document.addEventListener("visibilitychange", () => (document.hidden ? save() : note()));
addEventListener("pagehide", save);
resume.addEventListener("click", async () => {
  await reachBackTo(stoppedAt);
  marked?.scrollIntoView({ block: "center" });
  log.focus({ preventScroll: true });
});
markMissed();
note();
