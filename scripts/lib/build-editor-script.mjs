import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { rollup } from 'rollup';
import { root } from './run.mjs';

const app = join(root, 'apps/web/app-playcanvas');

/**
 * The script for the PlayCanvas Editor. esbuild alone would turn its class into an expression and drop its comments,
 * and the Editor would then find nothing and report nothing. So esbuild bundles only what the shell imports, and
 * Rollup, which leaves code as it is written, joins the two.
 * @returns {Promise<void>}
 */
export async function buildEditorScript() {
  /** @type {import('rollup').Plugin} */
  const bundledCore = {
    name: 'bundled-core',
    async load(path) {
      if (!path.endsWith('.ts')) return null;
      const options = { absWorkingDir: root, entryPoints: [path], external: ['playcanvas'], target: 'es2023' };
      const { outputFiles } = await esbuild.build({ ...options, bundle: true, format: 'esm', write: false });
      return outputFiles[0]?.text;
    },
  };
  const bundle = await rollup({
    input: join(app, 'src/editor/echo-workroom.mjs'),
    external: ['playcanvas'],
    plugins: [bundledCore],
  });
  await bundle.write({ file: join(app, 'dist/esm/echo-web-playcanvas.mjs'), format: 'es' });
  await bundle.close();
}
