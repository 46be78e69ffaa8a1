import { applyPatch } from './apply-patch.ts';
import { editFile } from './edit-file.ts';
import { listFiles } from './list-files.ts';
import { readFile } from './read-file.ts';
import { runCommand } from './run-command.ts';
import { searchText } from './search-text.ts';
import type { AgentTool } from './tool.ts';
import { writeFile } from './write-file.ts';

export const BUILT_IN_TOOLS: AgentTool[] = [
  listFiles,
  searchText,
  readFile,
  writeFile,
  editFile,
  applyPatch,
  runCommand,
];
