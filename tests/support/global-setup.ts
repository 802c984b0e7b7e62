export { prepareTestFolder as default } from './databases.ts';
