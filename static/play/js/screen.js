// Nobody scrolls a television. The shared screen shrinks a little to fit, and past that turns its own pages.
const SMALLEST = 70;
const PAGE_MILLISECONDS = 15000;
const motion = matchMedia("(prefers-reduced-motion: no-preference)");
const stage = document.querySelector(".screen .stage");

function fit() {
  for (let percent = 100; percent >= SMALLEST; percent -= 5) {
    document.documentElement.style.setProperty("--fit", innerWidth < 800 ? 1 : percent / 100);
    if (stage.scrollHeight <= stage.clientHeight) return;
  }
}

/** A tap or a key on the table gives it the focus, which holds the page still. */
function turnPage() {
  if (stage.matches(":focus-within")) return;
  const atEnd = stage.scrollTop + stage.clientHeight >= stage.scrollHeight - 2;
  stage.scrollTo({ top: atEnd ? 0 : stage.scrollTop + stage.clientHeight * 0.8, behavior: motion.matches ? "smooth" : "auto" });
}

if (stage) {
  document.addEventListener("yotaku:updated", ({ detail }) => detail.frame.html && fit());
  addEventListener("resize", fit);
  setInterval(turnPage, PAGE_MILLISECONDS);
  fit();
}
