export { mountDashboard } from './mount.tsx';
export type { SceneProps } from './room/engine.ts';
