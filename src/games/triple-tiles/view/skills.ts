import type { Allowance } from '../../../core/option.js';
import type { Text } from '../../../element/text.js';
import type { Tool } from '../../../element/frame/tool.js';
import type { TripleTilesOptions } from '../options.js';
import { canPushOut, canShuffle } from '../rules.js';
import type { TripleTilesState } from '../state.js';
import type { TilesKey } from './strings.js';

const SHUFFLE_ICON = 'M4 7h3l9 10h4m-3-3 3 3-3 3M4 17h3l2-2m5-6 2-2h4m-3-3 3 3-3 3';
const PUSH_OUT_ICON = 'M12 12V3M8.5 6.5 12 3l3.5 3.5M2.5 16h4v4h-4zM10 16h4v4h-4zM17.5 16h4v4h-4z';

/** The buttons beside the shelf. A skill that the host has turned off has none. */
export function skillTools(
  text: Text<TilesKey>,
  { state, options }: { state: TripleTilesState; options: TripleTilesOptions },
  use: ((skill: 'shuffle' | 'push-out') => void) | undefined,
): Tool[] {
  const tool = (
    part: 'shuffle' | 'push-out',
    key: 'shuffle' | 'pushOut',
    icon: string,
    left: Allowance,
    isUsable: boolean,
  ): Tool => ({
    part,
    label: left === 'unlimited' ? text(key) : text(`${key}Left`, { count: left }),
    icon,
    count: Number(left),
    disabled: !use || !isUsable,
    action: () => use?.(part),
  });
  return [
    ...(options.shuffles
      ? [tool('shuffle', 'shuffle', SHUFFLE_ICON, state.shufflesLeft, canShuffle(state))]
      : []),
    ...(options.pushOuts
      ? [tool('push-out', 'pushOut', PUSH_OUT_ICON, state.pushOutsLeft, canPushOut(state))]
      : []),
  ];
}
