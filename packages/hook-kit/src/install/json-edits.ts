// Adds and removes members by splicing the text, so that every other byte stays. jsonc-parser's own `modify`
// reformats the neighbouring lines.
import { findNodeAtLocation, type JSONPath, type Node, parseTree, stripComments } from 'jsonc-parser';

export function nodeAt(text: string, path: JSONPath): Node | undefined {
  const root = parseTree(text);
  return root && findNodeAtLocation(root, path);
}

/** Appends to the array at `path`, or with a `key` to the object there, in the file's own style. */
export function appendMember(text: string, path: JSONPath, value: unknown, key?: string): string {
  const container = nodeAt(text, path);
  if (!container) throw new Error(`There is nothing at ${path.join('.')} to add to.`);
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = indentAt(text, container.offset);
  const name = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const member = `\n${name}${JSON.stringify(value, null, step)}`.replaceAll('\n', newline + outer + step);

  const last = container.children?.at(-1);
  if (last) return splice(text, endOf(last), endOf(last), `,${member}`);
  const [from, to] = [container.offset + 1, endOf(container) - 1];
  const hasComments = text.slice(from, to).trim() !== '';
  return hasComments ? splice(text, from, from, member) : splice(text, from, to, member + newline + outer);
}

/** Undoes `appendMember`. */
export function removeMember(text: string, path: JSONPath): string {
  const value = nodeAt(text, path);
  const member = value?.parent?.type === 'property' ? value.parent : value;
  const container = member?.parent;
  if (!member || !container?.children) return text;
  const index = container.children.indexOf(member);
  const [previous, next] = [container.children[index - 1], container.children[index + 1]];
  if (previous) return cut(text, endOf(previous), member, endOf(member));
  if (next) return cut(text, member.offset, member, next.offset);
  return cut(text, container.offset + 1, member, endOf(container) - 1);
}

/** Removes the member with the space and the comma around it, but none of the user's comments. */
function cut(text: string, from: number, member: Node, to: number): string {
  const before = text.slice(from, member.offset);
  const around = (before.includes('/') ? before : '') + text.slice(endOf(member), to);
  const comma = stripComments(around, ' ').indexOf(',');
  const kept = comma < 0 ? around : splice(around, comma, comma + 1, '');
  return splice(text, from, to, kept.trim() ? kept : '');
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function splice(text: string, from: number, to: number, insert: string): string {
  return text.slice(0, from) + insert + text.slice(to);
}
