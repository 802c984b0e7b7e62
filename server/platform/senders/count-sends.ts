import type { Meter, SendChannel } from '../meter.ts';
import type { Sender } from './messages.ts';

export function countSends<Message>(
  meter: Meter | undefined,
  channel: SendChannel,
  send: Sender<Message> | undefined,
): Sender<Message> | undefined {
  if (!meter || !send) return send;
  return async (message) => {
    try {
      await send(message);
    } catch (error) {
      meter.send(channel, 'failed');
      throw error;
    }
    meter.send(channel, 'sent');
  };
}
