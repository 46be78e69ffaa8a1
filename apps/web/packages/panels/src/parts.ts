// The pieces that need no dashboard around them. The agent's console is made of these.
export { AnswerForm } from './needs-you/answer-forms.tsx';
export { pressButtonForKey } from './needs-you/card-keys.ts';
export { Risks } from './needs-you/risks.tsx';
export { useSteadiness } from './needs-you/use-steadiness.ts';
export { Dialog } from './shell/dialog.tsx';
export { CodeBlock } from './text/code-block.tsx';
export { Disclosure } from './text/disclosure.tsx';
export { formatElapsed, formatMoment, relativeTo } from './text/format.ts';
