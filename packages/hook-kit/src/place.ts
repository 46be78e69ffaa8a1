import { hostname } from 'node:os';
import type { HookContext } from './adapter.ts';
import { asId } from './payload.ts';
import { findProject } from './project.ts';

/** Where an agent works, as the fields of an envelope. */
export interface Place {
  source_app: string;
  host: string;
  cwd?: string;
  project_root?: string;
  branch?: string;
}

/** The working directory may wander, and the session should stay with the `root` that it was started in. */
export function placeOf(
  cwd: string | undefined,
  { environment, attempt }: Pick<HookContext, 'environment' | 'attempt'>,
  root = cwd,
): Place {
  const here = cwd ? attempt(() => findProject(cwd)) : undefined;
  const project = root && root !== cwd ? attempt(() => findProject(root)) : here;
  const source_app = asId(environment.ECHO_SOURCE_APP ?? project?.name) ?? 'unknown';
  // It may wander into a worktree of the same repository, or into another repository altogether.
  const project_root = (here?.name === project?.name ? here : project)?.root;
  return { source_app, host: hostname(), cwd, project_root, branch: asId(here?.branch) };
}
