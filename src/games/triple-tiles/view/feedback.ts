import type { Choice, Dialog } from '../../../shell/feedback/dialog.js';
import { Feedback, type Sound } from '../../../shell/feedback/feedback.js';
import type { DialogKind } from '../../../shell/game-element.js';
import type { Change } from '../../../shell/session/session.js';
import type { TripleTiles } from '../element.js';
import { LEVELS } from '../levels.js';
import { canRescue, type Types } from '../rules.js';
import type { TripleTilesState } from '../state.js';
import { describeTray } from './describe.js';

export default class TilesFeedback extends Feedback<Types, TripleTiles> {
  override soundOf({ score, run }: TripleTilesState, { before, move }: Change<Types>): Sound {
    return [move === 'shuffle' ? 'shake' : score > before!.score ? 'match' : 'move', run];
  }

  protected describeMove(state: TripleTilesState, { before, move }: Change<Types>): string {
    const { text, look } = this.host;
    if (typeof move === 'string') return text(move === 'shuffle' ? 'shuffled' : 'pushedOut');
    const { tiles, shelf, tray } = before!;
    const { kind } = [...tiles, ...shelf].find(({ id }) => id === move!.pick)!;
    const what = text(state.tray.length < tray.length ? 'matched' : 'picked', {
      name: look.nameOf(kind),
    });
    return `${what} ${describeTray(text, look, state)}`;
  }

  protected override adaptDialog(kind: DialogKind, usual: Dialog): Dialog {
    const { host } = this;
    const { text, campaign } = host;
    const { state, options, outcome } = host.shownGame!;
    const [again, ...undo] = usual.choices;
    if (kind === 'confirm' && campaign && options.level > 1) {
      const action = (): void => {
        campaign.goTo(1, false);
        host.newGame();
      };
      const restart: Choice = { label: text('firstStage'), part: 'first-stage', action };
      return { ...usual, choices: [...usual.choices, restart] };
    }
    if (kind !== 'over' || outcome === 'ended') return usual;
    if (outcome === 'won') {
      if (!campaign) return usual;
      const stage = { level: options.level, levels: LEVELS.length };
      const result = { ...usual, text: text('stageOf', stage) };
      return stage.level < stage.levels
        ? { ...result, title: text('cleared'), choices: [{ ...again, label: text('nextStage') }] }
        : result;
    }
    const rescue: Choice = {
      label: text('pushOut'),
      part: 'push-out',
      action: () => host.playAs('player', 'push-out'),
    };
    return {
      ...usual,
      title: text('trayFull'),
      figure: undefined,
      choices: [...(canRescue(state) ? [rescue] : []), ...undo, again],
    };
  }

  protected format({ tiles, tray, shelf }: TripleTilesState): string {
    const kinds = (some: TripleTilesState['tray']): string =>
      some.map(({ kind }) => kind).join(' ');
    const lines = tiles.map(
      ({ id, kind, x, y, layer, free }) =>
        `#${id} kind ${kind} at ${x}, ${y}, ${layer}${free ? ' free' : ''}`,
    );
    return [`tray ${kinds(tray)}`, `shelf ${kinds(shelf)}`, ...lines].join('\n');
  }
}
