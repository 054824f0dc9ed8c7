// The authors' desk. A pause in the typing sends the draft to be checked, one request at a time.
import { firstTemplate, offerFiles, storeDraft, storedDraft } from "./draft.js";
import { makeEditor } from "./editor.js";
import { asFile, find, findAll, isNarrow, post, showTab, words } from "./page.js";
import { lineOf, pieceAt, showAnswer, title } from "./shown.js";
import { offerTrials, reportIsStale } from "./trying.js";

const PAUSE = 400;
const RETRY_AFTER = 5000;

let timer = 0;
let isChecking = false;
let picked = ""; // A piece that was picked by name is previewed until the cursor moves.

const editor = makeEditor(find("editor"), {
  text: storedDraft() ?? (await firstTemplate()) ?? "",
  phrases: words,
  onEdit() {
    picked = "";
    storeDraft(editor.text());
    reportIsStale();
    checkIn(PAUSE);
  },
  onMove() {
    picked = "";
    if (pieceAt(editor.line()) !== (find("piece").value || undefined)) checkIn(PAUSE);
  },
});

function checkIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(check, delay);
  find("verdict").setAttribute("aria-busy", "true");
}

async function check() {
  if (isChecking || editor.isComposing()) return checkIn(PAUSE);
  const mine = timer;
  const fields = { line: editor.line(), piece: picked, truth: find("truth").value };
  isChecking = true;
  const answer = await post(find("editor").dataset.address, asFile(editor.text()), fields).catch((error) => ({
    verdict: error.message,
    faults: [],
    hasFailed: true,
  }));
  isChecking = false;
  if (timer !== mine) return; // Its lines may have moved, and another check is due.
  if (editor.isComposing()) return checkIn(PAUSE);
  editor.showFaults(answer.faults);
  showAnswer(answer, !answer.hasFailed && !answer.faults.length);
  find("verdict").removeAttribute("aria-busy");
  if (answer.verdict === words.offline) checkIn(RETRY_AFTER);
}

function preview(key) {
  editor.goTo(lineOf(key));
  picked = key;
  checkIn(0);
}

find("piece").addEventListener("change", ({ target }) => preview(target.value));
find("truth").addEventListener("change", () => checkIn(0));
for (const tab of findAll("tab")) tab.addEventListener("click", () => showTab(tab.dataset.tab));
document.addEventListener("click", ({ target }) => {
  const { goesTo, shows } = target.closest("button")?.dataset ?? {};
  if (goesTo) {
    if (isNarrow()) showTab("write");
    editor.goTo(Number(goesTo));
    editor.focus();
  } else if (shows) {
    showTab("preview");
    preview(shows);
    find("piece").focus();
  }
});

showTab(isNarrow() ? "write" : "preview");
offerFiles(editor, title);
offerTrials(editor);
checkIn(0);
