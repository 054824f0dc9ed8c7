// Playing the draft in a new room, and having bots play it.
import { asFile, find, post, words } from "./page.js";

let isRunning = false;

function tell(text, isError = false) {
  Object.assign(find("progress"), { textContent: text, className: isError ? "error" : "" });
}

export function reportIsStale() {
  if (!isRunning && find("report").firstChild) tell(words.changed);
}

export function offerTrials(editor) {
  find("play").addEventListener("formdata", ({ formData }) => formData.set("file", asFile(editor.text())));

  const form = find("bots");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isRunning) return;
    isRunning = true;
    const text = editor.text();
    tell(words.playing);
    find("report").replaceChildren();
    try {
      const answer = await post(form.action, asFile(text), Object.fromEntries(new FormData(form)));
      find("report").innerHTML = answer.report;
      tell(text === editor.text() ? words.played : words.changed);
      find("report").scrollIntoView({ block: "nearest" });
    } catch (error) {
      tell(error.message, true);
    }
    isRunning = false;
  });
}
