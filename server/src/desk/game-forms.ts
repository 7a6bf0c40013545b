// What a form for a board needs to know of each game. It all follows from the options' declarations.
import type { Option } from '../../../src/core/option.js';
import type { RankBy } from '../../../src/core/rules.js';
import { whyNotRankable } from '../config/board.js';
import { hasSeats } from '../config/match.js';
import { tagOf, type Tag } from '../config/tags.js';
import type { Games } from '../games.js';
import { gameName } from '../site/wording.js';

export interface OptionForm {
  name: string;
  attribute: string | null;
  kind: Option<unknown>['kind'];
  default?: unknown;
  allowed: string;
  choices?: unknown[] | undefined;
  least?: number | undefined;
  most?: number | undefined;
  description: string;
  setsPosition: boolean;
}

export interface GameForm {
  id: string;
  name: string;
  tag: string | null;
  /** The numbers of seats that a board of it can have. */
  seats: number[];
  /** What it is ranked by unless the board says otherwise. */
  rankBy: RankBy;
  options: OptionForm[];
  /** The names of the tag's other attributes. */
  looks: string[];
}

async function canRank(games: Games, id: string, options: object = {}): Promise<boolean> {
  try {
    return !(await whyNotRankable(games, games.createGame(id, options)));
  } catch {
    // It is not allowed with the other options' defaults, which the form may change.
    return true;
  }
}

async function optionForm(
  games: Games,
  id: string,
  tag: Tag | undefined,
  [name, option]: [string, Option<unknown, unknown>],
): Promise<OptionForm> {
  const attribute = tag?.attributes.find(({ fieldName }) => fieldName === name);
  const choices = [];
  for (const choice of option.choices ?? [])
    if (await canRank(games, id, { [name]: choice })) choices.push(choice);
  return {
    name,
    attribute: attribute?.name ?? null,
    kind: option.kind,
    default: option.default,
    allowed: option.allowed,
    choices: option.choices && choices,
    least: option.least,
    most: option.most === Infinity ? undefined : option.most,
    description: attribute?.description ?? '',
    setsPosition: option.kind === 'text' && option.default === null,
  };
}

/** Choices that cannot be ranked are left out, and so are games that no board can have. */
export async function gameForms(games: Games, ids: string[]): Promise<GameForm[]> {
  const forms: GameForm[] = [];
  for (const id of ids) {
    const seats = [
      ...((await canRank(games, id)) ? [1] : []),
      ...(hasSeats(games.createGame(id)) ? [2] : []),
    ];
    if (seats.length === 0) continue;
    const tag = tagOf(id);
    const { rules } = games.createGame(id);
    const { seed: _, ...declared } = rules.options;
    const options = await Promise.all(
      Object.entries(declared).map((entry) => optionForm(games, id, tag, entry)),
    );
    const looks = (tag?.attributes ?? []).filter(({ fieldName }) => !(fieldName in declared));
    forms.push({
      id,
      name: gameName(id),
      tag: tag?.tagName ?? null,
      seats,
      rankBy: rules.rankBy ?? 'score',
      options: options.filter(({ choices }) => !choices || choices.length > 1),
      looks: looks.map(({ name }) => name),
    });
  }
  return forms;
}
