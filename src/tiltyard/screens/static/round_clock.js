// A round's clock. It counts down to the round's planned start, and then to its end.

/** A planned start that is further off than this is shown as a time, and an end so long past no longer counts. */
const NEAR_SECONDS = 3600;
const LAST_SECONDS = 300;

/** A planned start is in the hall's time, which is taken to be this device's. Without a day it is today. */
function startOf({ started, day, time }) {
  if (started) return new Date(started);
  if (time) return new Date(`${day || new Date().toLocaleDateString("sv")}T${time}`);
}

function written(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (figure) => String(figure).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** The clock's phase, and the seconds on its face. */
function reading(clock) {
  const [start, length] = [startOf(clock.dataset), clock.dataset.minutes * 60];
  if (!start) return ["ready", length];
  const gone = Math.floor((Date.now() - start) / 1000);
  if (gone < 0 && !clock.dataset.started) return [-gone > NEAR_SECONDS ? "planned" : "before", -gone];
  if (!length) return ["none", 0];
  const left = length - Math.max(0, gone);
  if (left > 0) return [left > LAST_SECONDS ? "running" : "ending", left];
  return -left > NEAR_SECONDS ? ["over", 0] : ["overtime", -left];
}

function tick(root) {
  for (const clock of root.querySelectorAll(".round-clock")) {
    const [phase, seconds] = reading(clock);
    clock.dataset.phase = phase;
    clock.querySelector(".face").textContent = (phase === "overtime" ? "+" : "") + written(seconds);
  }
}

document.addEventListener("morphing", ({ detail: fresh }) => tick(fresh));
document.addEventListener("shown", () => tick(document));
setInterval(() => tick(document), 500);
tick(document);
