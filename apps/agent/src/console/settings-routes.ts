import type { JsonObject } from '@echo/envelope';
import { Hono } from 'hono';
import { keysOf, withoutKeys } from '../safety/secrets.ts';
import { savedSettings, writeConfig } from '../settings/config-file.ts';
import { findModels, testConnection } from '../settings/connection.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import { SettingsError } from '../settings/settings-error.ts';
import type { Conversations } from './conversations.ts';
import { bodyOf } from './routes.ts';

/** The routes of the Settings dialog. They come before the sessions' routes, to refuse a message until it is set up. */
export function settingsRoutes(conversations: Conversations): Hono {
  const { installation } = conversations;
  const { home, apiKey } = installation;

  function readForm({ provider, baseUrl, model, mode }: JsonObject): { given: Partial<Settings>; next: Settings } {
    const given = readSettings({ provider, baseUrl, model, mode }, (name) => `The ${name.replace('Url', ' URL')}`);
    if (withoutKeys(JSON.stringify(given), keysOf(installation)) !== JSON.stringify(given))
      throw new SettingsError('The key comes only from ECHO_API_KEY, and goes in no setting.');
    const next = { ...conversations.settings, ...given };
    if (next.provider !== conversations.settings.provider) next.contextWindow = undefined;
    if (next.baseUrl !== conversations.settings.baseUrl) next.models = undefined;
    return { given, next };
  }

  return new Hono()
    .on('POST', ['/sessions', '/sessions/:id/turns'], (_, next) => {
      if (conversations.problem) throw new SettingsError('Not sent: choose a provider and a model in Settings first.');
      return next();
    })
    .post('/settings/models', async (c) => {
      const { next } = readForm(await bodyOf(c));
      // This is called as the person types, so only the address that is already in use gets the key.
      const { problem, settings } = conversations;
      const isInUse = !problem && next.provider === settings.provider && next.baseUrl === settings.baseUrl;
      return c.json(next.models ? { models: next.models } : await findModels(next, isInUse ? apiKey : undefined));
    })
    .post('/settings/test', async (c) => {
      const { given, next } = readForm(await bodyOf(c));
      return c.json(await (given.model ? testConnection : findModels)(next, apiKey));
    })
    .put('/settings', async (c) => {
      const body = await bodyOf(c);
      const { given, next } = readForm(body);
      if (!next.model) throw new SettingsError('Choose a model.');
      if (given.mode === 'full-access' && conversations.settings.mode !== 'full-access' && body.isConfirmed !== true)
        throw new SettingsError('full-access has to be confirmed.');
      if (body.isDefault === true) {
        const { saved } = savedSettings(home);
        const isSame = saved.provider === next.provider && saved.baseUrl === next.baseUrl;
        writeConfig(home, { ...saved, ...(!isSame && { models: undefined, contextWindow: undefined }), ...given });
      }
      conversations.change(next, given.mode && conversations.find(String(body.session)));
      return c.json({});
    });
}
