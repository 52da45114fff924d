// Moving a tournament to the site that served this page. The stored copy gets `live`: first {audience}, while
// the site may or may not have it, and then {address}. Either way Python takes no more taps for it.
import * as shelf from "./shelf.js";
import * as todo from "./todo.js";
import * as view from "./view.js";

const PATIENCE_SECONDS = 60;
const ASKED = "tiltyard:going-live";

/** Where the site takes tournaments, if a site served this page. */
export const site = document.documentElement.dataset.site;

/** Send the tournament and open it on the site, or go there to log in first. */
export async function goLive(id, chosen) {
  const before = await shelf.get(id);
  if (!before || before.live?.address) return;
  if (before.summary.draft) return; // made in another tab; the screen says what to do
  const audience = chosen ?? before.live?.audience ?? "link";
  const permit = await ask(site);
  if (!permit) return view.tellFromTemplate("no-site");
  if (!permit.token) {
    inThisTab((storage) => storage.setItem(ASKED, JSON.stringify({ id, audience })));
    return location.assign(`${site}?from=${id}`);
  }
  const { record } = await mark(id, { audience });
  const body = new FormData();
  body.set("csrfmiddlewaretoken", permit.token);
  body.set("audience", audience);
  body.set("file", new Blob([record]), "tournament.json");
  const answer = await ask(permit.address, { method: "POST", body });
  if (!answer) return view.tellFromTemplate("no-site");
  if (!answer.go) {
    await mark(id, before.live); // refused, but an earlier try may have got through
    return view.tell(answer.message);
  }
  await mark(id, { address: answer.tournament });
  location.assign(answer.go);
}

/** Back from logging in, go on with what was asked for in this tab. An address alone sends nothing. */
export async function resume(route) {
  const asked = inThisTab((storage) => JSON.parse(storage.getItem(ASKED)));
  if (!asked || route !== `#/t/${asked.id}/go-live?resume`) return;
  inThisTab((storage) => storage.removeItem(ASKED));
  await goLive(asked.id, asked.audience);
}

export const carryOn = (id) => mark(id, undefined);

async function mark(id, live) {
  for (;;) {
    const before = await shelf.get(id);
    const marked = { ...before, live, stamp: todo.randomId() };
    if (!before || (await shelf.put(marked, before)) !== "overtaken") return marked;
  }
}

/** The site's answer, or nothing if it gave none that can be relied on. */
async function ask(address, options) {
  try {
    const headers = { Accept: "application/json", "Accept-Language": document.documentElement.lang };
    const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
    // With the page's own policy, some browsers would hide the origin, and the site would suspect a forgery.
    const reply = await fetch(address, { headers, signal, referrerPolicy: "same-origin", cache: "no-store", ...options });
    return reply.status < 500 ? await reply.json() : undefined;
  } catch {
    return undefined;
  }
}

function inThisTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
