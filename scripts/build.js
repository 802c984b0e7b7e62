import { build } from './lib/build.js';
import { ensureInstalled } from './lib/install.js';

await ensureInstalled();
await build();
console.log('The static app is in dist/app.');
