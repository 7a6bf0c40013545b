// The stories that elements share. In each file, `parameters.stages` holds the functions that bring
// its element to a stage.

export const at = (stage, args, parameters) => ({ args, parameters: { stage, ...parameters } });

export const Fresh = {};
export const MidGame = at('underWay');
export const Paused = at('underWay', { paused: true });
export const Dark = at('underWay', { theme: 'dark' });
export const Narrow = at('underWay', {}, { width: 240 });
export const German = at('underWay', { lang: 'de' });
export const Japanese = at('underWay', { lang: 'ja' });
export const SimplifiedChinese = at('underWay', { lang: 'zh-Hans' });
export const TraditionalChinese = at('underWay', { lang: 'zh-Hant' });
export const RightToLeft = at('underWay', { lang: 'ar' });
