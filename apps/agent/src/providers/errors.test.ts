import { expect, onTestFinished, test, vi } from 'vitest';
import { startSession } from '../testing/test-session.ts';
import { errorFrom } from './errors.ts';
import { completeWithRetries } from './retry.ts';

const said = (message, fields) => ({ error: { message, ...fields } });
const [OVERFLOW, RATE, QUOTA, KEY, FAILED] = [
  ['overflow', /^The request does not fit/],
  ['transient', /^The provider's rate limit/],
  ['fatal', /^The account's credit or quota/],
  ['fatal', /ECHO_API_KEY is missing/],
  ['transient', /^Its server had an error/],
];
const geminiQuota = (quotaId) => [
  said('You exceeded your current quota', { details: [{ violations: [{ quotaId }] }, { retryDelay: '37s' }] }),
];

test.each([
  ['OpenAI', 400, said('Your input exceeds the context window of this model.'), OVERFLOW],
  ['OpenAI', 429, said('Rate limit reached on tokens per min', { code: 'rate_limit_exceeded' }), RATE],
  ['OpenAI', 429, said('You exceeded your current quota', { type: 'insufficient_quota' }), QUOTA],
  ['OpenAI', 429, said('Request too large for gpt-4o on tokens per min'), ['overflow', /larger than/]],
  ['A proxy', 429, {}, ['transient', /reached. \(HTTP 429\)$/]],
  ['OpenAI', 401, said('Incorrect API key provided'), KEY],
  ['DeepSeek', 400, said("This model's maximum context length is 131072 tokens."), OVERFLOW],
  ['DeepSeek', 402, said('Insufficient Balance'), QUOTA],
  [
    'Gemini',
    400,
    [said('The input token count (1196265) exceeds the maximum number of tokens allowed (1048575).')],
    OVERFLOW,
  ],
  ['Gemini', 400, [said('API key not valid. Please pass a valid API key.')], KEY],
  ['Gemini', 429, geminiQuota('GenerateRequestsPerMinutePerProjectPerModel'), RATE],
  ['Gemini', 429, geminiQuota('GenerateRequestsPerDayPerProjectPerModel'), QUOTA],
  ['OpenRouter', 200, said('Insufficient credits', { code: 402 }), QUOTA],
  ['OpenRouter', 400, said('Provider returned error', { metadata: { raw: 'prompt is too long' } }), OVERFLOW],
  ['Anthropic', 400, said('prompt is too long: 210000 tokens > 200000 maximum'), OVERFLOW],
  ['Anthropic', 400, said('Your credit balance is too low to access the Anthropic API.'), QUOTA],
  ['Anthropic', 529, said('Overloaded'), FAILED],
  ['vLLM', 400, { message: 'The prompt (length 9000) is longer than the maximum model length of 8192.' }, OVERFLOW],
  ['llama.cpp', 400, said('request (7000 tokens) exceeds the available context size (4096 tokens)'), OVERFLOW],
  ['llama.cpp', 503, said('Loading model'), FAILED],
  ['Ollama', 400, { error: 'the input length exceeds the context length' }, OVERFLOW],
  ['Ollama', 404, { error: "model 'x' not found" }, ['fatal', /Check the base URL and the model.*'x' not found/]],
])('%s: a %i with %j is explained', (_, status, body, [kind, words]) => {
  const error = errorFrom(status, JSON.stringify(body));
  expect([error.kind, error.message]).toEqual([kind, expect.stringMatching(words)]);
  expect(error.message).not.toContain('{');
});

test("Gemini's wait is read from the body", () => {
  expect(errorFrom(429, JSON.stringify(geminiQuota('PerMinute'))).retryAfterMs).toBe(37_000);
});

const stream = (response) => response.writeHead(200, { 'Content-Type': 'text/event-stream' });
const words = (content) => `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`;

test.each([
  [
    "The provider's rate limit was reached. (HTTP 429) It asks for a wait of 90 min.",
    (response) => response.writeHead(429, { 'retry-after': '5400' }).end(),
  ],
  [
    'Its server had an error. (HTTP 502: Bad Gateway)',
    (response) => response.writeHead(502, { 'retry-after': '0' }).end('<html><title>Bad Gateway</title><body>nginx'),
  ],
  [
    'The connection closed before the reply was complete.',
    (response) => stream(response).write(words('Half'), () => response.socket.end()),
  ],
  [
    'The connection closed before the reply was complete.',
    (response) => stream(response).end(`${words('Half')}data: {"cho`),
  ],
])('a turn fails with: %s', async (verdict, reply) => {
  const { send } = await startSession(Array(4).fill(reply));
  expect(await send()).toMatchObject({ ending: 'provider_failed', verdict });
});

function keepAlive(response) {
  stream(response);
  const timer = setInterval(() => response.write(`: PROCESSING\n\n${words('')}`), 50);
  response.on('close', () => clearInterval(timer));
}

test.each([
  ['hangs', () => {}],
  ['sends only keep-alive messages', keepAlive],
])('a provider that %s is reported, and given up on at the timeout', async (_, reply) => {
  const { send, events } = await startSession([reply], { timeout: 1 });
  const verdict = 'The model has sent nothing for 1 s. If it needs longer, raise --timeout.';
  expect(await send()).toMatchObject({ ending: 'provider_failed', verdict });
  expect(events).toContainEqual({ type: 'notice', text: expect.stringMatching(/sent nothing.*Waiting up to 1 s/) });
});

test('a slow model has ten minutes from its last piece, and each silence is reported', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const complete = ({ signal, onProgress }) =>
    new Promise((_, reject) => {
      setTimeout(onProgress, 590_000);
      signal.addEventListener('abort', reject);
    });
  const [onNotice, onFailure] = [vi.fn(), vi.fn()];
  completeWithRetries(complete, { signal: new AbortController().signal }, { onNotice }).catch(onFailure);
  await vi.advanceTimersByTimeAsync(1_180_000);
  expect(onFailure).not.toHaveBeenCalled();
  const notices = ['15 s', '60 s', '300 s'].map(
    (time) => `The model has sent nothing for ${time}. Waiting up to 10 min.`,
  );
  expect(onNotice.mock.calls.flat()).toEqual([...notices, ...notices]);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(onFailure.mock.calls[0][0].message).toMatch(/nothing for 10 min/);
});
