import { mountDashboard } from '@echo/panels';

mountDashboard({ load: () => import('./scene.tsx'), other: { name: 'PlayCanvas', path: '/playcanvas/' } });
