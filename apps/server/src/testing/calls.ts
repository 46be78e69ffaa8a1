import { envelope } from '@echo/envelope/testing';

let calls = 0;

/** A start, and an end that repeats nothing of it but its id and name. */
export function call(tool, result = {}, fields = {}) {
  const call_id = `call-${calls++}`;
  return [
    envelope({ event_type: 'tool.start', tool: { ...tool, call_id }, ...fields }),
    envelope({ event_type: 'tool.end', tool: { name: tool.name, call_id, status: 'ok', ...result }, ...fields }),
  ];
}

export const run = (command, result, fields) => call({ name: 'Bash', kind: 'execute', command }, result, fields);
export const fail = (command, error = 'It broke', fields = {}) =>
  run(command, { status: 'error', exit_code: 1, error }, fields);
export const edit = (path, fields, result) =>
  call({ name: 'Edit', kind: 'edit', paths: [path], input: { new_string: `${calls}` } }, result, fields);
export const prompt = (fields) => envelope({ event_type: 'turn.start', text: 'Fix the tax', ...fields });
export const finish = (fields) => envelope({ event_type: 'turn.end', status: 'ok', ...fields });
export const thrice = (make) => [0, 1, 2].flatMap((n) => make(n));
