import { createReadStream, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { ReadableStream } from 'node:stream/web';
import { decodeText, markedEncoding } from '../decode-text.ts';
import { describeError, OperatorError } from '../operator-error.ts';

// The library is loaded only by a site that encrypts its backups.

type Bytes = AsyncIterable<Uint8Array>;
/** A stage of a stream pipeline. */
export type Stage = (source: Bytes) => Bytes;

const FIRST_BYTES = 'age-encryption.org/';

const unchanged: Stage = async function* (source) {
  yield* source;
};

/** `setting` names where the recipients came from. With none, the bytes pass unchanged. */
export async function encryptionTo(recipients: string[], setting = 'backups.recipients'): Promise<Stage> {
  if (recipients.length === 0) return unchanged;
  const encrypter = new (await import('age-encryption')).Encrypter();
  for (const [index, recipient] of recipients.entries()) {
    try {
      encrypter.addRecipient(recipient);
    } catch {
      // The value is not echoed: it may be the private key.
      throw new OperatorError(`${setting}: key ${index + 1} is not an age public key. Copy the whole of "age1…".`);
    }
  }
  return async function* (source) {
    yield* await encrypter.encrypt(ReadableStream.from(source));
  };
}

async function readIdentities(file: string) {
  const decrypter = new (await import('age-encryption')).Decrypter();
  let bytes;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new OperatorError(`--identity: cannot read ${file} (${describeError(error)})`);
  }
  const keys = decodeText(bytes, markedEncoding(bytes))?.match(/AGE-SECRET-KEY-\S+/g);
  if (!keys) throw new OperatorError(`--identity: ${file} has no line that starts with AGE-SECRET-KEY-.`);
  try {
    for (const key of keys) decrypter.addIdentity(key);
  } catch {
    throw new OperatorError(`--identity: a key in ${file} is damaged or cut short.`);
  }
  return decrypter;
}

/** The bytes of a file that is not encrypted pass unchanged. `identityFile` is what `age-keygen` writes. */
export async function decryptionOf(file: string, identityFile: string | undefined): Promise<Stage> {
  if ((await text(createReadStream(file, { end: FIRST_BYTES.length - 1 }))) !== FIRST_BYTES) return unchanged;
  if (!identityFile) throw new OperatorError(`${file} is encrypted. Name the file of its age key with --identity.`);
  const decrypter = await readIdentities(identityFile);
  return async function* (source) {
    yield* await decrypter.decrypt(ReadableStream.from(source));
  };
}
