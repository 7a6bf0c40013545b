import { text } from '../../../core/option.js';
import { lookSettings } from '../../../features/faces/index.js';

export const poolLookSettings = {
  ...lookSettings,
  /** The address of a picture to show in place of the submarine. */
  dropper: text,
  /** The address of a picture to show in place of the water. */
  backdrop: text,
};
