import { ensureBuilt } from './lib/build.js';
import { ensureInstalled } from './lib/install.js';

await ensureInstalled();
await ensureBuilt();
// In this process, so that a signal reaches the server itself.
process.argv.splice(2, 0, 'start');
await import(new URL('../dist/server/lantern.js', import.meta.url).href);
