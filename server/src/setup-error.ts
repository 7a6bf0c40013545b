/** A fault that stops the server from starting, which its owner can mend without a stack trace. */
export class SetupError extends Error {}
