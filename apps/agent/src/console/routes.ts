import { DEFAULT_URL } from '@echo/client';
import { asObject, type JsonObject } from '@echo/envelope';
import { asText } from '@echo/hook-kit';
import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { ExtensionStore } from '../extensions/extension-store.ts';
import { Workspace } from '../safety/workspace.ts';
import { defaultUrlOf } from '../settings/settings.ts';
import type { Conversation } from './conversation.ts';
import type { Conversations } from './conversations.ts';
import type { Overview, Update } from './protocol.ts';

export async function bodyOf(c: Context): Promise<JsonObject> {
  return asObject(await c.req.json().catch(() => undefined));
}

export function consoleRoutes(conversations: Conversations): Hono {
  const { installation, settings } = conversations;
  const store = new ExtensionStore(new Workspace(settings.workspace, installation.home), installation.home);

  function conversationOf(c: Context): Conversation {
    const conversation = conversations.find(c.req.param('id') ?? '');
    if (!conversation) throw new HTTPException(404, { message: 'This workspace has no such session.' });
    return conversation;
  }

  async function textOf(c: Context): Promise<string> {
    const text = asText((await bodyOf(c)).text)?.trim();
    if (!text) throw new HTTPException(400, { message: 'The message is empty.' });
    return text;
  }

  return new Hono()
    .get('/overview', (c) =>
      c.json<Overview>({
        settings: conversations.settings,
        defaultUrls: { ollama: defaultUrlOf('ollama'), openai: defaultUrlOf('openai') },
        problem: conversations.problem,
        hasKey: Boolean(installation.apiKey),
        room: installation.environment.ECHO_URL ?? DEFAULT_URL,
        sessions: conversations.sessions(),
      }),
    )
    .get('/extensions', async (c) => c.json(await store.list()))
    .post('/extensions/:name/:action{(?:enable|disable|uninstall)}', async (c) => {
      const { name, action } = c.req.param();
      if (!(await store.find(name))) throw new HTTPException(404, { message: 'This workspace has no such extension.' });
      if (action === 'uninstall') store.remove(name);
      else store.setDisabled(name, action === 'disable');
      return c.json({});
    })
    .post('/sessions', async (c) => c.json({ id: conversations.start(await textOf(c)) }))
    .post('/sessions/:id/turns', async (c) => {
      const [text, key] = [await textOf(c), asText((await bodyOf(c)).command_id)];
      return c.json(conversationOf(c).send(text, key));
    })
    .get('/sessions/:id/prompts', (c) => c.json(conversationOf(c).session?.prompts.all ?? []))
    .delete('/sessions/:id/prompts/:prompt', (c) => {
      if (conversationOf(c).session?.prompts.settle(Number(c.req.param('prompt')), 'cancelled')) return c.json({});
      throw new HTTPException(409, { message: 'It is no longer waiting.' });
    })
    .post('/sessions/:id/cancel', (c) => {
      void conversationOf(c).session?.cancel();
      return c.json({});
    })
    .post('/sessions/:id/approvals/:call', async (c) => {
      const { permission, reason } = await bodyOf(c);
      if (typeof permission !== 'boolean')
        throw new HTTPException(400, { message: 'permission must be true or false.' });
      const decision = { isAllowed: permission, by: 'in the console', reason: asText(reason) };
      if (conversationOf(c).answer(c.req.param('call'), decision)) return c.json({});
      throw new HTTPException(409, { message: 'This has been answered already.' });
    })
    .get('/sessions/:id/events', (c) => {
      const conversation = conversationOf(c);
      conversation.reread();
      const events = conversation.events.slice(Number(c.req.query('from')));
      return c.json<Update>({ events, live: conversation.live, queued: conversation.session?.prompts.queued ?? [] });
    });
}
