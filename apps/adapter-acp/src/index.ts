export { runProxy } from './proxy.ts';
