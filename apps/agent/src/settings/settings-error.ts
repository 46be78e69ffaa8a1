/** A setting is bad or missing. Its message says what to do. */
export class SettingsError extends Error {}
