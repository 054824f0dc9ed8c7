// The role reference narrows as a search is typed.
const box = document.getElementById("q");
const cards = [...document.querySelectorAll("[data-words]")];

box.addEventListener("input", () => {
  const wanted = box.value.normalize("NFKC").toLowerCase().split(/\s+/);
  for (const card of cards) card.hidden = !wanted.every((word) => card.dataset.words.includes(word));
  document.getElementById("found").textContent = cards.filter((card) => !card.hidden).length;
});
