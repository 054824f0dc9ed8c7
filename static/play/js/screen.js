// Nobody scrolls a television, so the shared screen shrinks until the table fits.
const stage = document.querySelector(".screen .stage");

function fit() {
  for (let percent = 100; percent >= 50; percent -= 5) {
    document.documentElement.style.setProperty("--fit", innerWidth < 800 ? 1 : percent / 100);
    if (stage.scrollHeight <= stage.clientHeight) return;
  }
}

if (stage) {
  document.addEventListener("yotaku:updated", ({ detail }) => detail.frame.html && fit());
  addEventListener("resize", fit);
  fit();
}
