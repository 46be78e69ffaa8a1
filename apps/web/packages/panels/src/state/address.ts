import { Observable } from './observable.ts';

const PARAMETERS = ['session', 'agent'] as const;

/** What the URL says, so that any view can be reloaded, shared or gone back to. */
export type AddressState = Partial<Record<(typeof PARAMETERS)[number], string>>;

export class Address extends Observable<AddressState> {
  constructor() {
    super(read());
    window.addEventListener('popstate', () => this.set(read()));
  }

  go(changes: AddressState): void {
    this.set(changes);
    history.replaceState(null, '', location.pathname + this.search);
  }

  get search(): string {
    const query = new URLSearchParams(Object.entries(this.get()).filter(([, value]) => value));
    return query.size > 0 ? `?${query}` : '';
  }

  select(session: string | undefined, agent?: string): void {
    this.go({ session, agent });
  }
}

function read(): AddressState {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(PARAMETERS.map((name) => [name, query.get(name) ?? undefined]));
}
