// npm runs this before it packs, and when it installs from a git URL.
import { ensureBuilt } from './lib/build.js';
import { ensureInstalled } from './lib/install.js';

await ensureInstalled();
await ensureBuilt();
