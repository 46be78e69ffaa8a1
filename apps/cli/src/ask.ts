import { createInterface } from 'node:readline';

export function canAsk(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** Enter takes the `usual` answer. The end of the input is a no, and Ctrl-C does what it always does. */
export async function confirm(question: string, usual: boolean): Promise<boolean> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    prompt.once('close', () => resolve('no'));
    prompt.once('SIGINT', () => {
      prompt.removeAllListeners('close').close();
      process.stderr.write('\n');
      process.kill(process.pid, 'SIGINT');
    });
    prompt.question(`${question} ${usual ? '[Y/n]' : '[y/N]'} `, resolve);
  });
  prompt.close();
  return answer.trim() === '' ? usual : /^y(?:es)?$/i.test(answer.trim());
}
