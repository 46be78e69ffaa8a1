import { autocomplete } from '@clack/prompts';
import { plain } from './output.ts';

/** A symbol if the person backs out. Typing narrows the list, which may have hundreds. */
export function pickModel(names: string[], current: string): Promise<string | symbol> {
  const options = names.map((value) => ({ value, label: plain(value) }));
  const validate = (value: unknown): string | undefined => (value ? undefined : 'No model has that in its name.');
  return autocomplete({
    message: 'Model',
    options,
    initialValue: names.includes(current) ? current : names[0],
    maxItems: 12,
    validate,
  });
}
