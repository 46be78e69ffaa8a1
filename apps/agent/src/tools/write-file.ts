import { changeFiles } from './change-files.ts';
import { type AgentTool, parametersOf } from './tool.ts';

export const writeFile: AgentTool<{ path: string; content: string }> = {
  name: 'write_file',
  description: 'Create a file, or replace all of it.',
  kind: 'edit',
  parameters: parametersOf({ path: { type: 'string' }, content: { type: 'string' } }),
  pathsOf: ({ path }) => [path],
  plan: ({ path, content }, { workspace }) =>
    changeFiles(
      [{ path, change: (text) => (text === undefined ? content : content.replaceAll('\r\n', '\n')) }],
      workspace,
    ),
};
