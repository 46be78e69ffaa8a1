export const envelope = (fields = {}) => ({
  envelope_version: 1,
  agent_kind: 'claude-code',
  agent_version: '2.1.0',
  source_app: 'checkout',
  session_id: 's1',
  event_type: 'message',
  raw_event_type: 'Test',
  payload: {},
  ...fields,
});

export const request = (ask = {}, fields = {}) =>
  envelope({
    event_type: 'hitl.request',
    human_in_the_loop: { question: 'Drop the table?', type: 'permission', callback: { kind: 'polling' }, ...ask },
    ...fields,
  });
