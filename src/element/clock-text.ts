/** A span of time as a clock shows it, such as `1:30` or `5:04:09`. Part of a second counts as one. */
export function clockText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const hours = Math.floor(seconds / 3600);
  const fields = [...(hours ? [hours] : []), Math.floor(seconds / 60) % 60, seconds % 60];
  return fields.map((field, index) => String(field).padStart(index ? 2 : 1, '0')).join(':');
}
