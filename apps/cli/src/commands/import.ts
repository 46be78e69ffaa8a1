import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { makeVisible, plural } from '@echo/envelope';
import { AGENTS, agentNamed, findAgent } from '../agents.ts';
import { configuration, ingestEndpointFor, ownerEndpointFor, type RemoteOptions } from '../configuration.ts';
import { findTranscripts } from '../import/find-transcripts.ts';
import { type ImportReport, importHistory } from '../import/import-history.ts';
import { ProgressBar } from '../import/progress-bar.ts';
import { prepareRepair, repairNote } from '../import/repair/repair-history.ts';
import { Skipped } from '../import/skipped.ts';
import { describeSkipped, firstRows, leftOutNote } from '../import/summary.ts';
import { print, printJson, printToStderr } from '../output.ts';
import { importFile } from './import-file.ts';

interface ImportOptions extends RemoteOptions {
  from?: string;
}

export async function importSessions(name: string, options: ImportOptions): Promise<void> {
  if (!agentNamed(name) && options.from === undefined) {
    if (name === '-' || existsSync(name)) return importFile(name, options);
    const names = AGENTS.flatMap((agent) => (agent.history ? agent.name : []));
    const known = new Intl.ListFormat('en-GB').format(names);
    throw new Error(`There is no file ${name}, and echo has no adapter for "${name}". It imports ${known}.`);
  }
  const { history, label } = findAgent(name);
  if (!history) throw new Error(`echo cannot import ${label}'s past sessions.`);
  const from = options.from === undefined ? undefined : resolve(options.from);
  if (from && !existsSync(from)) throw new Error(`There is nothing at ${from}.`);
  const places = from ? [from] : history.folders(configuration().environment);
  const { transcripts, notTaken } = findTranscripts(places, history);
  const skipped = new Skipped(notTaken);

  const paths = transcripts.map(({ path }) => path);
  const repair = await prepareRepair(history, paths, ownerEndpointFor(options));
  const bar = new ProgressBar();
  let soFar: ImportReport | undefined;
  const draw = (fraction: number, report: ImportReport): void => {
    soFar = report;
    bar.draw(
      fraction,
      `${report.files} of ${plural(transcripts.length, 'file')}, ${plural(report.added, 'new event')}`,
    );
  };
  const report = await importHistory(repair.history, transcripts, ingestEndpointFor(options), draw, skipped)
    .finally(() => bar.clear())
    .catch((error) => {
      if (soFar?.sessions)
        printToStderr('The import stopped early. What it stored is kept. Run it again for the rest.');
      throw error;
    });
  const repairs = await repair
    .run((fraction) => bar.draw(fraction, 'comparing with earlier imports'))
    .finally(() => bar.clear());

  const hasFailed = report.sessions + report.left_out === 0 && report.troubles.length > 0;
  if (hasFailed) process.exitCode = 1;
  if (options.json) return printJson({ ...report, ...repairs, ...skipped.report });
  for (const trouble of firstRows(report.troubles)) printToStderr(makeVisible(trouble));
  if (!hasFailed) print(headline(report, label, places));
  const note = repairNote(repairs, report.added);
  if (note && report.sessions + repairs.repaired > 0) print(note);
  for (const line of describeSkipped(skipped.report)) (hasFailed ? printToStderr : print)(makeVisible(line));
}

function headline({ sessions, added, duplicates, left_out }: ImportReport, label: string, places: string[]): string {
  if (sessions + left_out === 0) return `Found no sessions of ${label} in ${places[0]}. --from names another place.`;
  const known = duplicates > 0 ? `, and ${duplicates.toLocaleString('en')} that echo already had` : '';
  return `Imported ${plural(sessions, 'session')} of ${label}: ${plural(added, 'new event')}${known}.${leftOutNote(left_out)}`;
}
