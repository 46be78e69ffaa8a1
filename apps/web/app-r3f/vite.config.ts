import { dashboardConfig } from '@echo/panels/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({ ...dashboardConfig('/', 5173), plugins: [react()] });
