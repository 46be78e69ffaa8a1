export { commandsIn } from './unwrap.ts';
