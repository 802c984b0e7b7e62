import { setTimeout as pause } from 'node:timers/promises';

const PACKET_BYTES = 4000;

/** A fault for the proxy: every answer waits one round trip, and then shares one line of this speed with the others. */
export function thinLine({ kbitPerSecond, roundTripMs }) {
  let freeAt = 0;
  return async ({ response, fetchUpstream }) => {
    const [{ status, headers, body }] = await Promise.all([fetchUpstream(), pause(roundTripMs)]);
    response.writeHead(status, headers);
    for (let sent = 0; sent < body.length; sent += PACKET_BYTES) {
      const packet = body.subarray(sent, sent + PACKET_BYTES);
      freeAt = Math.max(freeAt, performance.now()) + (packet.length * 8) / kbitPerSecond;
      await pause(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}
