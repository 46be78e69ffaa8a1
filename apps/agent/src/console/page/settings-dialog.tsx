import { Dialog, Fault, InputField, SelectField } from '@echo/panels/parts';
import { useMutation } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useState } from 'react';
import type { Findings } from '../../settings/connection.ts';
import { MODE_MEANINGS, PROVIDERS } from '../../wording.ts';
import type { Overview } from '../protocol.ts';
import { call } from './api.ts';
import { useFindings } from './use-findings.ts';

const KEY_IS_SET = '`ECHO_API_KEY` is set. A new address gets it only when you test or use that address.';
const KEY_IS_MISSING =
  'If it needs a key, start again with `ECHO_API_KEY=… echoctl agent web`. The key is never stored.';

interface Props {
  overview: Overview;
  sessionId?: string;
  sessionMode?: string;
  onClose(): void;
}

export function SettingsDialog({ overview, sessionId, sessionMode, onClose }: Props): ReactNode {
  const { settings, defaultUrls, problem, hasKey } = overview;
  const [firstMode] = useState(sessionMode ?? settings.mode);
  const [provider, setProvider] = useState<string>(settings.provider);
  const [mode, setMode] = useState(firstMode);
  const [urls, setUrls] = useState({ [provider]: settings.baseUrl });
  const [names, setNames] = useState({ [provider]: settings.model });
  const saving = useMutation({ mutationFn: (body: object) => call('PUT', '/api/settings', body) });
  const baseUrl = urls[provider] ?? defaultUrls[provider] ?? '';
  const setBaseUrl = (url: string): void => setUrls({ ...urls, [provider]: url });
  const model = names[provider] ?? '';
  const setModel = (name: string): void => setNames({ ...names, [provider]: name });
  // Picking a provider must not contact its hosted address.
  const mayList = provider in urls || provider === 'ollama';
  const { listing, test } = useFindings(provider, baseUrl, model, mayList);
  const listed = listing.data;

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const ticks = new FormData(form);
    const [isConfirmed, isDefault] = [ticks.has('isConfirmed'), ticks.has('isDefault')];
    // A session's own mode, left as it is, must not become that of every session.
    const chosenMode = mode === firstMode && mode !== settings.mode ? undefined : mode;
    const body = { provider, baseUrl, model, mode: chosenMode, session: sessionId, isConfirmed, isDefault };
    // `close()` makes the dialog return the focus to the button that opened it.
    saving.mutate(body, { onSuccess: () => form.closest('dialog')?.close() });
  }

  return (
    <Dialog title="Settings" onClose={onClose}>
      <form className="dialog-form" onSubmit={save}>
        {problem && <p className="finding">{withCode(problem)}</p>}
        <SelectField
          label="Provider"
          options={PROVIDERS.map(({ value, label, hint }) => [value, `${label}: ${hint}`])}
          value={provider}
          onChange={setProvider}
        />
        <InputField label="Base URL" type="url" required value={baseUrl} onChange={setBaseUrl} />
        <InputField label="Model" required value={model} onChange={setModel} />
        {listed?.models.length ? (
          <SelectField
            label="Available at this address"
            options={listed.models.map((name) => [name, name])}
            size={Math.min(listed.models.length + 1, 5)}
            value={listed.models.includes(model) ? model : ''}
            onChange={setModel}
          >
            <option value="" hidden />
          </SelectField>
        ) : (
          <p className="note">{baseUrl && withCode(whyNoModels(listed, provider, mayList))}</p>
        )}
        {(provider !== 'ollama' || baseUrl.startsWith('https:')) && (
          <p className="note">{withCode(hasKey ? KEY_IS_SET : KEY_IS_MISSING)}</p>
        )}
        <SelectField
          label="Safety mode"
          options={Object.entries(MODE_MEANINGS).map(([name, meaning]) => [name, `${name}: ${meaning}`])}
          value={mode}
          onChange={setMode}
        />
        {mode === 'full-access' && firstMode !== mode && (
          <label className="tick kind-trouble">
            <input name="isConfirmed" type="checkbox" required />
            Let it change files and run commands as me, without asking
          </label>
        )}
        <label className="tick">
          <input name="isDefault" type="checkbox" defaultChecked={Boolean(problem)} />
          Also save these in config.json
        </label>
        <Fault text={saving.error?.message} />
        <div role="status">
          {test.isFetching && <p className="finding">Testing… A local model can take a minute to load.</p>}
          {!test.isFetching && test.data && <TestResult failure={test.data.failure} model={model} />}
        </div>
        <div className="actions">
          <button type="button" onClick={() => test.refetch({ cancelRefetch: false })}>
            Test connection
          </button>
          <button type="submit" className="primary">
            {problem ? 'Save and start' : 'Use from the next turn'}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function whyNoModels(listed: Findings | undefined, provider: string, mayList: boolean): string {
  if (!listed) return mayList ? 'Looking for models…' : 'Test connection lists the models at this address.';
  if (listed.failure) return `No list of models: ${listed.failure} Test connection asks again, with any key.`;
  return `This address has no models.${provider === 'ollama' ? ' Get one with `ollama pull`.' : ''}`;
}

function withCode(text: string): ReactNode {
  return text.split('`').map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part));
}

function TestResult({ failure, model }: { failure?: string; model: string }): ReactNode {
  const success = model ? `${model} answers, and accepts tools.` : 'Connected. Now choose a model.';
  return <p className={`finding ${failure ? 'kind-trouble' : 'kind-edit'}`}>{failure ?? success}</p>;
}
