// The agent may be on another machine, so paths are compared as text, and never looked up.
import { posix } from 'node:path';

/** With forward slashes, and a drive as a first folder: `C:\a` is `/c:/a`. */
export function portable(path: string): string {
  const drive = /^([a-z]):[\\/]/i.exec(path)?.[1];
  return drive ? `/${drive.toLowerCase()}:${path.slice(2).replaceAll('\\', '/')}` : path;
}

export function resolve(path: string, cwd: string | undefined): string {
  const given = portable(path);
  return given.startsWith('/') || !cwd ? posix.normalize(given) : posix.join(portable(cwd), given);
}

/** The path from `folder` on, or `undefined` if it is not in there. */
export function within(folder: string, path: string): string | undefined {
  const relative = path.startsWith('/') ? posix.relative(resolve(folder, '/'), path) : undefined;
  return relative === undefined || relative === '..' || relative.startsWith('../') ? undefined : relative;
}

/** Whether a word has `..` as a folder, also inside an option's value. `main..HEAD` and `./...` do not. */
export function climbs(word: string): boolean {
  return /(?<![\w.])\.\.(?![\w.])|^-\w+\.\.(?:[\\/]|$)/.test(word);
}

export interface Place {
  cwd?: string;
  project_root?: string;
  source_app: string;
}

/** Where a sender does not name it, the project is the folder above the working directory that has the project's name. */
function projectFolder({ cwd, project_root, source_app }: Place): string | undefined {
  if (project_root) return resolve(project_root, '/');
  const folders = cwd ? resolve(cwd, '/').split('/') : [];
  const depth = folders.lastIndexOf(source_app);
  return cwd && (depth < 0 ? folders : folders.slice(0, depth + 1)).join('/');
}

/** The path from the project's folder on, or `undefined` if it is not in there. */
export function fromProject(path: string, place: Place): string | undefined {
  const project = projectFolder(place);
  return project === undefined ? undefined : within(project, path);
}

/** False where that cannot be told. */
export function isOutside(path: string, place: Place): boolean {
  if (/^(?:~|\$\{?HOME\b)/.test(path)) return true;
  const project = projectFolder(place);
  return project === undefined ? climbs(path) : within(project, resolve(path, place.cwd)) === undefined;
}
