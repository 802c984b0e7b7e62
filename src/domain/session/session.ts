import * as v from 'valibot';
import { atom } from 'jotai';
import { isRegistered } from '#contract/identity/roles.ts';
import type { SessionGrant } from '#contract/identity/session.ts';
import { requestRefused } from '#src/data/client.ts';
import { credentialsAtom } from '#src/data/context.ts';
import { forgetMemberResources } from '#src/data/resources.ts';
import { eraseMemberCopies } from '#src/data/saved-copies.ts';
import { eraseTypedText, eraseUnsent } from '#src/data/unsent.ts';
import { createSignal } from '#src/lib/signal.ts';
import { store } from '#src/lib/store.ts';
import { waitAtMost } from '#src/lib/timing.ts';
import { STORAGE_TIMEOUT_MS } from '#src/platform/database.ts';
import { settings } from '#src/platform/settings.ts';
import { tabChannel } from '#src/platform/tabs.ts';
import { deviceStorage } from '#src/platform/web-storage.ts';
import { revokeSession } from './pending-logouts.ts';
import {
  isRemembered,
  saveInTab,
  saveOnDevice,
  readEncryptedSession,
  readTabSession,
  Session,
} from './session-record.ts';

const OTHER_TABS_TIMEOUT_MS = 300;

export const sessionAtom = atom<Session | undefined>(undefined);
/** False until the tab and the device have been searched for a session. */
export const sessionCheckedAtom = atom(false);
/** Emitted when the gateway reports that the session has expired. */
export const sessionExpired = createSignal<Session>();

const tabs = tabChannel(
  'session',
  v.variant('type', [
    v.object({ type: v.literal('wanted') }),
    v.object({ type: v.picklist(['begun', 'offered', 'ended']), session: Session }),
  ]),
);

const current = () => store.get(sessionAtom);
let isSessionKnown = false;
let markApplied = () => {};
const applied = new Promise<void>((resolve) => (markApplied = resolve));

function applySession(session: Session | undefined) {
  isSessionKnown = true;
  saveInTab(session);
  if (session && isRegistered(session.type)) void eraseUnsent(session.userName);
  if (session?.token !== current()?.token) {
    forgetMemberResources();
    store.set(credentialsAtom, session && { token: session.token, owner: session.userName });
  }
  store.set(sessionAtom, session);
  markApplied();
  return eraseMemberCopies(session?.userName);
}

let startedHere: Session | undefined;
/** Whether this session object came from a login in this tab. */
export const startedInThisTab = (session: Session) => session === startedHere;

export async function beginSession(grant: SessionGrant, remember: boolean) {
  const session = { ...grant, merchantCode: settings.merchantCode, loginId: Math.random().toString(36).slice(2) };
  // The session is saved before the screen changes, so that it survives if the app is closed right after login.
  await waitAtMost(saveOnDevice(session, remember), STORAGE_TIMEOUT_MS);
  tabs.send({ type: 'begun', session });
  startedHere = session;
  void applySession(session);
}

/** Updates the current session with values from the gateway. */
export function updateSession(change: Partial<Pick<Session, 'type' | 'firstTimeLogin'>>) {
  const session = current();
  const updated = session && { ...session, ...change };
  if (!updated || JSON.stringify(updated) === JSON.stringify(session)) return;
  void saveOnDevice(updated, isRemembered());
  tabs.send({ type: 'begun', session: updated });
  void applySession(updated);
}

function endSession(session: Session) {
  tabs.send({ type: 'ended', session });
  return Promise.all([saveOnDevice(undefined, false), applySession(undefined)]);
}

/** `push/this-device.ts` does the rest, at once or at the next start. */
const endNotifications = () => deviceStorage.set('push-owner', undefined);

/** Removes the session from this device at once, and tells the gateway as soon as it is reachable. */
export async function logOut() {
  const session = current();
  if (!session) return;
  endNotifications();
  const revoked = revokeSession(session.token);
  await waitAtMost(Promise.all([revoked, endSession(session), eraseTypedText()]), STORAGE_TIMEOUT_MS);
}

/** Removes the session from this device after the gateway has already ended it, as when the account is closed. */
export async function forgetSession() {
  const session = current();
  endNotifications();
  if (session) await waitAtMost(Promise.all([endSession(session), eraseUnsent()]), STORAGE_TIMEOUT_MS);
}

function listenForSessionChanges() {
  tabs.listen((message) => {
    const session = current();
    if (message.type === 'wanted') return session && tabs.send({ type: 'offered', session });
    if (message.type === 'begun' || (message.type === 'offered' && !isSessionKnown)) void applySession(message.session);
    if (message.type === 'ended' && message.session.token === session?.token) void applySession(undefined);
  });
  // Only a refusal from the gateway ends a session. A network error never does.
  requestRefused.listen(({ code, token }) => {
    const session = current();
    if (code !== 'session.expired' || !session || token !== session.token) return;
    sessionExpired.emit(session);
    void endSession(session);
  });
}

let restoreFinished: Promise<unknown> = Promise.resolve();

/** Finds the session in this tab, on the device, or in another tab. Resolves once the first two have been tried. */
export function restoreSession(): Promise<unknown> {
  listenForSessionChanges();
  const inTab = readTabSession();
  if (inTab) {
    void applySession(inTab);
    store.set(sessionCheckedAtom, true);
    return restoreFinished;
  }
  tabs.send({ type: 'wanted' });
  // A slow IndexedDB does not delay the start. Its result is still used if it arrives late.
  const remembered = readEncryptedSession().then(
    (session) => void (session && !isSessionKnown && applySession(session)),
  );
  const otherTabs = waitAtMost(applied, OTHER_TABS_TIMEOUT_MS);
  void Promise.all([remembered, otherTabs]).then(() => (isSessionKnown ? undefined : eraseMemberCopies()));
  const device = waitAtMost(remembered, STORAGE_TIMEOUT_MS).then(() => store.set(sessionCheckedAtom, true));
  restoreFinished = Promise.all([device, otherTabs]);
  return device;
}

/** Waits until the session has been restored, so that a guard does not redirect while another tab is still replying. */
export async function waitForSession(): Promise<Session | undefined> {
  if (!current()) await restoreFinished;
  return current();
}
