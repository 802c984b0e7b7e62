import react from '@vitejs/plugin-react';
import { lingui } from '@lingui/vite-plugin';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkGroups } from './build/chunks.ts';
import { shortClassNames } from './build/class-names.ts';
import { classicScripts } from './build/classic-scripts.ts';
import { devBrand } from './build/dev-brand.ts';
import { inlineBootAndStyles } from './build/inline-boot-and-styles.ts';
import { linguiMacros } from './build/lingui-macros.ts';
import { numberTexts } from './build/number-texts.ts';
import { chunkFileNames, pageScripts } from './build/page-scripts.ts';
import { phosphorIcons } from './build/phosphor-icons.ts';

const BROWSERS = ['chrome90', 'safari15.4', 'firefox98'];
// For Chrome 90 the bundler would rewrite every `?.`, for a bug in spread calls. A test checks that there are none.
const SYNTAX = ['chrome91', ...BROWSERS.slice(1)];

const sourcePlugins = () => [
  tanstackRouter({
    target: 'react',
    autoCodeSplitting: true,
    codeSplittingOptions: { defaultBehavior: [['loader', 'component']] },
    generatedRouteTree: 'src/app/route-tree.gen.ts',
  }),
  linguiMacros(),
  react(),
  lingui({ failOnCompileError: true }),
  phosphorIcons(),
];

const app = (isBuild: boolean): UserConfig => ({
  // The shim is for React 17.
  resolve: {
    alias: [{ find: /^use-sync-external-store\/shim(?=\/with-selector)/, replacement: 'use-sync-external-store' }],
  },
  css: { modules: isBuild ? { generateScopedName: shortClassNames() } : {} },
  plugins: [
    ...sourcePlugins(),
    inlineBootAndStyles(),
    classicScripts(),
    pageScripts(),
    numberTexts(),
    devBrand(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'sw',
      filename: 'index.ts',
      injectRegister: false,
      // The manifest, the page and the icons come from the brand: see server/site/app-shell.
      manifest: false,
      injectManifest: {
        globPatterns: ['assets/**/*'],
        globIgnores: ['assets/firebase-*', 'assets/monitoring-*'],
        rollupFormat: 'iife',
        target: BROWSERS,
      },
    }),
  ],
  build: {
    outDir: 'dist/app',
    target: SYNTAX,
    cssTarget: BROWSERS,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    // Each of the two minifiers finds savings that the other misses.
    minify: 'terser',
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        chunkFileNames,
        minify: true,
        // crypto-js asks for Node's `require` only where there is one.
        polyfillRequire: false,
        codeSplitting: { groups: chunkGroups },
      },
    },
  },
});

/** The same components as one script, with which the gateway renders public pages. */
const renderer = (): UserConfig => ({
  plugins: sourcePlugins(),
  css: { modules: { generateScopedName: shortClassNames() } },
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/renderer',
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      input: 'src/app/renderer/index.ts',
      output: { format: 'cjs', entryFileNames: 'index.cjs', codeSplitting: false },
    },
  },
});

export default defineConfig(({ isSsrBuild, command }) => (isSsrBuild ? renderer() : app(command === 'build')));
