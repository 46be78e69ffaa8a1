export * from './receiver.ts';
export * from './samples.ts';
export * from './temporary.ts';
