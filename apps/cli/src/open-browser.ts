/** Without a browser to open, the printed address will do. */
export async function openBrowser(url: string): Promise<void> {
  if (process.stdout.isTTY) await import('open').then((module) => module.default(url)).catch(() => {});
}
