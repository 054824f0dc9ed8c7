// When I have moved or am asked something new, show where the new text starts, not the form below it.
// Anyone else's move leaves my page where it is.
const stage = document.querySelector(".stage");
const WATCHED = "#region-top > [data-v]:not(#panel-calendar), #region-prompts > [data-v]";

const version = (part) => part.id + part.dataset.v;
const parts = () => [...stage.querySelectorAll(WATCHED)];
const question = () => stage.querySelector("#region-prompts > div > form")?.dataset.form;
let known = new Set(parts().map(version));
let asked = question();
let moved = false;

stage.addEventListener("submit", () => (moved = true));

document.addEventListener("yotaku:updated", ({ detail: { frame, before } }) => {
  if (!frame.html || document.querySelector("main").dataset.phase === "lobby") return;
  const fresh = parts().find((part) => !known.has(version(part)));
  const wanted = moved || before.phase === "lobby" || (question() && question() !== asked);
  [known, asked, moved] = [new Set(parts().map(version)), question(), false];
  if (!wanted || document.activeElement.matches("textarea, input:not([type])")) return;
  if (fresh?.matches("[id^=panel-beat], #panel-ending")) fresh.scrollIntoView({ block: "start" });
  else if (fresh?.matches("#region-prompts > *")) fresh.scrollIntoView({ block: "nearest" });
  else if (fresh) stage.scrollTo(0, 0);
});
