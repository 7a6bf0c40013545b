const LOOK_MS = 250;

/**
 * npm and npx run a command through a shell, which dies of a SIGTERM without passing it on. A
 * script with a lone `&` means the server to outlive that shell.
 */
function isRunByNpm(): boolean {
  const script = process.env.npm_lifecycle_script ?? '';
  return script.includes('arcade-server') && !/(?<![&>])&(?![&>])/.test(script);
}

/** Resolves when the process is told to stop. */
export function stopSignal(): Promise<unknown> {
  return new Promise<unknown>((stop) => {
    // The listeners stay, as npm passes on a Ctrl-C that has come already.
    process.on('SIGTERM', stop).on('SIGINT', stop);
    const shell = process.ppid;
    if (isRunByNpm()) setInterval(() => process.ppid !== shell && stop(null), LOOK_MS).unref();
  });
}
