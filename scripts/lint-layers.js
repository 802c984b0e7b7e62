// An oxlint plugin with one rule: imports run down the lists below.
import { dirname, join, relative } from 'node:path/posix';
import { root } from './lib/run.js';

// prettier-ignore
const MODULES = [
  'cli', 'demo', 'live', 'staff', 'bundled', 'monitoring', 'reports', 'site', 'privacy', 'push', 'agents', 'rewards', 'content',
  'play', 'catalogue', 'messages', 'cashier', 'wallet', 'identity', 'platform',
];

/** From the top layer down. Layers that share an entry do not import each other, and neither do the folders of `x/*`. */
const LAYERS = {
  src: ['app', 'routes', 'features/*', 'widgets', 'domain', ['data', 'platform', 'ui'], 'lib'],
  office: ['app', 'routes', 'features/*', 'shared'],
  server: MODULES,
  contract: [...MODULES, 'core'],
};

/** These runtimes may share code only through `contract`. */
const RUNTIMES = ['src', 'sw', 'office', 'server', 'studio'];

const EXCEPTIONS = { 'src/data': 'src/platform/', src: 'sw/protocol.ts' };

/** Libraries that one file wraps for the rest of the app. */
const WRAPPED = {
  ky: 'src/data/client.ts',
  'idb-keyval': 'src/platform/database.ts',
  'workbox-window': 'src/platform/worker-bridge.ts',
};

/** `depth` is -1 for a file that is in no layer. Such a file may import from all of them. */
function layerOf(path) {
  const [top, folder, subfolder] = path.split('/');
  const depthOf = (name) => LAYERS[top]?.findIndex((entry) => [entry].flat().includes(name)) ?? -1;
  if (depthOf(`${folder}/*`) >= 0) return { top, name: `${top}/${folder}/${subfolder}`, depth: depthOf(`${folder}/*`) };
  return { top, name: depthOf(folder) >= 0 ? `${top}/${folder}` : top, depth: depthOf(folder) };
}

function problemWith(file, source) {
  if (!/^[#.]/.test(source)) {
    const wrapper = file.startsWith('src/') && WRAPPED[source];
    return wrapper && wrapper !== file && `Only ${wrapper} may use ${source}.`;
  }
  const target = source.startsWith('#') ? source.slice(1) : join(dirname(file), source);
  const [from, to] = [layerOf(file), layerOf(target)];
  if (from.name === to.name || [from.name, from.top].some((name) => target.startsWith(EXCEPTIONS[name]))) return;
  if (from.top !== to.top) {
    const apart = [...RUNTIMES, 'contract'].includes(from.top) && RUNTIMES.includes(to.top);
    return apart && `${from.top} may not import from ${to.top}. The runtimes meet only in contract.`;
  }
  return to.depth <= from.depth && `${from.name} may not import from ${to.name}, which is not below it.`;
}

const direction = {
  create(context) {
    const file = relative(root.replaceAll('\\', '/'), context.filename.replaceAll('\\', '/'));
    const check = ({ source }) => {
      const problem = typeof source?.value === 'string' && problemWith(file, source.value);
      if (problem) context.report({ node: source, message: `${problem} See docs/architecture.md.` });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { direction } };
