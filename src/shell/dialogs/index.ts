// The first move needs no dialog, so all of this is fetched once play has begun.
import type { LitElement, TemplateResult } from 'lit';
import type { Chrome, DialogKind } from '../view/chrome.js';
import { addStyles } from '../view/late-styles.js';
import { contentsOf } from './contents.js';
import { dialogStyles, renderDialog } from './dialog.js';

export { celebrate } from './celebration.js';

export function showDialog(host: LitElement, kind: DialogKind, chrome: Chrome): TemplateResult {
  addStyles(host, dialogStyles);
  return renderDialog(kind, contentsOf(kind, chrome));
}
