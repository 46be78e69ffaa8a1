// What the tests and the benchmark share to run the real Claude Code with no account and no network.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.mjs';

export const CLAUDE = join(
  root,
  `tests/agents/node_modules/@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`,
);
export const DUMMY_KEY = 'not-a-key-only-for-the-scripted-model';

/** To be added to a clean environment, never to the user's own. */
export const claudeVariables = (home, modelUrl) => ({
  TMPDIR: home,
  CLAUDE_CODE_TMPDIR: home,
  ANTHROPIC_BASE_URL: modelUrl,
  ANTHROPIC_API_KEY: DUMMY_KEY,
  DISABLE_TELEMETRY: '1',
  DISABLE_ERROR_REPORTING: '1',
  DISABLE_AUTOUPDATER: '1',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
});

/** Answers the questions that Claude Code asks at its first start in a terminal. */
export function skipOnboarding(home, project) {
  const state = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [DUMMY_KEY.slice(-20)] },
    projects: { [project]: { hasTrustDialogAccepted: true } },
  };
  writeFileSync(join(home, '.claude.json'), JSON.stringify(state));
}

const DELTAS = {
  thinking: ({ thinking }) => [
    { type: 'thinking_delta', thinking },
    { type: 'signature_delta', signature: 'c2lnbmVk' },
  ],
  text: ({ text }) => [{ type: 'text_delta', text }],
  tool_use: ({ input }) => [{ type: 'input_json_delta', partial_json: JSON.stringify(input) }],
};

/** Auto mode's classifier runs in the API, and its verdicts come with the reply. `flagged` is why it blocks a call. */
function verdictsOn(blocks, id) {
  const verdicts = blocks.flatMap(({ type, flagged }, index) => {
    const verdict = { type: 'evaluated', outcome: flagged ? 'flagged' : 'not_flagged', explanation: flagged };
    return type === 'tool_use' ? [[`toolu_${id}_${index}`, verdict]] : [];
  });
  return [{ type: 'dangerous_tool_use', status: { type: 'available', tool_uses: Object.fromEntries(verdicts) } }];
}

/** Streams one reply of the Messages API. `body` is the request's, for a block whose `input` is a function of it. */
export function writeReply(response, { id, model, blocks, body }) {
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
  const safeguard_results = body?.includes('"safeguards":') ? verdictsOn(blocks, id) : undefined;
  emit('message_delta', { delta: { stop_reason, safeguard_results }, usage: { output_tokens: 10 } });
  emit('message_stop');
  response.end();
}
