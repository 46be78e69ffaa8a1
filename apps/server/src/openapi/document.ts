import { STATUS_CODES } from 'node:http';
import { type Content, OPERATIONS, type Operation } from './operations.ts';
import { SCHEMAS } from './schemas.ts';
import { ref, type Schema, text, whole } from './shapes.ts';

/** With no token set, a caller on loopback needs none, which is what the empty requirement says. */
const SECURITY = { owner: [{}, { token: [] }], agent: [{}, { token: [] }, { ingest_token: [] }], anyone: [] };

export const OPENAPI: Schema = {
  openapi: '3.1.0',
  info: {
    title: 'echo',
    version: '1',
    description: [
      'Later releases may add fields and values. Ignore those that you do not know, and never read an unknown outcome as an approval.',
      "Routes under /internal serve echo's own dashboards and commands, and may change in any release.",
    ].join(' '),
  },
  paths: describePaths(),
  components: {
    schemas: SCHEMAS,
    securitySchemes: {
      token: { type: 'http', scheme: 'bearer', description: 'ECHO_TOKEN' },
      ingest_token: { type: 'http', scheme: 'bearer', description: 'ECHO_INGEST_TOKEN' },
    },
  },
};

function describePaths(): Record<string, Schema> {
  const paths: Record<string, Schema> = {};
  for (const [route, operation] of Object.entries(OPERATIONS)) {
    const [method = '', path = ''] = route.split(' ');
    paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(route, operation) };
  }
  return paths;
}

function describeOperation(route: string, { summary, query = {}, body, replies, open }: Operation): Schema {
  const id = { name: 'id', in: 'path', required: true, schema: route.includes('/sessions/') ? text : whole };
  const parameters = Object.entries(query).map(([name, schema]) => ({ name, in: 'query', schema }));
  const responses = Object.entries(replies).map(([status, content]) => [
    status,
    { description: STATUS_CODES[status], content: media(content) },
  ]);
  const refusal = {
    description: 'A refusal. Its code is stable, and its message says what to do.',
    content: media({ 'application/json': ref('Error') }),
  };
  return {
    operationId: route
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('_'),
    summary,
    'x-internal': route.includes(' /internal/') || undefined,
    security: SECURITY[open ?? 'owner'],
    parameters: route.includes('{id}') ? [id, ...parameters] : parameters,
    requestBody: body && { required: !route.endsWith('/cancel'), content: media(body) },
    responses: { ...Object.fromEntries(responses), default: refusal },
  };
}

function media(content: Content | undefined): Schema | undefined {
  return content && Object.fromEntries(Object.entries(content).map(([type, schema]) => [type, { schema }]));
}
