// The time left, by the server's clock.
const LOW = 10;
let ahead = Number(document.getElementById("region-status").dataset.now) - Date.now();

export function setServerTime(now, roundTrip) {
  // A slow answer says little about when it was written, unless our own idea is further off still.
  const measured = now + roundTrip / 2 - Date.now();
  if (Math.abs(measured - ahead) > roundTrip / 2) ahead = measured;
  tick();
}

function tick() {
  const clock = document.querySelector(".clock");
  if (!clock) return;
  const { due, left } = clock.dataset;
  const seconds = Math.max(0, due ? Math.ceil((due - Date.now() - ahead) / 1000) : Number(left));
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("low", Boolean(due) && seconds <= LOW);
}

document.addEventListener("yotaku:updated", tick);
setInterval(tick, 200);
tick();
