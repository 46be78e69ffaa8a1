import { isObject, tryParseJson } from '@echo/envelope';
import { Observable } from './observable.ts';

/** Notes about sessions and calls, by id. */
interface Notes {
  seenDenials: Record<string, boolean>;
}

export type PreferenceState = Notes;

const KEY = 'echo';
const MAX_NOTES = 500;
const DEFAULTS: PreferenceState = { seenDenials: {} };

/** What this browser remembers. Its tabs share it. */
export class Preferences extends Observable<PreferenceState> {
  constructor() {
    super(load());
    window.addEventListener('storage', ({ key }) => key === KEY && this.set(load()));
  }

  save(changes: Partial<PreferenceState>): void {
    this.set(changes);
    try {
      localStorage.setItem(KEY, JSON.stringify(this.get()));
    } catch {
      // Where storage is blocked, preferences last until the page is closed.
    }
  }

  /** Keeps the newest notes. `undefined` forgets one. */
  remember<Kind extends keyof Notes>(kind: Kind, id: string, value: Notes[Kind][string] | undefined): void {
    const others = Object.entries(this.get()[kind]).filter(([other]) => other !== id);
    const entries = value === undefined ? others : [...others, [id, value]];
    this.save({ [kind]: Object.fromEntries(entries.slice(-MAX_NOTES)) });
  }
}

function load(): PreferenceState {
  try {
    const stored = tryParseJson(localStorage.getItem(KEY) ?? '');
    return { ...DEFAULTS, ...(isObject(stored) ? stored : {}) };
  } catch {
    return DEFAULTS;
  }
}
