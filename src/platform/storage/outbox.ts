import { pageWide } from '../page-wide.js';
import type { RecordKey, Records } from './records.js';

/** The sending under way for each thing that waits, so that it does not go twice. */
const underWay = pageWide('outbox', () => new Map<string, Promise<unknown>>());

/** Says that an item has arrived. What is left of it, if anything, waits in its place. */
export type Settle<Item> = (rest?: Item) => Promise<void>;

export interface Sending<Item> {
  prefix: RecordKey;
  isOurs?(key: RecordKey): boolean;
  /** Called if storage answers too late for this sending. */
  onLate?(): void;
  /** An item that is not settled goes on waiting. */
  deliver(item: Item, settle: Settle<Item>, key: RecordKey): Promise<void>;
}

/** Sends all that waits under a prefix, each by itself, and gives what was waiting. It outlasts the page. */
export async function sendWaiting<Item>(
  records: Records<Item>,
  { prefix, isOurs, onLate, deliver }: Sending<Item>,
): Promise<Item[]> {
  const contentOf = (item: Item | undefined): string =>
    JSON.stringify({ ...item, version: undefined, checksum: undefined });

  async function send(key: RecordKey): Promise<void> {
    const item = await records.get(key);
    if (!item) return;
    await deliver(
      item,
      async (rest) => {
        // A newer one may have taken its place meanwhile, and that has yet to go.
        if (contentOf(await records.get(key)) !== contentOf(item)) return;
        await (rest ? records.put(key, rest) : records.remove(key));
      },
      key,
    );
  }

  async function sendInTurn([key, item]: [RecordKey, Item]): Promise<Item> {
    const name = JSON.stringify(key);
    const turn = Promise.allSettled([underWay.get(name)]).then(() => send(key));
    underWay.set(name, turn);
    await turn;
    if (underWay.get(name) === turn) underWay.delete(name);
    return item;
  }

  return Promise.all((await records.read(prefix, isOurs, onLate)).map(sendInTurn));
}
