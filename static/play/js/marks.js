// My saved marks, shown beside that seat's name wherever it appears.
const SIGNS = { trusted: "○", unsure: "?", suspect: "●", key: "★" };
const sheet = new CSSStyleSheet();
let shown = "";

function show() {
  const rules = [...document.querySelectorAll("[data-marked]")].map(
    ({ dataset }) => `.who[data-seat="${dataset.marked}"] { --mark: "${SIGNS[dataset.mark]}"; }`,
  ).join("");
  if (rules !== shown) sheet.replaceSync((shown = rules));
}

document.adoptedStyleSheets = [sheet];
document.addEventListener("yotaku:updated", show);
show();
