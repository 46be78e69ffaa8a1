import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { asObject } from '@echo/envelope';
import { listFolder, readJsonObject, writeAtomically } from '@echo/hook-kit';
import type { Workspace } from '../safety/workspace.ts';
import { readTextFile } from '../tools/text-file.ts';
import { EXTENSION_NAME, type Extension, FILE_NAMES, folderOf, hashOf } from './extension.ts';

export type Standing = 'enabled' | 'disabled' | 'unapproved' | 'changed';

/**
 * One workspace's extensions. Their files are in it, where a repository may have put them. So which of them have been
 * approved, by hash, is kept in `ECHO_HOME`.
 */
export class ExtensionStore {
  readonly #workspace: Workspace;
  readonly #approvalsPath: string;

  constructor(workspace: Workspace, home: string) {
    this.#workspace = workspace;
    this.#approvalsPath = join(home, 'approved-extensions.json');
  }

  /** A folder that lacks a file, or leads out of the workspace, is none. */
  async list(): Promise<{ extension: Extension; standing: Standing }[]> {
    const folder = this.#workspace.locate(folderOf(''));
    const names = folder ? listFolder(folder).filter((name) => EXTENSION_NAME.test(name)) : [];
    const found = await Promise.all(names.sort().map((name) => this.#read(name).catch(() => [])));
    return found.flat().map((extension) => ({ extension, standing: this.#standingOf(extension) }));
  }

  write(extension: Extension): void {
    for (const file of FILE_NAMES) writeAtomically(this.#pathOf(extension.name, file), extension.files[file], 0o644);
    this.approve(extension);
  }

  approve(extension: Extension): void {
    this.#record(extension.name, { hash: hashOf(extension) });
  }

  /** Either way, it does not approve one that has changed. */
  setDisabled(name: string, disabled: boolean): void {
    this.#record(name, { ...this.#recordOf(name), disabled });
  }

  isApproved(extension: Extension): boolean {
    return this.#recordOf(extension.name).hash === hashOf(extension);
  }

  remove(name: string): void {
    // Only the link goes, if the folder is one.
    rmSync(join(this.#workspace.resolve(folderOf('')), name), { recursive: true, force: true });
    this.#record(name, undefined);
  }

  async #read(name: string): Promise<Extension> {
    const texts = FILE_NAMES.map(async (file) => [
      file,
      (await readTextFile(this.#pathOf(name, file), file))?.text ?? (await Promise.reject()),
    ]);
    return { name, files: Object.fromEntries(await Promise.all(texts)) };
  }

  #pathOf(name: string, file: string): string {
    return this.#workspace.resolve(`${folderOf(name)}/${file}`);
  }

  #standingOf(extension: Extension): Standing {
    const { hash, disabled } = this.#recordOf(extension.name);
    if (disabled) return 'disabled';
    if (!hash) return 'unapproved';
    return this.isApproved(extension) ? 'enabled' : 'changed';
  }

  #recordOf(name: string): { hash?: unknown; disabled?: unknown } {
    return asObject(asObject(readJsonObject(this.#approvalsPath)[this.#workspace.root])[name]);
  }

  #record(name: string, record: object | undefined): void {
    const all = readJsonObject(this.#approvalsPath);
    const { root } = this.#workspace;
    writeAtomically(
      this.#approvalsPath,
      JSON.stringify({ ...all, [root]: { ...asObject(all[root]), [name]: record } }, null, 2),
    );
  }
}
