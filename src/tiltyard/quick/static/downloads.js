// The worker's downloads.
const SILENCE_MILLISECONDS = 30_000;

/** A file that did not arrive. Asking again may help. */
export class NotDownloaded extends Error {}

async function fetched(name, signal) {
  const response = await fetch(name, { signal });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

export const unpacked = ({ body }) => body.pipeThrough(new DecompressionStream("gzip"));

/** A file's bytes, unpacked if it is a pack. Without a `response` it is fetched, and given up if the line goes silent. */
export async function bytesOf(name, response) {
  const stop = new AbortController();
  let timer;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), SILENCE_MILLISECONDS);
  };
  try {
    heard();
    const arrived = await (response ?? fetched(name, stop.signal));
    const chunks = [];
    await eachChunk(name.endsWith(".pack") ? unpacked(arrived) : arrived.body, (chunk) => {
      heard();
      chunks.push(chunk);
    });
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (cause) {
    throw new NotDownloaded(`${name}: ${cause}`);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Fetch the files whose `sizes` are given, and call `report(done, total)` with the bytes on the line.
 * A host may compress a file, and the browser only shows it uncompressed, so its share is scaled.
 */
export function counted(sizes, report) {
  const files = Object.entries(sizes).map(([name, size]) => ({ name, size, read: 0 }));
  const sum = (of) => files.reduce((total, file) => total + of(file), 0);
  const update = () => {
    if (files.every(({ sent }) => sent)) report(sum(({ sent, read, size }) => sent * Math.min(1, read / size)), sum(({ sent }) => sent));
  };
  const start = async (file) => {
    const response = await fetched(file.name);
    file.sent = Number(response.headers.get("Content-Length")) || file.size;
    // A copy is counted, since a browser keeps compiled WebAssembly only for the response that it fetched.
    eachChunk(response.clone().body, ({ length }) => {
      file.read += length;
      update();
    }).catch(() => {}); // whoever reads the response itself reports the failure
    return response;
  };
  return Object.fromEntries(files.map((file) => [file.name, start(file)]));
}

/** Safari cannot loop over a stream. */
async function eachChunk(stream, use) {
  const reader = stream.getReader();
  for (let next; !(next = await reader.read()).done; ) use(next.value);
}
