import { dashboardConfig } from '@echo/panels/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({ ...dashboardConfig('/playcanvas/', 5174), plugins: [react()] });
