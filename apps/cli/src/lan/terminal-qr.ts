import { renderUnicodeCompact } from 'uqr';

/** From the fixed part of the palette: a theme may redefine the first sixteen colours. */
const BLACK_ON_WHITE = '\u001b[38;5;16;48;5;231m';
const RESET = '\u001b[0m';
/** In modules, as the QR standard asks. */
const QUIET_ZONE = 4;

/** Without colour it is drawn for a dark terminal, and a light one shows its negative. */
export function terminalQr(text: string, hasColour: boolean): string {
  const blocks = renderUnicodeCompact(text, { border: QUIET_ZONE, invert: hasColour });
  return hasColour ? blocks.replace(/^.+$/gm, (line) => BLACK_ON_WHITE + line + RESET) : blocks;
}
