import { messageOf } from '@echo/envelope';
import type { Installation } from '../installation.ts';
import { keysOf, withoutKeys } from '../safety/secrets.ts';
import { Session } from '../session/session.ts';
import { SessionLog } from '../session/session-log.ts';
import { SettingsError } from '../settings/settings-error.ts';
import { EXIT_CODES } from './exit-codes.ts';
import { InputHistory } from './input-history.ts';
import { LineEditor } from './line-editor.ts';
import { type Chat, LOCAL_COMMANDS } from './local-commands.ts';
import { canAsk, paint, plain, say, sayMessage } from './output.ts';
import { askInTerminal, setMidLine } from './questions.ts';
import { sayEnding } from './report.ts';
import { type Flags, openSession, sayBanner, saySteeringIsOn, sendUntilInterrupted, settingsFor } from './start.ts';
import { timeline } from './timeline.ts';

/** A command is one word after the slash, so `/usr/bin/env is missing` is sent as a message. */
const LOCAL_COMMAND = /^\/([\w-]*)(?: +(.*))?$/;

export async function chat(flags: Flags, installation: Installation): Promise<number> {
  const settings = await settingsFor(flags, installation);
  if (!canAsk() || !process.stdout.isTTY)
    throw new SettingsError(`A chat needs a terminal. Without one, use \`${installation.commandHint('agent run')}\`.`);

  const editor = new LineEditor();
  const onPrompt = flags.steer ? () => editor.pause() : undefined;
  const state = {
    installation,
    session: shown(await openSession(flags, settings, installation, onPrompt)),
    async startNewSession(): Promise<void> {
      const next = new Session({ installation, settings: state.session.settings, approver: askInTerminal, onPrompt });
      await state.session.close();
      state.session = shown(next);
    },
  };
  if (flags.steer) saySteeringIsOn(installation);
  say(paint('dim', '/help lists the commands.'));
  try {
    return await converse(state, editor);
  } finally {
    const { id } = state.session;
    await state.session.close();
    const isSaved = SessionLog.all(installation.home).some((log) => log.id === id);
    if (isSaved) say(paint('dim', `To go on: ${installation.commandHint(`agent chat --resume ${id.slice(0, 8)}`)}`));
  }
}

function shown(session: Session): Session {
  session.subscribe(timeline(session, true));
  sayBanner(session);
  if (session.lastTurn?.claim) say(paint('dim', `It last said: ${plain(session.lastTurn.claim)}`));
  return session;
}

async function converse(state: Chat, editor: LineEditor): Promise<number> {
  const history = new InputHistory(state.installation);
  const show = (text: string, source?: string): void =>
    sayMessage(withoutKeys(text, keysOf(state.installation)), source);

  for (;;) {
    // A prompt from echo goes straight to the model, so it is never taken for a local command.
    let text = state.session.prompts.take();
    if (text !== undefined) show(text, 'from echo');
    else {
      const folder = state.session.workspace.root;
      const input = await editor.read({ history: history.lines, commands: LOCAL_COMMANDS, folder });
      setMidLine(editor.hasDraft);
      if (input === 'interrupted') return EXIT_CODES.cancelled;
      if (input === 'ended') return EXIT_CODES.done;
      if (input === 'paused' || !input.text.trim()) continue;
      history.add(input.text, folder);
      text = input.text.trim();
      show(text);
      const [, name, argument = ''] = (!input.startsWithPaste && LOCAL_COMMAND.exec(text)) || [];
      if (name !== undefined && (await runLocal(name, argument, state)) === 'exit') return EXIT_CODES.done;
      if (name !== undefined) continue;
    }
    const { result, isTerminated } = await sendUntilInterrupted(state.session, text);
    sayEnding(result);
    if (isTerminated) return EXIT_CODES.cancelled;
  }
}

async function runLocal(name: string, argument: string, state: Chat): Promise<unknown> {
  try {
    const command = LOCAL_COMMANDS.find((known) => known.name === name.toLowerCase());
    if (!command) throw new Error(`There is no command /${name}. /help lists them.`);
    return await command.run(argument, state);
  } catch (error) {
    return say(paint('red', plain(withoutKeys(messageOf(error), keysOf(state.installation)))));
  }
}
