// Reading a page's server-sent events. EventSource could not send headers, nor show why a stream was refused.

/** Calls `onEvent(name, data)` for each event, and `onLife()` whenever anything arrives, until the stream ends. */
export async function readEvents(reply, onEvent, onLife) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read; !(read = await reader.read()).done; ) {
    onLife();
    const blocks = (rest + read.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      const [, name, data] = block.match(/^event: (\w+)\ndata: ([^\n]*)$/) ?? [];
      if (name) onEvent(name, data.startsWith("{") ? JSON.parse(data) : await unpacked(data));
    }
  }
}

function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

/** A part's lines after a patch, in which a pair is the first and the count of some lines that it had before. */
export const patched = (before, patch) => patch.flatMap((piece) => (typeof piece === "string" ? piece.split("\n") : before.slice(piece[0], piece[0] + piece[1])));
