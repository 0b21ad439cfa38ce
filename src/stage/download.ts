interface Transfer {
  received: number;
  readonly total: number;
}

const transfers = new Set<Transfer>();
const watchers = new Set<(share: number) => void>();

function tell(): void {
  const sum = (part: keyof Transfer) => [...transfers].reduce((bytes, transfer) => bytes + transfer[part], 0);
  for (const watcher of watchers) watcher(sum('received') / sum('total'));
}

/** Tells how much has arrived of the downloads under way, if their size is known. Gives the way to unsubscribe. */
export function watchDownloads(watcher: (share: number) => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const { body, headers } = response;
  const transfer = { received: 0, total: Number(headers.get('content-length')) };
  const isCountable = body && watchers.size > 0 && transfer.total > 0 && !headers.has('content-encoding');
  if (!isCountable) return new Uint8Array(await response.arrayBuffer());
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      transfer.received += chunk.length;
      tell();
      onward.enqueue(chunk);
    },
  });
  transfers.add(transfer);
  try {
    return new Uint8Array(await new Response(body.pipeThrough(counter)).arrayBuffer());
  } finally {
    transfers.delete(transfer);
  }
}
