import type { Check } from '@echo/envelope';
import type { Agent } from '../agents.ts';
import type { InstalledVersion } from './installed-version.ts';
import { about } from './verdicts.ts';

/** Agents release most weeks, so only a major version that echo was never tested with is a warning. */
export function checkVersion(
  { label, program, testedVersions }: Pick<Agent, 'label' | 'program' | 'testedVersions'>,
  installed: InstalledVersion | undefined,
): Check {
  const { ok, neutral, warning } = about(label);
  const link = 'agent_version';
  if (!installed) return neutral(link, `Its version is unknown: \`${program}\` is not on the PATH.`);
  if ('isSlow' in installed) return neutral(link, `Its version is unknown: ${installed.path} did not answer in time.`);
  if ('failure' in installed)
    return warning(link, `Its version cannot be read: ${installed.failure}`, {
      fix: `See whether \`${installed.path} --version\` works.`,
    });

  const { version } = installed;
  const tested = testedVersions.find((each) => Number.parseInt(each, 10) === Number.parseInt(version, 10));
  if (version === tested) return ok(link, `Version ${version}, which echo was tested with.`);
  const nearest = tested ?? testedVersions.findLast((each) => isNewer(version, each)) ?? testedVersions[0] ?? '';
  const text = `Version ${version} is ${isNewer(version, nearest) ? 'newer' : 'older'} than ${nearest}, which echo was tested with.`;
  if (tested) return neutral(link, text);
  const fix = `If something is missing, upgrade ${isNewer(version, nearest) ? 'echo' : label}.`;
  return warning(link, text, { fix });
}

/** A preview, such as 2.0.0-beta.1, is not newer than 2.0.0. */
export function isNewer(version: string, than: string): boolean {
  return version.replace(/-.*/, '').localeCompare(than, 'en', { numeric: true }) > 0;
}
