import type { Face, StageArt } from './art.js';
import infancy from './infancy.js';

/** In the order of the levels. A new player needs the first at once, and the rest are fetched when shown. */
const STAGES = [
  async () => ({ default: infancy }),
  () => import('./childhood.js'),
  () => import('./school.js'),
  () => import('./university.js'),
  () => import('./first-job.js'),
  () => import('./family.js'),
  () => import('./midlife.js'),
  () => import('./retirement.js'),
] as const;

/** A level's art, with faces borrowed from the stages that follow if it has fewer than `kinds`. */
export async function loadStage(level: number, kinds = 0): Promise<StageArt> {
  const { default: stage } = await STAGES[level - 1]();
  const faces: Face[] = [...stage.faces];
  for (const load of [...STAGES.slice(level), ...STAGES.slice(0, level - 1)]) {
    if (faces.length < kinds) faces.push(...(await load()).default.faces);
  }
  return { ...stage, faces };
}
