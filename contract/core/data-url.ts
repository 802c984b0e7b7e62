/** A file's bytes as a `data:` URL. */
export async function dataUrlOf(file: Blob): Promise<string> {
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return `data:${file.type};base64,${btoa(bytes.join(''))}`;
}
