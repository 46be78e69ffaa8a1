import type { Check } from '@echo/envelope';
import { driverFault } from '@echo/server';
import { about } from './verdicts.ts';

/** Why a server cannot start on this machine. One that only runs hooks needs no driver, so it is only a warning. */
export function checkDriver(): Check[] {
  const fault = driverFault();
  return fault ? [about('Database').warning('database', 'A server cannot start here.', { fix: `${fault}.` })] : [];
}
