import type { Installation } from '../installation.ts';
import { keysOf, withoutSecrets } from '../safety/secrets.ts';
import { testConnection } from '../settings/connection.ts';
import { EXIT_CODES } from './exit-codes.ts';
import { plain } from './output.ts';
import { type Flags, settingsFor } from './start.ts';

export async function checkHealth(flags: Flags, installation: Installation): Promise<number> {
  const settings = await settingsFor(flags, installation);
  const print = (line: string): void =>
    void process.stdout.write(`${plain(withoutSecrets(line, keysOf(installation)))}\n`);
  const { provider, baseUrl, model } = settings;
  print(`Provider:  ${provider} at ${baseUrl}, ${installation.apiKey ? 'with' : 'without'} ECHO_API_KEY`);
  const { models, failure } = await testConnection(settings, installation.apiKey);
  const { length } = settings.models ?? models;
  print(`Catalogue: ${length > 0 ? `${length} to choose from` : 'not available, which does no harm'}`);
  const result = failure ? `does not answer. ${failure}` : 'answers, and accepts tools';
  print(`Model:     ${model} ${result}`);
  return failure ? EXIT_CODES.provider_failed : EXIT_CODES.done;
}
