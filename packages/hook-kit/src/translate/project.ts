import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { ifPresent, readText } from '../files.ts';

export interface Project {
  name: string;
  /** Absent outside a repository. */
  root?: string;
  branch?: string;
  /** In a linked worktree, the checkout that it was made from. A bare repository has none. */
  mainRoot?: string;
}

/** The repository that a folder belongs to, read from its files: starting `git` would cost more than the hook. */
export function findProject(folder: string): Project {
  for (let root = resolve(folder); ; root = dirname(root)) {
    const gitFolder = gitFolderOf(root);
    if (gitFolder) {
      const branch = /^ref: refs\/heads\/(.+)/.exec(readText(join(gitFolder, 'HEAD')) ?? '')?.[1];
      return { ...repositoryOf(root, gitFolder), root, branch };
    }
    if (root === dirname(root)) return { name: basename(folder.replaceAll('\\', '/')) || folder };
  }
}

/** In a worktree or a submodule, `.git` is a file that points to the real folder. */
function gitFolderOf(root: string): string | undefined {
  const path = join(root, '.git');
  const stat = ifPresent(() => statSync(path, { throwIfNoEntry: false }));
  if (!stat?.isFile()) return stat && path;
  const target = /^gitdir: (.+)/.exec(readText(path) ?? '')?.[1];
  return target && resolve(root, target);
}

/** Every worktree shares the name of the repository that it was made from. */
function repositoryOf(root: string, gitFolder: string): Pick<Project, 'name' | 'mainRoot'> {
  const pointer = readText(join(gitFolder, 'commondir'))?.trim();
  if (!pointer) return { name: basename(root) || root };
  const common = resolve(gitFolder, pointer);
  const name = basename(common).startsWith('.') ? basename(dirname(common)) : basename(common, '.git');
  return { name, mainRoot: basename(common) === '.git' ? dirname(common) : undefined };
}
