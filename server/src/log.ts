import { pino, type Logger } from 'pino';
import { SetupError } from './setup-error.js';

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** Lines are dropped while this much waits for a reader that has stalled. */
const MOST_UNREAD_BYTES = 4_000_000;

const dropLine = (): void => {};

/** A line that cannot be written is lost. Pino's own stream would wait for room, and all else with it. */
export function openLog(env: NodeJS.ProcessEnv): Logger {
  const level = env.LOG_LEVEL?.trim().toLowerCase() || 'info';
  if (!LEVELS.includes(level))
    throw new SetupError(`LOG_LEVEL must be one of ${LEVELS.join(', ')}, not ${level}.`);
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) stream.off('error', dropLine).on('error', dropLine);
  function write(line: string): void {
    if (stdout.writableLength < MOST_UNREAD_BYTES) stdout.write(line);
  }
  return pino({ level, timestamp: pino.stdTimeFunctions.isoTime }, { write });
}
