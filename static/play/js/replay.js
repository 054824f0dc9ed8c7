// The replay works without this. With it, letting go of the slider or choosing a seat shows the page at once.
const form = document.querySelector(".remote");
let byPointer = false;

form.addEventListener("pointerdown", () => (byPointer = true));
form.addEventListener("keydown", () => (byPointer = false));
form.addEventListener("change", () => byPointer && form.requestSubmit());
