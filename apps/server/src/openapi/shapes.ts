// Short ways to write JSON Schema.
export type Schema = Record<string, unknown>;
export type Fields = Record<string, Schema>;

export const text: Schema = { type: 'string' };
export const whole: Schema = { type: 'integer' };
export const number: Schema = { type: 'number' };
export const flag: Schema = { type: 'boolean' };
export const time: Schema = { type: 'integer', description: 'Milliseconds since the epoch.' };

export const ref = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });
export const list = (items: Schema): Schema => ({ type: 'array', items });
export const map = (values: Schema): Schema => ({ type: 'object', additionalProperties: values });
export const oneOf = (...values: string[]): Schema => ({ type: 'string', enum: values });
export const orNull = (schema: Schema): Schema => ({ anyOf: [schema, { type: 'null' }] });

/** A name that ends in `?` is optional. */
export function object(fields: Fields): Schema {
  const properties = Object.entries(fields).map(([name, schema]) => [name.replace(/\?$/, ''), schema]);
  const required = Object.keys(fields).filter((name) => !name.endsWith('?'));
  return { type: 'object', properties: Object.fromEntries(properties), required };
}

/** The same schema for each of these names, which are separated by spaces. */
export function each(names: string, schema: Schema): Fields {
  return Object.fromEntries(names.split(' ').map((name) => [name, schema]));
}
