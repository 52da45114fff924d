// What was tapped and is not yet in a stored tournament. It is written to localStorage within the tap itself,
// so closing the tab loses nothing. Each entry has a key of its own, so tabs never overwrite each other's.
const PREFIX = "tiltyard:todo:";
const inMemory = new Map();
let latest = 0;

/** Plain HTTP has getRandomValues, but no randomUUID. */
export const randomNumber = () => crypto.getRandomValues(new Uint32Array(1))[0];
export const randomId = () => [randomNumber(), randomNumber()].map((n) => n.toString(36)).join("");

/** Use localStorage, or do without where it is full or switched off. */
export function locally(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function add(details) {
  latest = Math.max(latest + 1, Date.now());
  const entry = { ...details, key: randomId(), at: latest, seed: randomNumber() };
  const stored = locally((storage) => {
    storage.setItem(PREFIX + entry.key, JSON.stringify(entry));
    return true;
  });
  if (!stored) inMemory.set(entry.key, entry);
  return entry;
}

export function remove(key) {
  inMemory.delete(key);
  locally((storage) => storage.removeItem(PREFIX + key));
}

/** Of every tab, oldest first. */
export function entries() {
  const keys = locally((storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX))) ?? [];
  const stored = keys.map((key) => locally((storage) => JSON.parse(storage.getItem(key)))).filter((entry) => entry?.key);
  return [...stored, ...inMemory.values()].sort((a, b) => a.at - b.at);
}

export const wouldBeLost = () => inMemory.size > 0;
