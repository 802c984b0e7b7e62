// While a popup is open, a twin of the current history entry lies on top of it. The phone's back button takes the
// twin, and so closes the popup and stays on the screen. The router never hears of twins.

const closers: (() => void)[] = [];
let twinOf: string | undefined;
let dropping: { done: Promise<void>; finish: () => void } | undefined;

function layTwin() {
  if (twinOf || dropping || closers.length === 0) return;
  twinOf = JSON.stringify([location.href, history.state]);
  // The router wraps `history.pushState` to watch it.
  History.prototype.pushState.call(history, history.state, '');
}

/** Must run before the router starts to listen. */
export function watchBackButton() {
  addEventListener('popstate', (event) => {
    const leftTwin = twinOf === JSON.stringify([location.href, history.state]);
    const dropped = dropping;
    twinOf = dropping = undefined;
    dropped?.finish();
    if (!leftTwin) return;
    event.stopImmediatePropagation();
    if (dropped) return;
    const close = closers.pop();
    // A popup that was closed some other way has left its twin, which must not cost the user a press.
    if (close) close();
    else history.back();
    layTwin();
  });
}

/** Awaited before each navigation, which would otherwise bury the twin or overwrite it. */
export async function dropTwin() {
  if (twinOf && !dropping) {
    let finish = () => {};
    dropping = { done: new Promise((resolve) => (finish = resolve)), finish };
    history.back();
  }
  await dropping?.done;
  // For a popup that stays open across the navigation.
  setTimeout(layTwin);
}

export function closeOnBack(close: () => void) {
  closers.push(close);
  layTwin();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}
