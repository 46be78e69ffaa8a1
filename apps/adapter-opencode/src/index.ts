export { openCode } from './integration.ts';
