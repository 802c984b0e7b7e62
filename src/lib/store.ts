import { createStore } from 'jotai';

/** The one store, so that code outside React reads and writes the same atoms. */
export const store = createStore();
