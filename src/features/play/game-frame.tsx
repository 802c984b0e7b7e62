import * as v from 'valibot';
import { useEffect, useEffectEvent, useRef } from 'react';
import { GameCopy } from '#contract/play/game-copy.ts';
import { GameMessage, type SoundSetting } from '#contract/play/game-frame.ts';
import { walletBalance } from '#contract/wallet/balance.ts';
import { resourceFor } from '#src/data/resources.ts';
import { createSignal } from '#src/lib/signal.ts';
import { deviceStorage } from '#src/platform/web-storage.ts';
import styles from './play-screen.module.css';
import { useFrameActivity } from './use-frame-activity.ts';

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
  /** A provider's address, or the document of a saved game. */
  source: { url: string; keepsOrigin: boolean } | { page: string };
  title: string;
  onExit: () => void;
  onCopy?: (copy: GameCopy) => void;
}

export function GameFrame({ source, title, onExit, onCopy }: GameFrameProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  const exit = useEffectEvent(onExit);
  const takeCopy = useEffectEvent((copy: GameCopy) => onCopy?.(copy));
  useFrameActivity(frame);

  useEffect(() => {
    // A sandboxed frame's origin is "null", so its messages are identified by their source window.
    function receive({ source: sender, data }: MessageEvent<unknown>) {
      const game = frame.current?.contentWindow;
      if (!game || sender !== game) return;
      if (v.is(GameCopy, data)) takeCopy(data);
      if (!v.is(GameMessage, data)) return;
      if (data.type === 'lantern:exit') exit();
      else if (data.type === 'lantern:round-settled') onRoundSettled();
      else onSoundMessage(data.type, game);
    }
    addEventListener('message', receive);
    return () => removeEventListener('message', receive);
  }, []);

  // With allow-same-origin, a game on our own origin could read our token and our storage.
  const keepsOrigin =
    'url' in source && source.keepsOrigin && new URL(source.url, location.href).origin !== location.origin;
  return (
    <iframe
      ref={frame}
      {...('url' in source ? { src: source.url } : { srcDoc: source.page })}
      title={title}
      sandbox={keepsOrigin ? 'allow-scripts allow-same-origin allow-forms' : 'allow-scripts'}
      // Without the stars, these would be lost when a launcher redirects. The page's policy limits the hosts.
      allow="autoplay *; fullscreen *"
      referrerPolicy="no-referrer"
      className={styles.frame}
    />
  );
}
