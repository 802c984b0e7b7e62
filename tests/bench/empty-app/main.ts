// The baseline: one screen of text, rendered on the client by the libraries that Lantern starts with.
import { i18n } from '@lingui/core';
import { I18nProvider, useLingui } from '@lingui/react';
import { createRootRoute, createRoute, createRouter, Link, RouterProvider } from '@tanstack/react-router';
import { get } from 'idb-keyval';
import { atom, useAtomValue } from 'jotai';
import ky from 'ky';
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';
import * as v from 'valibot';

const visitsAtom = atom(0);
const Status = v.object({ open: v.boolean() });

function Home() {
  const ask = () =>
    void ky('/status')
      .json()
      .then((answer) => v.parse(Status, answer));
  const title = h('h1', { 'data-node-id': useAtomValue(visitsAtom) }, useLingui()._('hello'));
  return h('main', null, title, h(Link, { to: '/', onClick: ask }, 'Home'));
}

const root = createRootRoute();
const home = createRoute({ getParentRoute: () => root, path: '/', component: Home });
const router = createRouter({ routeTree: root.addChildren([home]) });

i18n.loadAndActivate({ locale: 'en', messages: { hello: ['An empty app on the same libraries'] } });
createRoot(document.getElementById('root')).render(h(I18nProvider, { i18n }, h(RouterProvider, { router })));
void get('visits');
addEventListener('load', () => void navigator.serviceWorker.register('/sw.js'));
