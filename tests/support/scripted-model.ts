import { startReceiver } from '@echo/envelope/testing';

/** Marks a sub-agent's prompt, so that its conversation gets a script of its own. */
export const SUBTASK = 'SUBTASK';

const DELTAS = {
  thinking: ({ thinking }) => [
    { type: 'thinking_delta', thinking },
    { type: 'signature_delta', signature: 'c2lnbmVk' },
  ],
  text: ({ text }) => [{ type: 'text_delta', text }],
  tool_use: ({ input }) => [{ type: 'input_json_delta', partial_json: JSON.stringify(input) }],
};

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
  let replies = 0;

  const { url } = await startReceiver((request, response, body) => {
    if (!/^\/v1\/messages(\?|$)/.test(request.url)) return response.writeHead(404).end('{}');
    const { messages, tools, model } = JSON.parse(body);
    for (const block of messages.flatMap(({ content }) => content)) {
      if (block.type === 'tool_result') results.set(block.tool_use_id, JSON.stringify(block.content));
    }
    // A request with no tools is one of Claude Code's own, for a title or the like.
    const script = JSON.stringify(messages[0]).includes(SUBTASK) ? subagent : main;
    const blocks = (tools?.length && script.shift()) || [say('Done.')];
    const id = ++replies;

    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'request-id': `req_${id}` });
    const emit = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
    emit('message_start', {
      message: {
        id: `msg_${id}`,
        type: 'message',
        role: 'assistant',
        model,
        content: [],
        usage: { input_tokens: 100, output_tokens: 0 },
      },
    });
    blocks.forEach(({ type, name, input, ...words }, index) => {
      const empty = type === 'tool_use' ? { id: `toolu_${id}_${index}`, name, input: {} } : { [type]: '' };
      emit('content_block_start', { index, content_block: { type, ...empty } });
      const content = { ...words, input: typeof input === 'function' ? input(body) : input };
      for (const delta of DELTAS[type](content)) emit('content_block_delta', { index, delta });
      emit('content_block_stop', { index });
    });
    const stop_reason = blocks.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn';
    emit('message_delta', { delta: { stop_reason }, usage: { output_tokens: 10 } });
    emit('message_stop');
    response.end();
  });
  return { url, results: () => [...results.values()].join('\n') };
}
