const WRITES_EVERY_OPERAND = ['rm', 'rmdir', 'mv', 'touch', 'mkdir', 'tee', 'truncate', 'chmod', 'chown', 'shred'];
const WRITES_LAST_OPERAND = ['cp', 'ln', 'install', 'rsync'];
/** The option that names the folder to write into. */
const FOLDER_OPTIONS = new Map([
  ['cp', /^-t$/],
  ['tar', /^(?:-C|--directory)$/],
  ['unzip', /^-d$/],
]);

/** The files that a well-known program is told to change. What any other writes cannot be known from its words. */
export function writtenBy([program = '', ...args]: string[]): string[] {
  const operands = args.filter((arg) => !arg.startsWith('-'));
  const folderOption = FOLDER_OPTIONS.get(program);
  const folder = folderOption ? args.findIndex((arg) => folderOption.test(arg)) : -1;
  if (folder >= 0) return args.slice(folder + 1, folder + 2);
  if (WRITES_EVERY_OPERAND.includes(program)) return operands;
  if (WRITES_LAST_OPERAND.includes(program)) return operands.slice(-1);
  if (program === 'sed') return args.some((arg) => /^(?:-[a-z]{0,12}i|--in-place)/.test(arg)) ? operands.slice(1) : [];
  return args.flatMap((arg, index) => {
    const named = /^(?:of|--(?:output|out-?dir|out-?file))=(.+)/i.exec(arg)?.[1];
    const isFlag =
      /^--(?:output|out-?dir|out-?file)$/i.test(arg) ||
      (/^(?:curl|wget|sort|g?cc)$/.test(program) && /^-[a-zA-Z]{0,12}[oO]$/.test(arg));
    const path = named ?? (isFlag ? args[index + 1] : undefined);
    return path ? [path] : [];
  });
}
