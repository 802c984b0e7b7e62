// What the app and the back office both do with a browser's push manager.

interface BrowserSubscription {
  options: { applicationServerKey: ArrayBuffer | null };
  unsubscribe: () => Promise<boolean>;
}

interface Manager<Made> {
  getSubscription: () => Promise<Made | null>;
  subscribe: (options: { userVisibleOnly: true; applicationServerKey: Uint8Array<ArrayBuffer> }) => Promise<Made>;
}

const fromBase64Url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));

/** Gives the browser's subscription for the site's key. One that was made for another key is replaced. */
export async function subscribeWithKey<Made extends BrowserSubscription>(manager: Manager<Made>, publicKey: string) {
  const applicationServerKey = fromBase64Url(publicKey);
  const existing = await manager.getSubscription();
  if (existing) {
    const itsKey = new Uint8Array(existing.options.applicationServerKey ?? applicationServerKey.buffer);
    if (itsKey.join() === applicationServerKey.join()) return existing;
    await existing.unsubscribe();
  }
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey });
}
