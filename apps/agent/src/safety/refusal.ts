/** What no mode and no person can allow. Its message is for the model. */
export class Refusal extends Error {}
