import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Runs a program until the test ends, and resolves once it listens on its port. */
export async function runOnPort(port, program, args, options) {
  const child = spawn(program, args, { stdio: 'ignore', ...options });
  const exited = once(child, 'exit');
  onTestFinished(() => (child.kill('SIGKILL'), exited));
  await expect.poll(() => isListening(port), { timeout: 60_000 }).toBe(true);
  return { stop: (signal) => (child.kill(signal), exited) };
}
