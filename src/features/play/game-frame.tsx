import * as v from 'valibot';
import { useEffect, useEffectEvent, useRef } from 'react';
import { GameMessage, type SoundSetting } from '#contract/play/game-frame.ts';
import { walletBalance } from '#contract/wallet/balance.ts';
import { resourceFor } from '#src/data/resources.ts';
import { createSignal } from '#src/lib/signal.ts';
import { deviceStorage } from '#src/platform/web-storage.ts';
import styles from './play-screen.module.css';

/** Emitted when a round has ended or a bet was refused. */
export const roundSettled = createSignal();

function onRoundSettled() {
  void resourceFor(walletBalance, {}).refresh();
  roundSettled.emit();
}

const MUTED_KEY = 'games-muted';

/** A sandboxed game has no storage, so the app remembers for it whether it was muted. */
function onSoundMessage(type: GameMessage['type'], game: Window) {
  if (type !== 'lantern:ready') deviceStorage.set(MUTED_KEY, type === 'lantern:mute' ? '1' : undefined);
  else game.postMessage({ type: 'lantern:sound', muted: !!deviceStorage.get(MUTED_KEY) } satisfies SoundSetting, '*');
}

interface GameFrameProps {
  url: string;
  title: string;
  keepsOrigin: boolean;
  onExit: () => void;
}

export function GameFrame({ url, title, keepsOrigin, onExit }: GameFrameProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  const exit = useEffectEvent(onExit);

  useEffect(() => {
    // A sandboxed frame's origin is "null", so its messages are identified by their source window.
    function receive({ source, data }: MessageEvent<unknown>) {
      const game = frame.current?.contentWindow;
      if (!game || source !== game || !v.is(GameMessage, data)) return;
      if (data.type === 'lantern:exit') exit();
      else if (data.type === 'lantern:round-settled') onRoundSettled();
      else onSoundMessage(data.type, game);
    }
    addEventListener('message', receive);
    return () => removeEventListener('message', receive);
  }, []);

  // With allow-same-origin, a game on our own origin could read our token and our storage.
  const isCrossOrigin = new URL(url, location.href).origin !== location.origin;
  return (
    <iframe
      ref={frame}
      src={url}
      title={title}
      sandbox={keepsOrigin && isCrossOrigin ? 'allow-scripts allow-same-origin allow-forms' : 'allow-scripts'}
      referrerPolicy="no-referrer"
      className={styles.frame}
    />
  );
}
