import { ReadableStream as NodeStream } from 'node:stream/web';
import { z } from '@hono/zod-openapi';
import { BYTE_ORDER_MARK, csvLines, type Cell } from '../csv.js';
import type { Call } from '../http/app-type.js';

export function csv(description: string): {
  description: string;
  content: { 'text/csv': { schema: z.ZodString } };
} {
  return {
    description: `${description} Text that a spreadsheet would take for a formula, another number or a date gets an apostrophe before it.`,
    content: { 'text/csv': { schema: z.string() } },
  };
}

/** Sends rows as they are read. The first is the heading. */
export function csvAnswer(
  call: Call,
  name: string,
  parts: AsyncIterable<Cell[][]> | Cell[][][],
): Response {
  async function* bytes(): AsyncGenerator<Buffer> {
    yield Buffer.from(BYTE_ORDER_MARK);
    for await (const rows of parts) yield Buffer.from(csvLines(rows));
  }
  return call.body(NodeStream.from(bytes()) as ReadableStream, 200, {
    // So that a failure halfway breaks the download, and leaves no file that looks whole.
    'transfer-encoding': 'chunked',
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': `attachment; filename="${name}.csv"`,
  });
}
