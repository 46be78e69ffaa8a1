export * from './dice.ts';
export * from './property.ts';
export * from './receiver.ts';
export * from './samples.ts';
export * from './seeded.ts';
export * from './temporary.ts';
