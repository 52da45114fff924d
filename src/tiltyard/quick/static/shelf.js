// The tournaments of this device, in IndexedDB: {id, stamp, record, summary, changed, done}.
// `record` is the file's text, `stamp` is new with every write, and `done` holds the keys of the latest taps.
// One that has moved to a site also has `live`: see going_live.js.
const SCREENS_KEPT = 12;

/** What storage would not take, with the stamp that was stored when it branched off. */
const unsaved = new Map();
const otherTabs = new BroadcastChannel("tiltyard");
let connection;

function database() {
  connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("tiltyard", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("tournaments", { keyPath: "id" });
      request.result.createObjectStore("screens", { keyPath: "route" }).createIndex("at", "at");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
  return connection;
}

/** `work` gets the store, and returns an object whose `result` is read once the transaction is complete. */
async function inStore(name, mode, work) {
  try {
    const durability = name === "tournaments" ? "strict" : "relaxed";
    const transaction = (await database()).transaction(name, mode, { durability });
    const outcome = work(transaction.objectStore(name));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(outcome?.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    connection = undefined; // a phone may close it in the background
    throw error;
  }
}

/** Undefined if there is none. It throws if storage cannot say. */
export async function get(id) {
  const read = () => inStore("tournaments", "readonly", (store) => store.get(id));
  const own = unsaved.get(id);
  if (!own) return read().catch(read);
  const stored = await read().catch(() => ({ stamp: own.from }));
  if (stored?.stamp === own.from) return own.tournament;
  unsaved.delete(id); // another tab has moved on; our taps are still on the list, and will be applied to its copy
  return stored;
}

/** The latest first, without their records. */
export async function list() {
  const stored = await inStore("tournaments", "readonly", (store) => store.getAll()).catch(() => []);
  const all = new Map([...stored, ...inDanger()].map(({ id, stamp, summary, changed, live }) => [id, { id, stamp, summary, changed, live }]));
  return [...all.values()].sort((a, b) => b.changed.localeCompare(a.changed));
}

/** Store it in place of `before`. The answer is "saved", "overtaken" by another tab, or "unsaved". */
export async function put(tournament, before) {
  const from = unsaved.has(tournament.id) ? unsaved.get(tournament.id).from : before?.stamp;
  try {
    const result = await inStore("tournaments", "readwrite", (store) => {
      const outcome = { result: "overtaken" };
      store.get(tournament.id).onsuccess = ({ target }) => {
        if (target.result?.stamp !== from) return;
        store.put(tournament);
        outcome.result = "saved";
      };
      return outcome;
    });
    unsaved.delete(tournament.id);
    if (result === "saved") otherTabs.postMessage(tournament.id);
    return result;
  } catch {
    unsaved.set(tournament.id, { tournament, from });
    inStore("screens", "readwrite", (store) => store.clear()).catch(() => {}); // that may make room
    return "unsaved";
  }
}

export async function remove(id) {
  const wasUnsaved = unsaved.delete(id);
  try {
    await inStore("screens", "readwrite", (store) => store.clear());
    await inStore("tournaments", "readwrite", (store) => store.delete(id));
  } catch (error) {
    if (!wasUnsaved) throw error;
  }
  otherTabs.postMessage(id);
}

export const inDanger = () => [...unsaved.values()].map((own) => own.tournament);
export const isSaved = (id) => !unsaved.has(id);
export const onChangeElsewhere = (listener) => otherTabs.addEventListener("message", ({ data }) => listener(data));

// The latest screens are kept as HTML, to be shown while Python starts. They can always be done without.

export const screenFor = (route) => inStore("screens", "readonly", (store) => store.get(route)).catch(() => {});

export function keepScreen(screen) {
  if (unsaved.size) return;
  inStore("screens", "readwrite", (store) => {
    store.put({ ...screen, at: Date.now() });
    store.index("at").getAllKeys().onsuccess = ({ target }) => {
      for (const route of target.result.slice(0, -SCREENS_KEPT)) store.delete(route);
    };
  }).catch(() => {});
}
