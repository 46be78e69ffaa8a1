import { makeVisible, plural } from '@echo/envelope';
import { CodeBlock, Disclosure, relativeTo } from '@echo/panels/parts';
import type { ReactNode } from 'react';
import type { TurnResult } from '../../events.ts';
import { figuresOf, HEADINGS, outcomeOfCommand } from '../../wording.ts';

interface Props {
  result: TurnResult;
  workspace: string;
  startsOpen?: boolean;
}

/** Shows how a turn ended and the evidence for that, separately from what the model claims. */
export function TurnOutcome({ result, workspace, startsOpen }: Props): ReactNode {
  const { ending, verdict, evidence } = result;
  const { changes, commands } = evidence;
  return (
    <div className="run turn-outcome">
      <p>
        <b className={ending === 'done' ? 'kind-edit' : 'kind-trouble'}>{HEADINGS[ending]}</b> {makeVisible(verdict)}{' '}
        <span className="aside">{figuresOf(result)}</span>
      </p>
      {changes.length + commands.length > 0 && (
        <Disclosure
          className="call"
          startsOpen={startsOpen}
          summary={`Evidence: ${plural(changes.length, 'change')}, ${plural(commands.length, 'command')}`}
        >
          {changes.map(({ paths, diff }) => (
            <div key={diff}>
              <p className="file">{makeVisible(paths.map((path) => relativeTo(workspace, path)).join(', '))}</p>
              <CodeBlock kind="diff" text={diff} />
            </div>
          ))}
          <ul>
            {commands.map((run, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes, and a command may be in it twice
              <li key={index}>
                <code>{makeVisible(run.command)}</code>{' '}
                <span className={run.exitCode === 0 ? 'kind-edit' : 'kind-trouble'}>{outcomeOfCommand(run)}</span>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </div>
  );
}
