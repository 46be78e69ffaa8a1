import { Endpoint } from '@echo/client';
import { messageOf } from '@echo/envelope';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useDashboard } from '../state/dashboard.ts';

/** Trades the token for an HttpOnly cookie. The page itself keeps nothing. */
export function TokenPrompt(): ReactNode {
  const { live } = useDashboard();
  const [failure, setFailure] = useState<string>();

  async function signIn(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const token = String(new FormData(event.currentTarget).get('token')).trim();
    try {
      if (!/^[!-~]+$/.test(token)) throw new Error('A token has no spaces or accents. Check what was pasted.');
      await new Endpoint(location.origin, token).call('POST', '/internal/login');
      live.connect(!document.hidden);
    } catch (error) {
      setFailure(messageOf(error));
    }
  }
  return (
    <main className="gate">
      <form className="card" onSubmit={signIn}>
        <h1>echo</h1>
        <label htmlFor="token">
          This server needs its token, the value of <code>ECHO_TOKEN</code>.
        </label>
        <div className="actions">
          <input id="token" name="token" type="password" autoComplete="current-password" required />
          <button type="submit">Unlock</button>
        </div>
        <p className="note">
          Or get a link where echo runs: <code>echoctl pair</code> for a phone, <code>echoctl pair --local</code> for a
          browser on that machine.
        </p>
        {failure && (
          <p className="note warning" role="alert">
            {failure}
          </p>
        )}
      </form>
    </main>
  );
}
