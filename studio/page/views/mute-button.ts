import * as v from 'valibot';
import type { SoundSetting } from '#contract/play/game-frame.ts';
import { byId, icon, onPress } from '../dom.ts';
import { notifyLobby } from '../lobby.ts';
import { listenForFirstTap, setMuted } from '../sound/sound.ts';

const Setting: v.GenericSchema<SoundSetting> = v.object({ type: v.literal('lantern:sound'), muted: v.boolean() });

/** The sandboxed page has no storage, so the lobby remembers the choice for it. */
export function connectMuteButton(): void {
  const button = byId('mute');
  let isMuted = false;

  function mute(muted: boolean): void {
    isMuted = muted;
    setMuted(muted);
    button.setAttribute('aria-pressed', String(muted));
    button.replaceChildren(icon(muted ? 'muted' : 'sound'));
  }

  onPress(button, () => {
    mute(!isMuted);
    notifyLobby(isMuted ? 'lantern:mute' : 'lantern:unmute');
  });
  addEventListener('message', ({ source, data }: MessageEvent<unknown>) => {
    if (source === parent && v.is(Setting, data)) mute(data.muted);
  });
  mute(false);
  listenForFirstTap();
  notifyLobby('lantern:ready');
}
