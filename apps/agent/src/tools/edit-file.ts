import { changeFiles } from './change-files.ts';
import { type AgentTool, parametersOf } from './tool.ts';

export const editFile: AgentTool<{ path: string; old_text: string; new_text: string; replace_all: boolean }> = {
  name: 'edit_file',
  description: 'Replace a passage of a file. old_text must be exactly as in the file, and be there only once.',
  kind: 'edit',
  parameters: parametersOf(
    { path: { type: 'string' }, old_text: { type: 'string', minLength: 1 }, new_text: { type: 'string' } },
    { replace_all: { type: 'boolean', default: false } },
  ),
  pathsOf: ({ path }) => [path],
  plan({ path, old_text, new_text, replace_all }, { workspace }) {
    const [from = '', to = ''] = [old_text, new_text].map((text) => text.replaceAll('\r\n', '\n'));
    function change(text: string | undefined): string {
      if (text === undefined) throw new Error(`There is no file ${path}. write_file creates one.`);
      if (from === to) throw new Error('old_text and new_text are the same.');
      const parts = text.split(from);
      if (parts.length === 1)
        throw new Error(`old_text is not in ${path}. Read the file, and copy the passage exactly.`);
      if (parts.length > 2 && !replace_all)
        throw new Error(`old_text is in ${path} ${parts.length - 1} times. Add lines around it, or set replace_all.`);
      return parts.join(to);
    }
    return changeFiles([{ path, change }], workspace);
  },
};
