import { render } from 'lit';
import type { GameContext, GameView } from '../../../element/context.js';
import type { Choice, Dialog } from '../../../element/dialogs/dialog.js';
import { renderTool } from '../../../element/frame/tool.js';
import { followFocus } from '../../../element/input/cursor-focus.js';
import { canPushOut, canShuffle, type Types } from '../rules.js';
import { canRescue, type TripleTilesMove, type TripleTilesState } from '../state.js';
import { ArtLoader } from './art-loader.js';
import { Cursor } from './cursor.js';
import { describeMove, describeSpot, formatTiles, renderList } from './describe.js';
import { skillTools } from './skills.js';
import { TilesView } from './tiles-view.js';

/** Shorter than the usual moment, as a player works down a pile with quick taps in one place. */
const UNCOVERED_GUARD_MS = 300;

function lossOf({ text, game, play, isClosed }: GameContext<Types>, usual: Dialog): Dialog {
  const [again, ...undo] = usual.choices;
  const rescue: Choice = {
    label: text('pushOut'),
    part: 'push-out',
    action: () => play('push-out'),
  };
  const rescues = canRescue(game.state) && !isClosed ? [rescue] : [];
  return {
    ...usual,
    title: text('trayFull'),
    figure: undefined,
    badge: usual.badge && text('newRecordOf', { score: game.score }),
    choices: [...rescues, ...undo, again],
  };
}

function uncoveredSince(before: TripleTilesState, { tiles }: TripleTilesState): number[] {
  const covered = new Set(before.tiles.filter(({ free }) => !free).map(({ id }) => id));
  return tiles.filter(({ id, free }) => free && covered.has(id)).map(({ id }) => id);
}

export function view(context: GameContext<Types>): GameView<Types> {
  const { surface, text, play } = context;
  const tiles = new TilesView(surface);
  const skills = surface.appendChild(
    Object.assign(document.createElement('div'), { className: 'skills' }),
  );
  const cursor = new Cursor();
  const loader = new ArtLoader(context, () => {
    tiles.draw(context.game.state, loader.art);
    context.update();
  });
  /** `null` when a hint was sought and none was found. */
  let hinted: number | null | undefined;
  /** The tiles that the last move has put under the finger or the cursor. */
  let unseen: (number | undefined)[] = [];

  function choose(move: TripleTilesMove): boolean {
    const isUnseen = typeof move === 'object' && unseen.includes(move.pick);
    if ((isUnseen && context.isStrayPress()) || !play(move)) return false;
    context.guardPresses(UNCOVERED_GUARD_MS);
    return true;
  }

  /** A host's own shape or faces make it no stage of ours. */
  function stageTitle(): string {
    const { level, layout } = context.options;
    const name = loader.art.stageName;
    return layout || !name ? '' : text('stage', { level, name });
  }

  const noWin = (state: TripleTilesState): string =>
    text(canShuffle(state) || canPushOut(state) || context.game.canUndo ? 'noWin' : 'noWinNoSkill');

  function announceCursor(): void {
    const { spot, skill } = cursor;
    if (spot) context.announce(describeSpot(text, loader.art, spot));
    else if (skill) context.announce(text(skill === 'shuffle' ? 'shuffle' : 'pushOut'));
  }

  followFocus(context, (isShown) => (cursor.isShown = isShown), announceCursor);
  surface.addEventListener('click', ({ target, detail }) => {
    const id = (target as Element).closest<HTMLElement>('.tile')?.dataset.id;
    if (detail > 0) cursor.isShown = false;
    context.update();
    if (id) choose({ pick: Number(id) });
  });

  return {
    draw(state, { before }) {
      hinted = undefined;
      cursor.follow(state);
      unseen = before ? uncoveredSince(before, state) : [];
      if (cursor.isShown) unseen.push(cursor.spot?.id);
      loader.refresh();
      if (!loader.isLoading) tiles.draw(state, loader.art, before);
    },
    updated({ game, isInPlay }) {
      loader.refresh();
      const tools = skillTools(text, game, isInPlay ? play : undefined).map((tool) =>
        tool.part === cursor.skill ? { ...tool, part: `${tool.part} cursor` } : tool,
      );
      render(tools.map(renderTool), skills);
      tiles.setBanner(game.moveCount === 0 && !game.canRedo ? stageTitle() : '');
      tiles.mark('cursor', cursor.isShown ? cursor.spot?.id : undefined);
      tiles.mark('hinted', hinted ?? undefined);
    },
    press(control) {
      const chosen = cursor.press(context.game.state, control);
      if (chosen) return choose(chosen);
      announceCursor();
      context.update();
      return true;
    },
    showHint(move) {
      const { state } = context.game;
      hinted = typeof move === 'object' ? (move?.pick ?? null) : null;
      if (hinted === null) return noWin(state);
      return `${text('hint')}: ${describeSpot(text, loader.art, cursor.moveTo(state, hinted))}`;
    },
    outline: (state) => renderList(text, loader.art, state, (pick) => play({ pick })),
    caption(state) {
      if (hinted === null) return noWin(state);
      const left = text('tilesLeft', { count: state.tiles.length + state.shelf.length });
      return [stageTitle(), left].filter(Boolean).join(' · ');
    },
    describe: (state, { before, move }) => describeMove(text, loader.art, before!, move!, state),
    sound: ({ score, run }, { before, move }) => [
      move === 'shuffle' ? 'shake' : score > before!.score ? 'match' : 'move',
      run,
    ],
    dialog: (usual) =>
      usual.kind === 'over' && context.game.outcome === 'lost' ? lossOf(context, usual) : usual,
    format: formatTiles,
  };
}
