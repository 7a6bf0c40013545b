export function report(what, figure, target) {
  console.log(`${what}: ${figure}${target ? ` (target: ${target})` : ''}`);
}

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => quantile(values, 0.5);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const whole = (value) => Math.round(value).toLocaleString('en');
export const percent = (share, digits = 0) => `${(share * 100).toFixed(digits)}%`;

/** In milliseconds. Unlike the wall clock, it stands still while other programs have the processor. */
export function cpuClock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
