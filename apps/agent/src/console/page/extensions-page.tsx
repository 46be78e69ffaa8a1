import { makeVisible } from '@echo/envelope';
import { CodeBlock, Dialog, Disclosure, Fault } from '@echo/panels/parts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { StoredExtension } from '../../extensions/extension.ts';
import { call } from './api.ts';

const REFRESH_MS = 3000;
const COLOURS = { enabled: 'read', disabled: 'rest', unapproved: 'wait', changed: 'wait', broken: 'trouble' };

export function ExtensionsPage(): ReactNode {
  const [toUninstall, setToUninstall] = useState<string>();
  const list = useQuery({
    queryKey: ['extensions'],
    queryFn: () => call<StoredExtension[]>('GET', '/api/extensions'),
    refetchInterval: REFRESH_MS,
  });
  const { mutate: act, error } = useMutation({
    mutationFn: ([name, action]: [string, string]) => call('POST', `/api/extensions/${name}/${action}`),
    onSuccess: () => list.refetch(),
  });

  return (
    <section className="rules" aria-label="Extensions">
      <h3>{list.data?.length === 0 ? 'This workspace has no extensions' : 'Extensions'}</h3>
      <p className="note">
        In full-access, the agent can write itself a tool for a job such as reading a PDF. Its code runs as you, so an
        extension that came with a clone, or has changed, needs your approval when a turn begins.
      </p>
      <Fault text={(error ?? list.error)?.message} />
      {list.data?.map(({ name, status, problem, tools, files }) => (
        <article key={name} className="card" aria-label={name}>
          <div className="actions">
            <h3 className="spacer">
              {name} <small className={`kind-${COLOURS[status]}`}>{status}</small>
            </h3>
            <button type="button" onClick={() => act([name, status === 'disabled' ? 'enable' : 'disable'])}>
              {status === 'disabled' ? 'Enable' : 'Disable'}
            </button>
            <button type="button" aria-haspopup="dialog" onClick={() => setToUninstall(name)}>
              Uninstall
            </button>
          </div>
          {problem && <p className={`kind-${COLOURS[status]}`}>{makeVisible(problem)}</p>}
          {tools.map((tool) => (
            <p key={tool.name}>
              <code>{tool.name}</code>
              <br />
              <span className="note">{makeVisible(tool.description)}</span>
            </p>
          ))}
          <Disclosure summary="Source">
            {Object.entries(files).map(([file, text]) => (
              <div key={file} hidden={!text}>
                <p className="file">{file}</p>
                <CodeBlock text={text} />
              </div>
            ))}
          </Disclosure>
        </article>
      ))}
      {toUninstall && (
        <Dialog title={`Uninstall ${toUninstall}?`} onClose={() => setToUninstall(undefined)}>
          <p>This deletes its folder from the workspace, and cannot be undone.</p>
          <form method="dialog" className="actions">
            <button type="submit">Keep it</button>
            <button type="submit" className="danger" onClick={() => act([toUninstall, 'uninstall'])}>
              Uninstall
            </button>
          </form>
        </Dialog>
      )}
    </section>
  );
}
