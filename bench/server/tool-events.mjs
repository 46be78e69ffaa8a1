import { below, code, hash, sentence, sourceFile, testOutput } from '../made-up-text.mjs';

const SESSIONS = 20;
const PROJECTS = ['checkout', 'docs-site', 'mobile', 'billing'];
const TEMPLATES = 2000;

/**
 * @param {string} cwd
 * @returns {[start: object, end: object]} each of which makes an event of about 1 KB
 */
function toolCall(cwd) {
  const paths = [`${cwd}/${sourceFile()}`];
  if (below(2) === 0) {
    const input = { file_path: paths[0], old_string: code(4), new_string: code(4) };
    const tool = { name: 'Edit', kind: 'edit', paths };
    return [
      { ...tool, input },
      { ...tool, status: 'ok', duration_ms: below(90), diff: `${code(4, '-')}\n${code(5, '+')}` },
    ];
  }
  const tool = { name: 'Bash', kind: 'execute', command: `npm test -- ${sourceFile()}` };
  return [
    { ...tool, input: { description: sentence(75) } },
    { ...tool, status: 'ok', exit_code: 0, duration_ms: below(9000), output: testOutput(8) },
  ];
}

/**
 * The starts and ends of tool calls, as JSON, from sessions that take turns. `event_id` ends in the event's number.
 * Texts repeat after a few thousand calls, so that making them costs the sender little; ids never do.
 * @returns {() => string}
 */
export function toolEvents() {
  const calls = Array.from({ length: TEMPLATES }, (_, index) => {
    const session = index % SESSIONS;
    const source_app = PROJECTS[session % PROJECTS.length];
    const cwd = `/home/dev/${source_app}-${session}`;
    const shared = { envelope_version: 1, agent_kind: 'claude-code', agent_version: '2.1.0', source_app, cwd };
    const place = { session_id: `5f1c0a52-7d3e-4b9a-8c21-0000000000${10 + session}`, host: 'laptop', branch: 'main' };
    return toolCall(cwd).map((tool, isEnd) => {
      const type = isEnd
        ? { event_type: 'tool.end', raw_event_type: 'PostToolUse' }
        : { event_type: 'tool.start', raw_event_type: 'PreToolUse' };
      return JSON.stringify({ ...shared, ...place, ...type, payload: { permission_mode: 'default' }, tool }).slice(
        0,
        -2,
      );
    });
  });
  const callIds = [];
  let number = 0;
  return () => {
    const [session, round] = [number % SESSIONS, Math.floor(number / SESSIONS)];
    const isEnd = round % 2;
    if (!isEnd) callIds[session] = `toolu_${hash()}${hash()}`;
    const call = calls[((round >> 1) * SESSIONS + session) % TEMPLATES];
    return `${call[isEnd]},"call_id":"${callIds[session]}"},"timestamp":${Date.now()},"event_id":"${callIds[session]}#${number++}"}`;
  };
}
