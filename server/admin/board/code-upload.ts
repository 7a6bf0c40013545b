import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import type { SheetChoice } from '../../src/desk/code-sheet.js';
import type { SheetPreview } from '../../src/routes/admin-codes.js';
import { ask, query } from '../api.js';
import { choiceField, linesField } from '../parts/fields.js';
import { callout, say } from '../parts/notices.js';
import { loaded } from '../parts/part.js';
import { pause } from '../parts/pause.js';
import { count, some } from '../words.js';
import { BoardPart } from './board-part.js';

const MOST_BYTES = 5_000_000;

const letterOf = (column: number): string => String.fromCharCode(64 + column);

/** Unlike `File.text`, this also reads what Excel saves as “Unicode text”. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(Error('That file cannot be read.'));
    reader.readAsText(file);
  });
}

/** Takes one reward's codes, and shows what was read before any is added. */
class CodeUpload extends BoardPart {
  static override properties = {
    tier: {},
    typed: { state: true },
    file: { state: true },
    choice: { state: true },
  };

  declare tier: number;
  typed = '';
  declare file: { name: string; text: string } | undefined;
  choice: SheetChoice = {};

  readonly #preview = new Task(this, {
    args: () => [this.file?.text ?? this.typed, query({ ...this.choice })] as const,
    async task([body, choice], { signal }) {
      if (!body.trim()) return null;
      await pause(signal);
      if (new Blob([body]).size > MOST_BYTES)
        throw Error('That is over the limit of 5 MB. Add it in parts.');
      return {
        body,
        choice,
        ...(await ask<SheetPreview>('POST', `codes/preview${choice}`, { body })),
      };
    },
  });

  #take(typed: string, file?: CodeUpload['file']): void {
    Object.assign(this, { typed, file, choice: {} });
  }

  async #open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files!;
    input.value = '';
    if (!file) return;
    if (/\.(xlsx?|ods|numbers)$/i.test(file.name))
      throw Error('Save the sheet as CSV first, or copy its column of codes and paste that.');
    if (file.size > 2 * MOST_BYTES) throw Error('That is over the limit of 5 MB. Add it in parts.');
    this.#take('', { name: file.name, text: await textOf(file) });
  }

  async #add(): Promise<void> {
    // What is added is what the preview was made from, also if the field has just changed.
    const read = await this.#preview.taskComplete;
    if (!read) return;
    const path = `${this.path}/codes${read.choice}&tier=${this.tier}`;
    const { added } = await ask<{ added: number }>('POST', path, { body: read.body });
    say(`${some(added, 'code')} added.`);
    this.#take('');
    this.dispatchEvent(new Event('added'));
    this.boardChanged();
  }

  #sheet({ rows, column, firstRow }: SheetPreview): TemplateResult {
    const width = Math.max(...rows.map(({ cells }) => cells.length));
    const columns = Array.from({ length: width }, (_, index) => index + 1);
    const choose = (name: keyof SheetChoice) => (value: string) =>
      (this.choice = { ...this.choice, [name]: Number(value) || undefined });
    const isCode = (row: number, place: number): boolean => place === column && row >= firstRow;
    const columnField = choiceField(
      {
        name: `column-${this.tier}`,
        label: 'The codes are in',
        value: String(column ?? ''),
        set: choose('column'),
      },
      [
        ...(column ? [] : [['', 'Choose a column'] as [string, string]]),
        ...columns.map((one): [string, string] => [String(one), `Column ${letterOf(one)}`]),
      ],
    );
    const rowField = choiceField(
      {
        name: `row-${this.tier}`,
        label: 'They begin in',
        value: String(firstRow),
        set: choose('firstRow'),
      },
      [...new Set([...rows.map(({ number }) => number), firstRow])].map((one) => [
        String(one),
        `Row ${one}`,
      ]),
    );
    return html`<div
        class="scrolls"
        tabindex="0"
        role="region"
        aria-label="The top of the sheet for reward ${this.tier + 1}"
      >
        <table class="sheet">
          <thead>
            <tr>
              <th>Row</th>
              ${columns.map((one) => html`<th>${letterOf(one)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows.map(
              ({ number, cells }) =>
                html`<tr>
                  <th scope="row">${number}</th>
                  ${columns.map((one) => html`<td>${isCode(number, one) ? html`<mark>${cells[one - 1]}</mark>` : cells[one - 1]}</td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      <div class="fields">${width > 1 ? columnField : nothing}${column ? rowField : nothing}</div>`;
  }

  #reading(read: SheetPreview): TemplateResult {
    const { added, repeated, first, last, problem, rows } = read;
    const ends =
      added + repeated > 1
        ? html`, from <code>${first[0]}</code> to <code>${last}</code>`
        : html`: <code>${last}</code>`;
    const known = ` ${count(repeated)} of them ${repeated === 1 ? 'is' : 'are'} repeated or known already, and will be left out.`;
    const add = html`<p role="status">
        <b>${some(added + repeated, 'code')} read</b>${ends}.${repeated > 0 ? known : ''}
      </p>
      <wa-button
        variant="brand"
        ?disabled=${added === 0}
        ?loading=${this.isDoing('add')}
        @click=${() => this.act('add', () => this.#add())}
        >Add ${some(added, 'code')}</wa-button
      >`;
    return html`${rows.length > 0 ? this.#sheet(read) : nothing}${problem ? callout('problem', problem) : add}`;
  }

  protected override render(): TemplateResult {
    const field = {
      name: `codes-${this.tier}`,
      label: 'Paste your codes',
      hint: 'One on each line, or straight from a spreadsheet. Each goes to one player.',
      value: this.typed,
      set: (text: string) => this.#take(text),
    };
    const open = ({ target }: Event): Promise<void> =>
      this.act('open', () => this.#open(target as HTMLInputElement));
    return html`${linesField(field)}
      <div class="buttons">
        <input type="file" hidden accept=".csv,.tsv,.txt,text/*" @change=${open} />
        <wa-button
          size="s"
          appearance="outlined"
          @click=${() => this.querySelector<HTMLElement>('[type=file]')!.click()}
          >Or choose a CSV file</wa-button
        >
        <span class="quiet">${this.file?.name}</span>
      </div>
      ${loaded(this.#preview, (read) => (read ? this.#reading(read) : nothing))}`;
  }
}

customElements.define('desk-code-upload', CodeUpload);
