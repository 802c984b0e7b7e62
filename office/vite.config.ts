import { fileURLToPath } from 'node:url';
import { lingui } from '@lingui/vite-plugin';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { linguiMacros } from '../build/lingui-macros.ts';
import { phosphorIcons } from '../build/phosphor-icons.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  base: '/office/',
  plugins: [
    tanstackRouter({
      target: 'react',
      autoCodeSplitting: true,
      routesDirectory: here('routes'),
      generatedRouteTree: here('app/route-tree.gen.ts'),
    }),
    linguiMacros(),
    react(),
    lingui({ failOnCompileError: true }),
    phosphorIcons({ sprite: false }),
  ],
  build: {
    outDir: here('../dist/office'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      // The worker shares no module with the page, so it comes out as one classic script.
      input: { index: here('index.html'), worker: here('../sw/office.ts') },
      output: { entryFileNames: ({ name }) => (name === 'worker' ? 'worker.js' : 'assets/[name]-[hash].js') },
    },
  },
});
