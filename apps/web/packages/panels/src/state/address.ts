import { Observable } from './observable.ts';

const PARAMETERS = [
  'view',
  'session',
  'agent',
  'follow',
  'at',
  'span',
  'end',
  'q',
  'project',
  'kind',
  'type',
  'only',
  'event',
  'range',
  'measure',
  'model',
  'request',
  'from',
  'tab',
  'scope',
  'reply',
] as const;

/** The state that is kept in the URL, so that reloading, sharing a link and Back all work. */
export type AddressState = Partial<Record<(typeof PARAMETERS)[number], string>>;

export const VIEWS = {
  room: 'Workroom',
  board: 'Board',
  session: 'Session',
  timeline: 'Timeline',
  events: 'Events',
  insights: 'Insights',
  rules: 'Rules',
} as const;
export type ViewName = keyof typeof VIEWS;

/** Browsers limit how often a page may rewrite its URL, and a replay changes it many times a second. */
const WRITE_MS = 400;

export class Address extends Observable<AddressState> {
  /** Counts the calls of `select`, including those that select the same agent again. */
  readonly selections: Observable<{ count: number }> = new Observable({ count: 0 });
  #writing: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super(read());
    window.addEventListener('popstate', () => this.set(read()));
  }

  /** Updates the URL. Only a change of view, or `isNewEntry`, adds an entry to the browser history. */
  go(changes: AddressState, { isNewEntry = false } = {}): void {
    const [before, after] = [viewOf(this.get()), viewOf({ ...this.get(), ...changes })];
    const isNewView = before !== after;
    const from = after === 'session' && before !== 'room' ? before : undefined;
    const pushes = isNewView || (isNewEntry && toSearch({ ...this.get(), ...changes }) !== toSearch(this.get()));
    if (pushes) {
      // Writes to the URL are throttled, so save the latest state in the current history entry first.
      this.#write();
      history.pushState(null, '', location.href);
    }
    this.set(isNewView ? { from, tab: undefined, scope: undefined, reply: undefined, ...changes } : changes);
    if (!pushes && this.#writing !== undefined) return;
    this.#write();
    clearTimeout(this.#writing);
    this.#writing = setTimeout(() => {
      this.#writing = undefined;
      this.#write();
    }, WRITE_MS);
  }

  show(view: ViewName): void {
    this.go({ view: view === 'room' && !this.get().session ? undefined : view });
  }

  /** Opens an agent's session in the middle. With no session, it clears the selection and closes an open one. */
  select(session: string | undefined, agent?: string): void {
    this.selections.set({ count: this.selections.get().count + 1 });
    const selection = { session, agent, tab: undefined, scope: undefined, reply: undefined };
    const state = this.get();
    if (session !== undefined) this.go({ ...selection, view: undefined, event: undefined });
    else {
      const view = viewOf(state) === 'session' ? state.from : state.view;
      this.go({ ...selection, view: view === 'room' ? undefined : view, follow: undefined });
    }
  }

  /** Opens a session at its Changes tab. */
  review(session: string, scope?: 'session'): void {
    this.select(session);
    this.go({ tab: 'changes', scope });
  }

  /** Opens a finished turn at its changes, or at the conversation if it made none. */
  openTurn(session: string, hasChanges: boolean): void {
    if (hasChanges) this.review(session);
    else this.select(session);
  }

  #write(): void {
    const search = toSearch(this.get());
    if (search !== location.search) history.replaceState(null, '', location.pathname + search);
  }
}

export function toSearch(state: AddressState): string {
  const query = String(new URLSearchParams(Object.entries(state).filter(([, value]) => value)));
  return query && `?${query}`;
}

/** A URL that names a session and no view opens that session. */
export function viewOf({ view = '', session }: AddressState): ViewName {
  if (Object.hasOwn(VIEWS, view)) return view as ViewName;
  return session ? 'session' : 'room';
}

function read(): AddressState {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(PARAMETERS.map((name) => [name, query.get(name) || undefined]));
}
