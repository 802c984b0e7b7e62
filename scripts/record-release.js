import { ensureBuilt } from './lib/build.js';
import { ensureChromium } from './lib/chromium.js';
import { ensureInstalled } from './lib/install.js';
import { run } from './lib/run.js';

await ensureInstalled();
await Promise.all([ensureBuilt(), ensureChromium()]);
const { code } = await run(process.execPath, ['--import', 'tsx', 'tests/releases/record.ts']);
process.exitCode = code;
