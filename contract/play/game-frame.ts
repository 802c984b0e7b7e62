import * as v from 'valibot';

/** What a game in a frame may tell the app. It carries no data: the app asks the gateway for anything it needs. */
export const GameMessage = v.object({
  type: v.picklist(['lantern:round-settled', 'lantern:exit', 'lantern:ready', 'lantern:mute', 'lantern:unmute']),
});
export type GameMessage = v.InferOutput<typeof GameMessage>;

/** The app's answer to `lantern:ready`: whether the player last muted a game on this device. */
export interface SoundSetting {
  type: 'lantern:sound';
  muted: boolean;
}
