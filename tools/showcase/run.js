import { execFile } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { promisify } from 'node:util';

/** Runs a Node script that gives way to the games and ends with this process. A failure has its output. */
export async function runQuietly(args, options) {
  const running = promisify(execFile)(process.execPath, args, { maxBuffer: Infinity, ...options });
  const stop = () => running.child.kill();
  process.once('exit', stop);
  running.child.once('spawn', () =>
    setPriority(running.child.pid, constants.priority.PRIORITY_LOW),
  );
  try {
    await running;
  } catch (error) {
    throw Error(`${error.message}${error.stdout ?? ''}`, { cause: error });
  } finally {
    process.off('exit', stop);
  }
}
