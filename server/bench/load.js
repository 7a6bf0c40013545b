// What the benchmarks with thousands of players share.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { median, quantile } from '../../test/bench/report.js';

export const spread = (times) =>
  `${median(times).toFixed(1)} ms at the median, ${quantile(times, 0.99).toFixed(1)} ms at the 99th percentile`;

/** `fetch` would take as much of the processor as the server does. Gives the answer, and notes its time. */
export function ask({ url, agent, token, times }, path, body) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const start = performance.now();
  return new Promise((resolve, reject) => {
    request(url + path, { agent, headers, method: body ? 'POST' : 'GET' }, resolve)
      .on('error', reject)
      .end(JSON.stringify(body));
  }).then(async (response) => {
    const answer = await json(response);
    assert.ok(response.statusCode < 300, answer.message);
    times?.push(performance.now() - start);
    return answer;
  });
}

/** The processor time of a process, which Linux counts in hundredths of a second. */
export function cpuMs(pid) {
  if (process.platform !== 'linux') return NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13);
  return (Number(user) + Number(system)) * 10;
}

/** The memory of a process: now with `VmRSS`, and at its peak with `VmHWM`. */
export function megabytes(pid, field) {
  if (process.platform !== 'linux') return NaN;
  return RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1000;
}
