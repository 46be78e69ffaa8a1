import { startReceiver } from '@echo/envelope/testing';
import { writeReply } from './claude-set-up.mjs';

/** Marks a sub-agent's prompt, so that its conversation gets a script of its own. */
export const SUBTASK = 'SUBTASK';

export const think = (thinking) => ({ type: 'thinking', thinking });
export const say = (text) => ({ type: 'text', text });
/** `input` may be a function of the request that is being answered. */
export const call = (name, input) => ({ type: 'tool_use', name, input });

/**
 * The Anthropic Messages API on loopback. A script is a list of replies, each a list of blocks. `results` collects
 * what the model is told about its tool calls.
 */
export async function startScriptedModel({ main, subagent = [] }) {
  const results = new Map();
  const requests = [];
  let replies = 0;

  const { url } = await startReceiver((request, response, body) => {
    if (!/^\/v1\/messages(\?|$)/.test(request.url)) return response.writeHead(404).end('{}');
    requests.push(body);
    const { messages, tools, model } = JSON.parse(body);
    for (const block of messages.flatMap(({ content }) => content)) {
      if (block.type === 'tool_result') results.set(block.tool_use_id, JSON.stringify(block.content));
    }
    // A request with no tools is one of Claude Code's own, for a title or the like.
    const script = JSON.stringify(messages[0]).includes(SUBTASK) ? subagent : main;
    const blocks = (tools?.length && script.shift()) || [say('Done.')];
    writeReply(response, { id: ++replies, model, blocks, body });
  });
  return { url, requests, results: () => [...results.values()].join('\n') };
}
