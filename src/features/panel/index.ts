import { text as anyText, type Option } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { ElementContext, Feature, FeatureSpec } from '../../element/context.js';
import type { GameSpec } from '../../element/spec.js';
import type { Choices } from './choices.js';
import { planOnDemand } from '../on-demand.js';
import { untilPlayGoesOn } from '../until-play-goes-on.js';
import type { Panel } from './panel.js';

const HELP_ICON = 'M8.5 8.5a3.5 3.5 0 1 1 5 3.2q-1.5.8-1.5 2.800M12 19v.1';
const SETTINGS_ICON = 'M4 7h8m4 0h4M4 17h4m4 0h8M16 4v6M8 14v6';

export const panelSettings = {
  /** The rule options, and `skin`, that the player may change: `none`, `all`, or attribute names such as `size level`. */
  choose: { ...anyText, default: 'none', blank: 'all', parse: String } as Option<string>,
};

export interface PanelMethods {
  /** Opens How to play, as the toolbar's button does. */
  showHelp(): Promise<void>;
  /** Opens the settings that `choose` allows, or How to play if there are none. */
  showSettings(): Promise<void>;
}

function create<T extends GameTypes>(
  element: ElementContext<T>,
  spec: GameSpec<T>,
): Feature<T> & PanelMethods {
  let choices: Choices<T> | undefined;
  let panel: Panel<T> | undefined;

  async function show(page: 'help' | 'settings'): Promise<void> {
    const context = await element.whenLoaded();
    const open = async (signal: AbortSignal): Promise<void> => {
      const { Panel } = await import('./panel.js');
      await (panel ??= new Panel(context, spec)).open(page, choices, signal);
    };
    // The caller hears of the first failure, while the tries go on.
    await new Promise((resolve, onFailure) => {
      const fetch = (signal: AbortSignal): Promise<void> =>
        element.fetch(() => open(signal), { signal, onFailure });
      void untilPlayGoesOn(element, fetch).then(resolve);
    });
  }

  return {
    showHelp: () => show('help'),
    showSettings: () => show('settings'),
    plan: planOnDemand(
      element,
      () => element.read(panelSettings).choose !== 'none',
      async () => (choices = new (await import('./choices.js')).Choices(element, spec)),
    ),
    tools(usual, { text }) {
      const hasSettings = choices?.names.length;
      return [
        ...usual,
        {
          part: hasSettings ? 'settings' : 'help',
          label: text(hasSettings ? 'settings' : 'howToPlay'),
          icon: hasSettings ? SETTINGS_ICON : HELP_ICON,
          // A failure is told on the board.
          action: () => show('settings').catch(() => {}),
        },
      ];
    },
  };
}

/**
 * How to play and the player's own settings, behind one button.
 *
 * @needs [choose] - ./choices.js
 *
 * @fires game-options - The player changed an option: `options`, and `skin` once they have picked one.
 *
 * @csspart help - A button that opens How to play.
 * @csspart settings - A button that opens the settings.
 * @csspart statistics - A button that opens a daily's statistics.
 * @csspart option - One value of an option, in the settings.
 * @csspart waiting - The settings' button that leads back to a game left under other choices.
 * @csspart done - The button that closes the settings or How to play.
 * @csspart next-level - The button that leads on to the next level after a win.
 */
export function playerPanel<T extends GameTypes>(
  spec: GameSpec<T>,
): FeatureSpec<T, typeof panelSettings, PanelMethods> {
  return {
    settings: panelSettings,
    methods: ['showHelp', 'showSettings'],
    create: (element) => create(element, spec),
  };
}
