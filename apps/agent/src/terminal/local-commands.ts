import { isAbsolute, join } from 'node:path';
import { plural } from '@echo/envelope';
import { describe } from '../extensions/extension.ts';
import { ExtensionStore } from '../extensions/extension-store.ts';
import type { Installation } from '../installation.ts';
import { MODES, stricterOf } from '../safety/modes.ts';
import type { Session } from '../session/session.ts';
import { catalogueOf } from '../settings/connection.ts';
import { contextWindowOf, readSettings } from '../settings/settings.ts';
import { listingOf } from '../tools/list-files.ts';
import { figuresOf, MODE_MEANINGS } from '../wording.ts';
import { plain, say } from './output.ts';
import { confirmFullAccess, pickModel } from './questions.ts';
import { sayEvidence } from './report.ts';

export interface Chat {
  readonly session: Session;
  readonly installation: Installation;
  startNewSession(): Promise<void>;
}

interface LocalCommand {
  name: string;
  argumentHint?: string;
  description: string;
  run(argument: string, chat: Chat): void | 'exit' | Promise<void>;
}

const TREE_DEPTH = 3;
const LISTING_MS = 10_000;

/** The chat's slash commands. They are handled locally, and never sent to the model. */
export const LOCAL_COMMANDS: LocalCommand[] = [
  { name: 'help', description: 'List these commands', run: help },
  { name: 'status', description: 'The session and its settings', run: status },
  { name: 'stats', description: 'The last turn', run: stats },
  {
    name: 'model',
    argumentHint: '<name> | refresh',
    description: 'Change the model, or ask again which there are',
    run: model,
  },
  { name: 'models', description: 'List the models, and pick one', run: models },
  { name: 'safety', argumentHint: '[mode]', description: 'Show or change the safety mode', run: safety },
  { name: 'workspace', argumentHint: '<path>', description: 'Move the boundary', run: workspace },
  {
    name: 'tree',
    argumentHint: '[path]',
    description: 'Show a folder and what is below it',
    run: (path, chat) => list(path, TREE_DEPTH, chat),
  },
  { name: 'ls', argumentHint: '[path]', description: 'List a folder', run: (path, chat) => list(path, 1, chat) },
  { name: 'extensions', argumentHint: '[name]', description: 'List them, or disable or enable one', run: extensions },
  { name: 'new', description: 'Start a new conversation', run: (_, chat) => chat.startNewSession() },
  { name: 'clear', description: 'Clear the screen', run: () => void process.stderr.write('\x1b[H\x1b[2J\x1b[3J') },
  { name: 'exit', description: 'Leave', run: () => 'exit' },
  { name: 'quit', description: 'Leave', run: () => 'exit' },
];

function help(): void {
  for (const { name, argumentHint = '', description } of LOCAL_COMMANDS)
    say(`  ${`/${name} ${argumentHint}`.padEnd(26)}${description}`);
  say('  Enter sends, and Ctrl+J starts a new line. Ctrl+C cancels a turn, or else leaves.');
}

function status(_: string, { session: { id, settings, endSteering }, installation }: Chat): void {
  const rows = {
    Session: id.slice(0, 8),
    Provider: `${settings.provider} at ${settings.baseUrl}, ${installation.apiKey ? 'with' : 'without'} a key`,
    Model: `${settings.model}, with a context of ${plural(contextWindowOf(settings), 'token')}`,
    Safety: `${settings.mode}: ${MODE_MEANINGS[settings.mode]}`,
    Workspace: settings.workspace,
    Steering: endSteering ? 'on' : 'off (--steer turns it on)',
  };
  for (const [name, value] of Object.entries(rows)) say(`  ${name.padEnd(11)}${plain(value)}`);
}

function stats(_: string, { session: { lastTurn } }: Chat): void {
  say(lastTurn ? `${figuresOf(lastTurn)}\n${plain(lastTurn.verdict)}` : 'There has been no turn yet.');
  if (lastTurn) sayEvidence(lastTurn);
}

async function model(name: string, { session, installation }: Chat): Promise<void> {
  if (name === 'refresh') {
    const { models: names, failure } = await catalogueOf(session.settings, installation, true);
    const source = session.settings.models ? ', from config.json' : '';
    return say(plain(failure ?? `${plural(names.length, 'model')}${source}. /models lists them.`));
  }
  if (name) session.change(readSettings({ model: name }, () => 'That'));
  say(`The model is ${plain(session.settings.model)}.`);
}

async function models(_: string, chat: Chat): Promise<void> {
  const { settings } = chat.session;
  const { models: names, failure } = await catalogueOf(settings, chat.installation);
  if (failure) say(plain(failure));
  const picked = await pickModel(names, settings.model);
  if (typeof picked === 'string') chat.session.change({ model: picked });
  await model('', chat);
}

async function safety(name: string, { session }: Chat): Promise<void> {
  const { mode } = readSettings({ mode: name || undefined }, () => 'The mode');
  if (mode && (mode !== 'full-access' || (await confirmFullAccess(session.workspace.root)))) session.change({ mode });
  for (const each of MODES)
    say(`${each === session.settings.mode ? '>' : ' '} ${each.padEnd(13)}${MODE_MEANINGS[each]}`);
}

function workspace(typed: string, { session }: Chat): void {
  const path = unquoted(typed);
  const workspace = isAbsolute(path) || path.startsWith('~') ? path : join(session.workspace.root, path);
  // Full access was confirmed for the old workspace only.
  if (path) session.change({ workspace, mode: stricterOf(session.settings.mode, 'balanced') });
  say(`The workspace is ${plain(session.workspace.root)}, in ${session.settings.mode} mode.`);
}

async function extensions(name: string, { session, installation }: Chat): Promise<void> {
  const store = new ExtensionStore(session.workspace, installation.home);
  if (name && !(await store.find(name))) say(`There is no extension ${plain(name)}.`);
  else if (name) store.setDisabled(name, !store.isDisabled(name));
  say(plain((await store.list()).map(describe).join('\n')) || 'This workspace has no extensions.');
}

async function list(path: string, depth: number, { session }: Chat): Promise<void> {
  say(plain(await listingOf(unquoted(path) || '.', depth, session.workspace, AbortSignal.timeout(LISTING_MS))));
}

function unquoted(path: string): string {
  return path.replace(/^(["'])(.*)\1$/, '$2');
}
