import { applyPatch as applyHunks, type StructuredPatchHunk } from 'diff';
import { changeFiles, type Edit } from './change-files.ts';
import { type AgentTool, parametersOf } from './tool.ts';

const NO_FILE = '/dev/null';
const FORM = 'A patch is a unified diff: "--- a/file", "+++ b/file", "@@", and lines that start with a space, - or +.';

interface FilePatch {
  from: string;
  to: string;
  hunks: StructuredPatchHunk[];
}

export const applyPatch: AgentTool<{ patch: string }> = {
  name: 'apply_patch',
  description: `Change several files at once with a unified diff. ${NO_FILE} as the old or new name creates or deletes one.`,
  kind: 'edit',
  parameters: parametersOf({ patch: { type: 'string' } }),
  pathsOf: ({ patch }) => readPatch(patch).map(pathOf),
  plan: async ({ patch }, { workspace }) => changeFiles(readPatch(patch).map(editFor), workspace),
};

const pathOf = ({ from, to }: FilePatch): string => (to === NO_FILE ? from : to);

function editFor(patch: FilePatch): Edit {
  const { from, to, hunks } = patch;
  const path = pathOf(patch);
  return {
    path,
    change(text) {
      if (from === NO_FILE && text !== undefined) throw new Error(`${path} exists already.`);
      if (from !== NO_FILE && text === undefined) throw new Error(`There is no file ${path}.`);
      const names = { oldFileName: from, newFileName: to, oldHeader: undefined, newHeader: undefined };
      const patched = applyHunks(text ?? '', { ...names, hunks });
      if (patched === false)
        throw new Error(`The patch does not fit ${path}, and nothing was changed. Read the file again.`);
      return to === NO_FILE ? undefined : patched;
    },
  };
}

/** Models miscount, which the library's own parser refuses. So the counts come from the lines. */
function readPatch(patch: string): FilePatch[] {
  const lines = patch
    .replaceAll('\r\n', '\n')
    .replace(/\n+(?:```\n*)?$/, '')
    .split('\n');
  const files: FilePatch[] = [];
  let hunk: StructuredPatchHunk | undefined;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1] ?? '';
    if (line.startsWith('--- ') && next.startsWith('+++ ')) {
      files.push({ from: nameIn(line), to: nameIn(next), hunks: [] });
      hunk = undefined;
    } else if (line.startsWith('@@')) {
      const start = Number(/-(\d+)/.exec(line)?.[1] ?? 1) + (/-\d+,0 /.test(line) ? 1 : 0);
      hunk = { oldStart: start, newStart: start, oldLines: 0, newLines: 0, lines: [] };
      files.at(-1)?.hunks.push(hunk);
    } else if (line.startsWith('diff ') || (line === '' && /^(?:@@|diff |--- )/.test(next))) hunk = undefined;
    else if (hunk) {
      if (!/^(?:[ +\\-]|$)/.test(line)) throw new Error(`Line ${index + 1} of the patch has no mark. ${FORM}`);
      hunk.lines.push(line || ' ');
      if (!/^[+\\]/.test(line)) hunk.oldLines += 1;
      if (!/^[-\\]/.test(line)) hunk.newLines += 1;
    }
  }
  if (files.length === 0 || files.some(({ to, hunks }) => hunks.length === 0 && to !== NO_FILE)) throw new Error(FORM);
  if (files.some(({ from, to }) => from !== to && from !== NO_FILE && to !== NO_FILE))
    throw new Error('A patch cannot rename. Create the new file, and delete the old one.');
  return files;
}

function nameIn(header: string): string {
  return (header.slice(4).split('\t')[0] ?? '').trim().replace(/^[ab]\//, '');
}
