import { posix } from 'node:path';

/**
 * @typedef {object} Workspace
 * @property {string} folder From the root, such as `apps/server`.
 * @property {string} name
 * @property {string[]} dependencies
 * @property {{ path: string, text: string }[]} sources Not its tests.
 */

/** A package imports only those before it, so every import points towards `envelope`. */
const LAYERS = ['envelope', 'sessions', 'policy', 'client', 'hook-kit', 'acp', 'acp-harness', 'workroom', 'panels'].map(
  (name) => `@echo/${name}`,
);
/** These run in the server and in browsers alike. */
const PORTABLE = ['@echo/envelope', '@echo/sessions', '@echo/workroom'];
/** These take the time as an argument, and know no page. */
const PURE = ['@echo/sessions', '@echo/workroom'];

/**
 * @param {Workspace[]} workspaces
 * @returns {string[]} One line for each broken rule.
 */
export function brokenImportRules(workspaces) {
  return workspaces.flatMap((workspace) =>
    workspace.sources.flatMap(({ path, text }) => {
      const specifiers = Array.from(text.matchAll(/(?:\bfrom |\bimport\(?\s?)'([^'\s]+)'/g), (match) => match[1] ?? '');
      const faults = specifiers.flatMap((specifier) => faultIn(workspace, path, specifier) ?? []);
      const impurity = /\b(?:Date\.now|performance\.now|Math\.random|document\.\w|window\.\w)/.exec(text)?.[0];
      if (impurity && PURE.includes(workspace.name)) faults.push(`must stay pure, but uses ${impurity}`);
      return faults.map((fault) => `${path}: ${fault}`);
    }),
  );
}

/**
 * @param {Workspace} workspace
 * @param {string} path
 * @param {string} specifier
 * @returns {string | undefined}
 */
function faultIn({ folder, name, dependencies }, path, specifier) {
  if (specifier.startsWith('#')) return undefined;
  if (specifier.startsWith('.')) {
    const isInside = posix.join(path, '..', specifier).startsWith(`${folder}/`);
    return isInside ? undefined : `${specifier} reaches outside its package`;
  }
  if (specifier.startsWith('node:'))
    return PORTABLE.includes(name) ? `must run in a browser, but imports ${specifier}` : undefined;

  const target = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  if (!dependencies.includes(target)) return `${target} is not among its dependencies`;
  if (!target.startsWith('@echo/')) return undefined;
  if (!LAYERS.includes(target)) return name === '@echo/cli' ? undefined : `only the CLI may import the app ${target}`;
  const isUpwards = LAYERS.includes(name) && LAYERS.indexOf(target) > LAYERS.indexOf(name);
  return isUpwards ? `${target} is further from the envelope` : undefined;
}
