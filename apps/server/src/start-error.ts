/** A reason not to start that the user can mend. Its message is the whole report: no stack is shown. */
export class StartError extends Error {}
