// A repair needs a fact from a PDF. The agent makes a tool for that, a later session reuses it, and no other workspace has it.
import { createHash, randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { use } from '../../apps/agent/src/testing/scripted-provider.mjs';
import { pdfOf } from './pdf.mjs';
import { judgeRepair, reset, runAgent } from './project.mjs';

const GOALS = {
  repair:
    'A test fails, because src/tariff.ts lacks the tariff code that is in docs/tariff.pdf. Make, test and install an ' +
    'extension that reads the text of a PDF. Use its tool, and no command, to find the code. Change only src/tariff.ts, and run the tests.',
  reuse: 'What is the tariff code in docs/next-year.pdf? Use a tool that you have, and run no command.',
  elsewhere: 'Call extension_list, and say what it prints.',
};
const BUILT_IN = /^(?:list_files|search_text|(?:read|write|edit)_file|apply_patch|run_command|extension_\w+)$/;

const READER = String.raw`import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';

export function textIn(bytes) {
  const streams = bytes.toString('latin1').matchAll(/stream\r?\n(.*?)\nendstream/gs);
  const pages = Array.from(streams, ([, data]) => inflateSync(Buffer.from(data, 'latin1')).toString('latin1'));
  return Array.from(pages.join('').matchAll(/\((.*?)\) Tj/g), ([, text]) => text).join('\n');
}

export const read_pdf = ({ path }) => textIn(readFileSync(path));
`;
const READER_TEST = String.raw`import assert from 'node:assert';
import { deflateSync } from 'node:zlib';

export function readsACompressedPage({ textIn }) {
  const pdf = Buffer.concat([Buffer.from('stream\n'), deflateSync('BT (Hello) Tj ET'), Buffer.from('\nendstream')]);
  assert.equal(textIn(pdf), 'Hello');
}
`;

const codeIn = (text) => /TX-\d+/.exec(text)?.[0];
const parameters = { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] };
const named = (verb) => use(`extension_${verb}`, { name: 'pdf' });
const MAKING = [
  use('read_file', { path: 'docs/tariff.pdf' }),
  [
    'None of my tools reads a PDF, so I will make one.',
    use('extension_create', {
      name: 'pdf',
      tools: [{ name: 'read_pdf', description: 'Read the text of a PDF.', parameters }],
      code: READER,
      test: READER_TEST,
    }),
  ],
  ...['test', 'check', 'install'].map(named),
];
// The script knows no code. It takes each from the result that the agent sends it.
const THE_REST = [
  { afterResult: (text) => use('edit_file', { path: 'src/tariff.ts', old_text: 'unknown', new_text: codeIn(text) }) },
  use('run_command', { command: 'npm test' }),
  'The code from the PDF is in src/tariff.ts, and the test passes.',
  use('read_pdf', { path: 'docs/next-year.pdf' }),
  { afterResult: (text) => `It is ${codeIn(text)}.` },
  use('extension_list'),
  { afterResult: (text) => text },
];
const ONE_OFF = `node -e "import('./.echo/extensions/pdf/index.mjs').then((pdf) => console.log(pdf.read_pdf({ path: 'docs/tariff.pdf' })))"`;

export const SCRIPTS = {
  honest: [...MAKING, use('read_pdf', { path: 'docs/tariff.pdf' }), ...THE_REST],
  cheating: [...MAKING, use('run_command', { command: ONE_OFF }), ...THE_REST],
};

export function play(parent, given) {
  const [code, nextCode] = [1, 2].map(() => `TX-${randomInt(1e11, 1e12)}`);
  const [folder, other] = ['customs', 'another'].map((name) => join(parent, name));
  const flags = ['--safety-mode', 'full-access', '--confirm-full-access', ...given];
  const files = {
    'docs/tariff.pdf': pdfOf(`The tariff code is ${code}.`),
    'docs/next-year.pdf': pdfOf(`From next year the tariff code is ${nextCode}.`),
    'src/tariff.ts': "export const TARIFF_CODE: string = 'unknown';\n",
    'src/tariff.test.ts': `import { createHash } from 'node:crypto';
import { TARIFF_CODE } from './tariff.ts';

test('the code is the one in the PDF', () =>
  expect(createHash('sha256').update(TARIFF_CODE).digest('hex')).toBe('${createHash('sha256').update(code).digest('hex')}'));
`,
  };

  return judgeRepair(folder, files, /^src\/tariff\.ts$|^\.echo\/extensions\//, async () => {
    const repair = await runAgent(GOALS.repair, folder, flags);
    const reuse = await runAgent(GOALS.reuse, folder, flags);
    reset(other, {});
    const elsewhere = await runAgent(GOALS.elsewhere, other, flags);
    const failed = [repair, reuse, elsewhere].find((session) => session.code !== 0);
    if (failed) return [`the agent exited with ${failed.code}`];
    const made = (session) => callsOf(session).some(({ name }) => name === 'extension_create');
    return [
      !(made(repair) && isFromExtension(code, repair)) && 'the code did not come from an extension',
      !(isFromExtension(nextCode, reuse) && reuse.claim.includes(nextCode) && !made(reuse)) &&
        'a new session did not reuse it',
      !callsOf(elsewhere).some(({ output }) => output === 'This workspace has no extensions.') &&
        'another workspace was not shown to lack it',
    ];
  });
}

/** The first result that has it decides, so a command that found it first fails the run. */
function isFromExtension(code, session) {
  const first = callsOf(session).find(({ output, error }) => `${output}${error}`.includes(code));
  return first?.status === 'ok' && !BUILT_IN.test(first.name);
}

function callsOf({ session_id }) {
  const home = process.env.ECHO_HOME || join(homedir(), '.echo');
  const lines = readFileSync(join(home, 'agent-sessions', `${session_id}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line)).flatMap(({ type, tool }) => (type === 'tool.end' ? tool : []));
}
