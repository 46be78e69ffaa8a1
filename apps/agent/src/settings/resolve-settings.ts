import type { Installation } from '../installation.ts';
import { REPAIR_NOTE, savedSettings } from './config-file.ts';
import { findModels } from './connection.ts';
import { defaultUrlOf, OLLAMA_MODEL, type Settings } from './settings.ts';

export interface Resolved {
  settings: Settings;
  /** Why no turn can run yet. The settings are then only a draft, whose model may be empty. */
  problem?: string;
}

/**
 * Flags override `config.json` in `ECHO_HOME`, which overrides defaults. The workspace is untrusted, and supplies no
 * setting.
 */
export async function resolveSettings(given: Partial<Settings>, { home }: Installation): Promise<Resolved> {
  const { saved: file, fault } = savedSettings(home);
  const { mode = 'balanced', workspace = '.', maxSteps = 30 } = file;
  // The saved address and models belong to the saved provider, so they are ignored when a flag picks another.
  const saved = given.provider && given.provider !== file.provider ? {} : file;
  const chosen: Partial<Settings> = { ...saved, ...given };
  const provider = chosen.provider ?? (chosen.baseUrl ? 'openai' : 'ollama');
  const model = chosen.model ?? (provider === 'ollama' ? OLLAMA_MODEL : '');
  const baseUrl = chosen.baseUrl ?? defaultUrlOf(provider);
  const settings: Settings = { mode, workspace, maxSteps, ...chosen, provider, model, baseUrl };
  const draft = (problem: string): Resolved => ({ settings: { ...settings, model: chosen.model ?? '' }, problem });
  if (fault) return draft(`${fault} ${REPAIR_NOTE}`);
  if (!baseUrl) return draft('OLLAMA_HOST must be an http or https address with no password in it.');
  if (!model) return draft('No model is set.');
  if (chosen.provider || chosen.baseUrl) return { settings };

  const { models, failure } = await findModels(settings, undefined);
  if (failure) return draft(`No provider is set, and no Ollama answers at ${baseUrl}.`);
  if (models.includes(model.replace(/:latest$/, ''))) return { settings };
  return draft(`Ollama is running, but does not have ${model}. Choose another model, or \`ollama pull ${model}\`.`);
}
