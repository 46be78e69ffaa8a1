// The console's page imports this, so it uses nothing of Node's.

/** Where each provider answers, unless the user says otherwise. */
export const USUAL_URLS: Record<string, string> & { openai: string; ollama: string } = {
  openai: 'https://api.openai.com/v1',
  ollama: 'http://localhost:11434',
};
