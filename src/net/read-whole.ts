/** A response's body. `checkSize` is told the bytes so far, and throws when they are too many. */
export async function readWhole(body: AsyncIterable<Uint8Array> | null, checkSize: (bytes: number) => void) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
