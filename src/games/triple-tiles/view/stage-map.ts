import { css, svg } from 'lit';
import type { Offer } from '../../../element/guide/guide.js';
import { LEVELS } from '../levels.js';
import type { Types } from '../rules.js';
import { campaigns } from './campaign.js';
import { keyOfName, type StageArt } from './stages/art.js';
import { loadStage } from './stages/index.js';

const values = LEVELS.map((_, index) => index + 1);

/** Empty until the settings are opened: a card in a menu makes do with a stage's number. */
let stages: StageArt[] = [];

export async function loadStages(): Promise<void> {
  stages = await Promise.all(values.map((level) => loadStage(level)));
}

/** The stages as a path. In a campaign, only those that the player has reached are open. */
export const stageMap: Offer<Types, number> = {
  values,
  isOffered: ({ layout }, { plan }) => !layout && !plan.standsAlone,
  name(level, text) {
    const name = stages[level - 1]?.name;
    if (!name) return text('stageOf', { level, levels: LEVELS.length });
    return text.with({ [keyOfName(name)]: name })(keyOfName(name));
  },
  picture(level) {
    const layers = stages[level - 1]?.faces[level === 1 ? 1 : 0].layers;
    return (
      layers &&
      svg`<circle cx="20" cy="20" r="19" fill="#fffaf0" stroke="#b99a66" /><g transform="translate(7 7) scale(1.08)">
        ${layers.map(([colour, path, width = 0]) => svg`<path d=${path} fill=${width ? 'none' : colour} stroke=${colour} stroke-width=${width} />`)}</g>
        <circle cx="7" cy="7" r="7" fill="#44506b" /><text x="7" y="10.5" font-size="10" fill="#fff">${level}</text>`
    );
  },
  progress(saves, context, text) {
    const { options, game } = context;
    // A stage with a save was reached too, in a release that kept no furthest stage.
    const reached = Math.max(
      campaigns.get(context)?.furthest ?? LEVELS.length,
      options.level + Number(game.outcome === 'won'),
      ...saves.map((save, index) => (save ? index + 1 : 0)),
    );
    return values.map((level) => {
      const score = level === options.level ? context.best : (saves[level - 1]?.best ?? 0);
      if (level > reached) return { isLocked: true, note: text('stageLocked') };
      return { note: score > 0 ? text('stageBest', { score }) : undefined };
    });
  },
  take(level, context) {
    const campaign = campaigns.get(context);
    if (!campaign) return false;
    campaign.goTo(level, false);
    context.playOn();
    return true;
  },
};

export const stageMapStyles = css`
  [data-option='level'] .values {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 8px 0;
  }
  [data-option='level'] .values button {
    justify-content: start;
    padding: 6px 1px;
    font-size: 11px;
    font-weight: 500;
    hyphens: auto;
    overflow-wrap: anywhere;
  }
  [data-option='level'] .values [aria-pressed='false'] {
    background: none;
  }
  /* The path from one stage to the next. */
  [data-option='level'] .values button:not(:nth-child(4n))::before {
    content: '';
    position: absolute;
    top: 27px;
    inset-inline-start: calc(50% + 25px);
    width: calc(100% - 48px);
    border-top: 3px dotted var(--quiet);
  }
  [data-option='level'] .values .art {
    width: 44px;
    height: 44px;
  }
  [data-option='level'] .values :disabled {
    opacity: 0.55;
    filter: grayscale(1);
  }
`;
