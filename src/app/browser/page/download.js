// Fetching the game's parts. The large ones are gzipped, under names that no server takes for that, so
// they are small on any server and need no header.

const failure = (name, cause) => new Error(`${name} could not be downloaded: ${cause}.`);

async function ask(name, options) {
  const response = await fetch(name, options).catch(() => null);
  if (!response || !response.ok) {
    throw failure(name.split("?")[0], response ? `the server said ${response.status}` : "there was no answer");
  }
  return response;
}

export async function downloadJson(name) {
  const response = await ask(name, {cache: "no-cache"});
  return response.json().catch(() => {
    throw failure(name, "it is damaged");
  });
}

export async function downloadFile(name) {
  return new Uint8Array(await (await ask(name)).arrayBuffer());
}

// `part` is {name, size, version, isGzipped}. `count` hears of each piece as it arrives.
async function downloadPart(part, count) {
  const response = await ask(`${part.name}?${part.version}`);
  const counter = new TransformStream({
    transform(piece, out) {
      count(piece.length);
      out.enqueue(piece);
    },
  });
  const counted = response.body.pipeThrough(counter);
  const body = part.isGzipped ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
  return new Response(body).arrayBuffer().then((buffer) => new Uint8Array(buffer), () => {
    throw failure(part.name, "it was cut off, or is damaged");
  });
}

// All at once. `show` hears how far they are, from 0 to 1.
export function downloadParts(parts, show) {
  const total = parts.reduce((sum, part) => sum + part.size, 0);
  let arrived = 0;
  let hasFailed = false;
  const count = (size) => hasFailed || show((arrived += size) / total);
  return Promise.all(parts.map((part) => downloadPart(part, count))).catch((error) => {
    hasFailed = true;
    throw error;
  });
}
