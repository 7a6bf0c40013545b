import type { GameTypes } from '../core/rules.js';
import type { GameSpec } from '../element/spec.js';
import { announcer } from '../features/announcer/index.js';
import { celebration } from '../features/celebration/index.js';
import { challenges } from '../features/challenge/index.js';
import { clock } from '../features/clock/index.js';
import { debugPanel } from '../features/debug/index.js';
import { gamepadInput } from '../features/gamepad/index.js';
import { home } from '../features/home/index.js';
import { hostInputs } from '../features/inputs/index.js';
import { playerPanel } from '../features/panel/index.js';
import { sharing } from '../features/share/index.js';
import { sound } from '../features/sound/index.js';
import { startScreen } from '../features/start-screen/index.js';
import { replays } from '../features/watch/index.js';

/** What every game has without asking. Each fetches its larger part only when that is used. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the list is its own type
export function standardFeatures<T extends GameTypes>(spec: GameSpec<T>) {
  return [
    sound<T>(),
    playerPanel(spec),
    home<T>(),
    challenges<T>(),
    clock<T>(),
    startScreen<T>(spec),
    sharing(spec),
    announcer<T>(),
    celebration<T>(),
    replays<T>(),
    gamepadInput<T>(),
    hostInputs<T>(),
    debugPanel<T>(),
  ] as const;
}
