/** What every thread loads. The build puts it beside every other file. */
export const WORKER_FILE = new URL('./thread.cjs', import.meta.url).href;
