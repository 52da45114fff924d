// Over HTTP/1.1 a browser has six connections to a host, for all its tabs and frames. Streams must leave some free.
// So a page that opens one asks the others, and gives way if enough of them have had theirs for longer.

const MOST_STREAMS = 3;

const isLimited = !/^h[23]/.test(performance.getEntriesByType("navigation")[0]?.nextHopProtocol);
const id = Math.random();
let channel, claim;

function hear({ data: { from, since, to } }) {
  if (!claim) return;
  if (to === undefined && (claim.since - since || id - from) < 0) channel.postMessage({ from: id, to: from });
  if (to === id && claim.earlier.add(from).size === MOST_STREAMS) claim.giveWay();
}

export function takeTurn(giveWay) {
  if (!isLimited) return;
  channel ??= Object.assign(new BroadcastChannel("tiltyard:streams"), { onmessage: hear });
  claim = { since: Date.now(), earlier: new Set(), giveWay };
  channel.postMessage({ from: id, since: claim.since });
}

export function endTurn() {
  claim = undefined;
}
