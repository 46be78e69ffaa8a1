import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// The console's page. Fonts stay files, which is what its content security policy allows.
export default defineConfig({
  build: { outDir: 'dist/site', assetsInlineLimit: 0, license: { fileName: '.vite/licenses.json' } },
  plugins: [react()],
});
