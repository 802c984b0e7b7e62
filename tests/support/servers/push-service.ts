import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { jwtVerify } from 'jose';
import { startLocalServer } from './local-server.ts';

const derive = (secret, salt, info, length) => Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** Follows RFC 8291, and shares no code with the sender. */
function decrypt(body, { ecdh, auth }) {
  const [salt, keyEnd] = [body.subarray(0, 16), 21 + body[20]];
  const senderKey = body.subarray(21, keyEnd);
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), senderKey]);
  const secret = derive(ecdh.computeSecret(senderKey), auth, info, 32);
  const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
  const decipher = createDecipheriv('aes-128-gcm', key, derive(secret, salt, 'Content-Encoding: nonce\0', 12));
  decipher.setAuthTag(body.subarray(-16));
  const padded = Buffer.concat([decipher.update(body.subarray(keyEnd, -16)), decipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** Follows RFC 8292: the key must be the one that the device subscribed with. */
async function checkSignature(header, siteKey, audience) {
  const [, token, sentKey] = /^vapid t=(\S+), k=(\S+)$/.exec(header);
  if (sentKey !== siteKey) throw new Error('The key is not the one of the subscription.');
  const point = Buffer.from(siteKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((part) => part.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { payload } = await jwtVerify(token, key, { audience, algorithms: ['ES256'], requiredClaims: ['exp', 'sub'] });
  if (payload.exp > Date.now() / 1000 + 86_400 || !/^(mailto|https):/.test(payload.sub))
    throw new Error('The expiry or the contact is not allowed.');
}

/** A push service, and the devices behind it. Give its `settings` to `startSite`. */
export async function startPushService() {
  const devices = new Map();
  const server = await startLocalServer(async (request, response) => {
    const [device, { headers }, body] = [devices.get(request.url), request, await buffer(request)];
    if (!device) return response.writeHead(404).end();
    device.requests++;
    const next = device.answers.shift();
    const answer = typeof next === 'function' ? await next() : next;
    if (answer === 'hang up') return response.destroy();
    if (answer) return response.writeHead(answer.status, answer.headers).end();
    try {
      await checkSignature(headers.authorization, device.siteKey, server.url);
    } catch {
      return response.writeHead(403).end();
    }
    if (!/^\d+$/.test(headers.ttl) || headers['content-encoding'] !== 'aes128gcm' || body.length > 4096)
      return response.writeHead(400).end();
    device.received.push({ ...JSON.parse(decrypt(body, device)), ttl: Number(headers.ttl) });
    return response.writeHead(201).end();
  });
  return {
    url: server.url,
    settings: { hosts: [new URL(server.url).host] },
    close: () => server.close(),
    /** `answers` takes what to answer to the next requests, in place of accepting them, or a function that gives it. */
    newDevice(siteKey) {
      const [ecdh, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/push/${randomUUID()}`];
      const keys = { p256dh: ecdh.generateKeys('base64url'), auth: auth.toString('base64url') };
      const subscription = { endpoint: server.url + path, keys };
      const device = { subscription, siteKey, ecdh, auth, received: [], answers: [], requests: 0 };
      devices.set(path, device);
      return device;
    },
  };
}
