// Puts a check's answer on the page: the faults, the preview and the graph.
import { element, find, findAll, words } from "./page.js";

let last = { title: "scenario", pieces: [], truths: [], players: Infinity };

// A draft with too few characters lowers the number of players only while it has too few.
const wantedPlayers = new Map(findAll("players").map((select) => [select, select.value]));
for (const select of findAll("players")) {
  select.addEventListener("change", () => wantedPlayers.set(select, select.value));
}

export const title = () => last.title;
export const lineOf = (key) => last.pieces.find((each) => each.key === key)?.line ?? 1;
export const pieceAt = (line) => (last.pieces.findLast((each) => each.line <= line) ?? last.pieces[0])?.key;

export function showAnswer({ verdict, faults, shown }, isSound) {
  const status = find("verdict");
  if (status.textContent !== verdict) status.textContent = verdict;
  status.dataset.verdict = isSound ? "sound" : "faulty";
  find("faults").replaceChildren(...faults.map(faultRow));
  find("stale").hidden = Boolean(shown);
  find("not-yet").hidden = isSound;
  for (const button of findAll("needs-no-faults")) button.disabled = !isSound;
  if (!shown) {
    showPickers(last); // They go back to naming what is still in view.
    return;
  }
  showPickers(shown);
  showPreview(shown);
  if (shown.graph !== last.graph) find("graph").innerHTML = shown.graph;
  last = shown;
}

function faultRow({ line, cause }) {
  const place = element("b", {}, words.line.replace("$", line));
  const button = element("button", { type: "button", className: "plain" }, place, element("span", {}, cause));
  button.dataset.goesTo = line;
  return element("li", {}, button);
}

function showPickers(shown) {
  const groups = [];
  for (const { key, group, title } of shown.pieces) {
    if (groups.at(-1)?.label !== group) groups.push(element("optgroup", { label: group }));
    groups.at(-1).append(new Option(title, key));
  }
  find("piece").replaceChildren(...groups);
  find("piece").value = shown.piece;
  find("truth").replaceChildren(...shown.truths.map(({ id, name }) => new Option(name, id)));
  find("truth").value = shown.truth;
  find("truths").hidden = !shown.truths.length;
  for (const select of findAll("players")) {
    for (const option of select.options) option.disabled = Number(option.value) > shown.players;
    select.value = Math.min(wantedPlayers.get(select), shown.players);
  }
}

// While one piece is being edited, the choices that were open stay open.
function showPreview(shown) {
  if (shown.preview === last.preview) return;
  const choices = () => [...find("preview").querySelectorAll("details:has(> .offer)")];
  const wereOpen = shown.piece === last.piece ? choices().map((each) => each.open) : [];
  find("preview").innerHTML = shown.preview;
  if (shown.piece !== last.piece && find("preview").offsetParent) find("side").scrollTop = 0;
  for (const [at, choice] of choices().entries()) choice.open = wereOpen[at] ?? false;
}
