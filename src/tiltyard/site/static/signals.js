// Getting a player's attention. Sound and notifications wait to be asked for, since a chess hall must stay quiet.
const WANTED = "tiltyard:ring";
const BUZZ = [250, 120, 250];
const NOTES_HERTZ = [660, 880, 1320];
const NOTE_SECONDS = 0.22;

let tick;
let speaker;
let prefix = "";

/** Let a checkbox say whether to ring, for every tournament on this device. */
export function offer(checkbox) {
  tick = checkbox;
  try {
    tick.checked = localStorage.getItem(WANTED) === "true";
  } catch {}
  tick.addEventListener("change", () => {
    try {
      localStorage.setItem(WANTED, tick.checked);
    } catch {}
    if (!tick.checked) return;
    wake();
    chime();
    if (mayNotify()) Notification.requestPermission();
  });
  // A browser lets a page make sounds only once it has been touched.
  addEventListener("click", () => tick.checked && wake());
}

export function ring(alert) {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(BUZZ);
  if (!tick.checked) return;
  chime();
  if (mayNotify() && Notification.permission === "granted" && !document.hasFocus()) notify(alert).catch(() => {});
}

/** Put words before the tab's title, or with nothing, take them away. */
export function markTitle(words) {
  const plain = document.title.startsWith(prefix) ? document.title.slice(prefix.length) : document.title;
  prefix = words ? `🔔 ${words} · ` : "";
  if (document.title !== prefix + plain) document.title = prefix + plain;
}

// An update of the page sets the title anew.
new MutationObserver(() => document.title.startsWith(prefix) || (document.title = prefix + document.title)).observe(document.querySelector("title"), { childList: true });

function wake() {
  speaker ??= new AudioContext();
  speaker.resume();
}

function chime() {
  if (!speaker) return;
  NOTES_HERTZ.forEach((frequency, n) => {
    const start = speaker.currentTime + n * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(speaker, { frequency }), new GainNode(speaker)];
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  });
}

/** Plain HTTP has no service workers, and phones show no notification without one. */
const mayNotify = () => "Notification" in window && "serviceWorker" in navigator;

async function notify({ title, text }) {
  const registration = await navigator.serviceWorker.register(new URL("notifying.js", import.meta.url));
  const worker = registration.installing ?? registration.waiting;
  if (!registration.active) await new Promise((resolve) => worker.addEventListener("statechange", () => registration.active && resolve()));
  await registration.showNotification(title, { body: text, tag: location.pathname, renotify: true, data: location.href });
}
