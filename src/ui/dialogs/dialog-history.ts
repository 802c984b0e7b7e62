// An open dialog has its own history entry, so that Back closes it without leaving the screen. The entry is a copy of
// the screen's, with `dialog` added to its state. It keeps the screen's key, so nothing reloads or scrolls.
import { createBrowserHistory } from '@tanstack/react-router';
import { createSignal } from '#src/lib/signal.ts';

interface EntryState {
  __TSR_key?: string;
  /** `key` distinguishes a real dialog entry from one whose state was copied by a navigation. */
  dialog?: { key?: string; popup?: string };
}

interface OpenDialog {
  close: () => void;
  /** The popup's name, used to reopen it after a reload or Forward. */
  popup?: string;
}

const open: OpenDialog[] = [];
/** True between a navigation and the render that closes the dialogs. No entry is pushed for them in that time. */
let isClosing = false;
let popping: { done: Promise<void>; finish: () => void } | undefined;

const entryState = () => (history.state ?? {}) as EntryState;

function dialogEntry() {
  const { dialog, __TSR_key: key } = entryState();
  return dialog?.key === key ? dialog : undefined;
}

/** Resolves when the screen's own entry is the current one. */
function popDialogEntry() {
  if (dialogEntry() && !popping) {
    let finish = () => {};
    popping = { done: new Promise((resolve) => (finish = resolve)), finish };
    history.back();
  }
  return popping?.done;
}

/** Pushes or pops the entry, to match what is open. */
function syncDialogEntry() {
  if (popping) return;
  if (open.length === 0) return void popDialogEntry();
  if (isClosing) return;
  const [entry, state] = [dialogEntry(), entryState()];
  const popup = open.find((dialog) => dialog.popup)?.popup;
  if (entry && entry.popup === popup) return;
  // The router wraps the methods of `history`, and would treat this call as a navigation.
  const write = History.prototype[entry ? 'replaceState' : 'pushState'].bind(history);
  write({ ...state, dialog: { key: state.__TSR_key, popup } }, '');
}

/** Makes Back call `close`. Returns a function that undoes this. */
export function closeOnBack(dialog: OpenDialog) {
  open.push(dialog);
  isClosing = false;
  // Deferred, so that a dialog which replaces another takes over its entry.
  queueMicrotask(syncDialogEntry);
  return () => {
    open.splice(open.indexOf(dialog), 1);
    queueMicrotask(syncDialogEntry);
  };
}

/** Emitted with a popup's name when the user returns to its history entry. */
export const popupRevisited = createSignal<string>();

/** Reopens the current entry's popup. If the entry's dialog no longer exists, it pops the entry. */
export function restoreDialogEntry() {
  const popup = dialogEntry()?.popup;
  if (popup) popupRevisited.emit(popup);
  syncDialogEntry();
}

/** Call this after each navigation, so that a dialog that stayed open gets an entry above the new screen. */
export function syncDialogEntryAfterNavigation() {
  isClosing = false;
  syncDialogEntry();
}

/** Pops a dialog's entry before `step`. A later pop would cancel the loading of another page. */
export async function leaveScreen(step: () => void) {
  isClosing = true;
  await popDialogEntry();
  step();
}

/** Creates the router's history. It moves between screens and skips the entries of dialogs. */
export function createHistoryWithDialogs() {
  // This listener is added first, so that it can stop the event before the router sees it.
  addEventListener('popstate', (event) => {
    const popped = popping;
    popping = undefined;
    popped?.finish();
    if (entryState().__TSR_key !== screens.location.state.__TSR_key) return;
    event.stopImmediatePropagation();
    if (dialogEntry()) return restoreDialogEntry();
    if (!popped) {
      isClosing = true;
      open[open.length - 1]?.close();
    }
    // A dialog that is still open needs its entry again. A navigation that waited for this pop comes first.
    setTimeout(popped ? syncDialogEntry : syncDialogEntryAfterNavigation);
  });
  const screens = createBrowserHistory();

  screens.block({
    enableBeforeUnload: false,
    // This never blocks. It is the only hook that a navigation awaits, so the dialog's entry is popped here.
    async blockerFn({ action, currentLocation, nextLocation }) {
      isClosing = currentLocation.pathname !== nextLocation.pathname;
      if (action === 'PUSH' || action === 'REPLACE') await popDialogEntry();
      return false;
    },
  });

  const { back, go, replace } = screens;
  // A guard's redirect would skip the blocker and replace the dialog's entry, so the option that skips it is dropped.
  screens.replace = (path, state: unknown) => replace(path, state);

  // The router counts its steps from the screen's entry.
  screens.back = (options) => void leaveScreen(() => back(options));
  screens.go = (steps, options) => void leaveScreen(() => go(steps, options));
  return screens;
}
