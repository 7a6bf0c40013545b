import { css, html } from 'lit';
import { isBetter } from '../../../core/ranking.js';
import type { GameTypes } from '../../../core/rules.js';
import type { GameContext } from '../../../element/context.js';
import { figureName, figureText } from '../../../element/figure-text.js';
import { icon } from '../../../element/frame/icon.js';
import { copyText } from '../../../platform/clipboard.js';
import type { BoardAnswer } from '../../../platform/server/generated-wire.js';
import type { KnownRun } from '../../../platform/server/known-runs.js';
import { renderStanding } from '../standing-lines.js';
import { strings } from './strings.js';

const COPY_ICON = 'M9 9h11v11H9zM5 15H4V4h11v1';
const COPIED_ICON = 'm5 12.5 4.5 4.5L19 7.5';
const GIFT_ICON = 'M4 8h16v4H4zM6 12v8h12v-8M12 8v12M12 8C8 8 6 3 9 3s3 5 3 5 0-5 3-5 1 5-3 5';

export const rewardStyles = css`
  .standing:has(.prize) {
    gap: 4px 6px;
    align-items: center;
  }
  .prize {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 3px 10px 3px 8px;
    border-radius: 13px;
    background: #ffd76a;
    color: #4a3000;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .standing .prize svg {
    fill: none;
    stroke: currentColor;
  }
  .reward {
    display: flex;
    align-items: center;
    padding-inline-start: 10px;
    border: 1.5px dashed var(--accent);
    border-radius: var(--small-radius);
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .reward div {
    flex: 1;
    padding: 2px 0;
  }
  [part='reward'] {
    display: inline-block;
    color: var(--accent);
    font-size: 16px;
    -webkit-user-select: all;
    user-select: all;
  }
  .dialog .reward button {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 32px;
    min-height: 0;
    padding: 0;
    background: none;
    color: var(--accent);
  }
`;

export const renderPrize = (words: string): unknown =>
  html`<span class="prize">${icon(GIFT_ICON)}${words}</span>`;

/** What can still be won, as short lines. */
export function rewardOffers<T extends GameTypes>(
  context: GameContext<T>,
  board: BoardAnswer,
): string[] {
  const text = context.text.with(strings);
  const { rankBy } = context;
  const { rewardTiers = [], rewards = [], rewardWaitsUntil, player } = board;
  const hasAny = rewards.length > 0 || rewardWaitsUntil;
  const isEarned = (score: number): boolean =>
    !!hasAny && !isBetter(rankBy, score, player?.best ?? 0);
  return rewardTiers
    .filter(
      ({ score, noneLeft, givenElsewhere }) => !noneLeft && !givenElsewhere && !isEarned(score),
    )
    .map(({ score, label }) => {
      if (rankBy !== 'score')
        return `${figureName(text, rankBy)} ≤ ${figureText(text, rankBy, score)}: ${label || text('aReward')}`;
      return label ? text('rewardTier', { score, reward: label }) : text('rewardOffer', { score });
    });
}

/** Why a player lacks a code, at the start or after a result. */
export function missingRewards<T extends GameTypes>(
  context: GameContext<T>,
  board: BoardAnswer,
  result?: KnownRun,
): string[] {
  const text = context.text.with(strings);
  const { rewardTiers = [], rewards = [], rewardWaitsUntil } = board;
  const naming = (key: 'rewardHad' | 'rewardRunOut', tiers: typeof rewardTiers): string[] => {
    const names = new Set(tiers.map(({ label }) => label || text('aReward')));
    return names.size > 0 ? [text(key, { reward: [...names].join(', ') })] : [];
  };
  const had = naming(
    'rewardHad',
    rewardTiers.filter((tier) => tier.givenElsewhere),
  );
  if (rewardWaitsUntil || !(result ?? board).noRewardLeft) return had;
  if (board.noRewardLeft && rewards.length + had.length === 0) return [text('noRewardLeft')];
  const reached = rewardTiers.filter(
    ({ score, givenElsewhere }) =>
      result && !givenElsewhere && !isBetter(context.rankBy, score, result.figure ?? 0),
  );
  const runOut = reached.filter(
    ({ label, noneLeft }) => noneLeft && !(label && rewards.some((held) => held.label === label)),
  );
  return [...had, ...naming('rewardRunOut', runOut)];
}

/** The codes that a player has been given, each with a way to copy it. */
export class Rewards<T extends GameTypes> {
  #copied: string | undefined;

  render(context: GameContext<T>, board: BoardAnswer | undefined, missing: string[] = []): unknown {
    const text = context.text.with(strings);
    const { rewards = [], rewardWaitsUntil } = board ?? {};
    const copy = async (code: string): Promise<void> => {
      if (!(await copyText(code))) return;
      this.#copied = code;
      context.announce(text('codeCopied'));
      context.update();
    };
    const given = rewards.map(({ label, code }) => {
      const name = text(code === this.#copied ? 'codeCopied' : 'copyCode');
      return html`<div class="reward">
        <div>
          <bdi>${label || text('yourReward')}</bdi> <b part="reward" translate="no">${code}</b>
        </div>
        <button
          type="button"
          part="button copy"
          title=${name}
          aria-label=${name}
          @click=${() => copy(code)}
        >
          ${icon(code === this.#copied ? COPIED_ICON : COPY_ICON)}
        </button>
      </div>`;
    });
    return [given, renderStanding([rewardWaitsUntil && text('rewardLater'), ...missing])];
  }
}
