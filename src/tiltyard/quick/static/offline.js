// The service worker. PAGE, with the version and the list of files, is put in front of this by bundle.py.
// It only ever touches caches: tournaments are in IndexedDB.
const OURS = `tiltyard ${registration.scope} `;
const CACHE = OURS + PAGE.version;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

/** All or nothing: if one file fails, the version before stays in charge. */
async function install() {
  const cache = await caches.open(CACHE);
  const store = async (name) => {
    // A file in a folder never changes, so one that an earlier version cached is used again.
    const lasting = name.includes("/");
    const known = lasting && (await caches.match(name));
    const response = known || (await fetch(name === "index.html" ? "./" : name, { cache: lasting ? "force-cache" : "reload" }));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    // A host's cache may still hand out the last version's page, whose files are about to be dropped.
    const folder = PAGE.files.find((file) => file.startsWith("app-")).split("/")[0];
    if (name.endsWith(".html") && !(await response.clone().text()).includes(folder)) throw new Error("stale page");
    // Some hosts redirect de.html to de, and a browser refuses to open a page from a redirected response.
    await cache.put(name, response.redirected ? new Response(await response.blob(), response) : response);
  };
  await Promise.all(PAGE.files.map(store));
  await skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  // Such a host also leaves de in the address bar, so that is what a bookmark or a reload asks for.
  const name = address === registration.scope ? "index.html" : address.replace(/\/[\w-]+$/, "$&.html");
  return (await caches.match(name, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
