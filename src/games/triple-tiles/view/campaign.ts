import { variantOf } from '../../../core/game-options.js';
import { between } from '../../../core/option.js';
import type {
  ElementContext,
  Feature,
  FeatureSpec,
  GameContext,
} from '../../../element/context.js';
import type { Choice, Dialog } from '../../../element/dialogs/dialog.js';
import { offerDialog } from '../../../element/dialogs/usual-dialogs.js';
import { chooseOption } from '../../../features/panel/choose-option.js';
import { panelSettings } from '../../../features/panel/index.js';
import { numbered } from '../../../runtime/save-claims.js';
import { inSeries } from '../../../runtime/session.js';
import { DAILY_LEVEL, LEVELS } from '../levels.js';
import { kindCount, resolve, schema, type TripleTilesOptions } from '../options.js';
import type { Types } from '../rules.js';
import { CampaignProgress } from './campaign-progress.js';

/** These two are `null` here unless the host has set them. */
const hostChoices = { level: between(1, LEVELS.length, null), kinds: schema.kinds };

/** Each game's campaign, if it is playing one. */
export const campaigns = new WeakMap<GameContext<Types>, CampaignProgress | undefined>();

function adaptDialog(
  usual: Dialog,
  context: GameContext<Types>,
  progress: CampaignProgress,
): Dialog {
  const { text, game } = context;
  const stage = { level: game.options.level, levels: LEVELS.length };
  if (usual.kind === 'confirm' && stage.level > 1) {
    const restart: Choice = {
      label: text('firstStage'),
      part: 'first-stage',
      action() {
        progress.goTo(1, false);
        context.newGame();
      },
    };
    // The map of the stages, in the settings, leads back to any that was reached.
    const offered = chooseOption(schema).parse(context.read(panelSettings).choose);
    const hasMap = offered?.includes('level');
    return {
      ...usual,
      text: hasMap ? usual.text : `${usual.text} ${text('firstStageText', stage)}`,
      choices: [...usual.choices, restart],
    };
  }
  if (usual.kind !== 'over' || game.outcome !== 'won') return usual;
  const result = { ...usual, text: text('stageOf', stage) };
  if (stage.level === stage.levels) return result;
  return {
    ...result,
    title: text('cleared'),
    choices: [{ ...usual.choices[0], label: text('nextStage') }],
  };
}

function create({ read, rules, replan }: ElementContext<Types>): Feature<Types> {
  let progress: CampaignProgress | undefined;
  let progressName: string | undefined;
  let hostOptions: TripleTilesOptions;

  /** A number of kinds that is usual at one stage is the host's own choice at the others. */
  const optionsAt = (level: number): TripleTilesOptions =>
    resolve({ ...hostOptions, level, kinds: read(hostChoices).kinds && kindCount(hostOptions) });

  return {
    plan(plan) {
      const { options, saveKey, standsAlone } = plan;
      const variant = variantOf(rules, { ...options, level: 1 });
      const keyOf = (twin?: number): string[] | undefined =>
        saveKey
          ? [rules.id, numbered(saveKey, twin), variant, options.seed, 'campaign']
          : undefined;
      const key = keyOf(plan.twin);
      const isSet = read(hostChoices).level || options.layout || plan.hasFixedRules;
      const name = isSet || standsAlone ? undefined : String(key);
      if (name !== progressName)
        progress = name ? new CampaignProgress(key, keyOf(1), replan) : undefined;
      progressName = name;
      hostOptions = options;
      if (!progress) return isSet ? plan : { ...plan, options: optionsAt(DAILY_LEVEL) };
      const { level } = progress;
      return level ? { ...inSeries(plan, 'stages'), options: optionsAt(level) } : undefined;
    },
    before: ({ kind }) => kind === 'new-game' && progress?.advance(),
    async beforeImport(readAs, text) {
      if (!progress) return;
      const level = (await import('../save-reader.js')).levelOfSave(text);
      const { run } = await readAs(optionsAt(level));
      progress?.goTo(level, run!.state.won);
    },
    updated: (context) => campaigns.set(context, progress),
    changed({ before, resumed }, { game }) {
      const isCleared = game.outcome === 'won';
      // Also for a resumed win, in case its page closed before the campaign had been told.
      if (before || (isCleared && resumed)) progress?.noteMove(isCleared);
    },
    cover(context) {
      const level = progress?.offeredLevel;
      if (!level) return undefined;
      return offerDialog(
        context,
        context.text('stageOf', { level, levels: LEVELS.length }),
        (accept) => {
          if (!accept) context.answerOffer(false);
          progress!.answerOffer(accept);
        },
      );
    },
    dialog: (usual, context) => (progress ? adaptDialog(usual, context, progress) : usual),
  };
}

/**
 * Leads through the stages, unless the host has set a level or a layout. A daily is one stage.
 *
 * @csspart first-stage - The button that starts the campaign again.
 */
export const campaign: FeatureSpec<Types> = { create };
