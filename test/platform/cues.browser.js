import { expect } from 'chai';
import { NOTES } from '../../src/platform/audio/cues.ts';
import { JINGLES } from '../../src/platform/audio/jingles.ts';
import { createOutput, OPENING_SECONDS, playNotes } from '../../src/platform/audio/synth.ts';
import { BAR_SECONDS, BARS, notesOfBar } from '../../src/platform/audio/tune.ts';

const CUES = { ...NOTES, ...JINGLES };
const notesOf = (cue, size) => JINGLES[cue] ?? NOTES[cue](size);

const RATE = 16_000;

async function renderOffline(seconds, play) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  const output = createOutput(context);
  // A compressor starts out closed, and Firefox lets it open only while something is connected.
  const silence = new ConstantSourceNode(context, { offset: 0 });
  silence.connect(output);
  silence.start();
  play(output);
  return (await context.startRendering()).getChannelData(0);
}

const renderCue = (cue, size = 3) =>
  renderOffline(2.5, (output) => playNotes(output, notesOf(cue, size), 0.2));
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const dot = (one, other) => one.reduce((sum, sample, index) => sum + sample * other[index], 0);
const likeness = (one, other) =>
  Math.abs(dot(one, other)) / Math.sqrt(dot(one, one) * dot(other, other));

describe('sounds, rendered offline', () => {
  it('are each audible, unclipped, short, and unlike every other', async () => {
    const rendered = [];
    for (const cue of Object.keys(CUES)) {
      const samples = await renderCue(cue);
      expect(peakOf(samples), cue).to.be.within(0.05, 0.9);
      expect(peakOf(samples.slice(2 * RATE)), cue).to.be.below(0.001);
      for (const [other, its] of rendered)
        expect(likeness(samples, its), `${cue} and ${other}`).to.be.below(0.75);
      rendered.push([cue, samples]);
    }
    expect(rendered).to.have.length(13);
  });

  it('are as loud at a page’s first sound as later', async () => {
    const [first, later] = await Promise.all(
      [OPENING_SECONDS, 1].map((start) =>
        renderOffline(2, (output) => playNotes(output, NOTES.move(), start)),
      ),
    );
    expect(peakOf(first) / peakOf(later)).to.be.closeTo(1, 0.15);
  });

  it('rise in pitch with the value merged', async () => {
    const crossings = [];
    for (const rank of [2, 3, 5, 8, 11]) {
      const samples = (await renderCue('merge', rank)).slice(0.3 * RATE, 0.45 * RATE);
      crossings.push(samples.filter((sample, index) => sample * samples[index + 1] < 0).length);
    }
    expect(crossings).to.eql([...new Set(crossings)].sort((one, other) => one - other));
  });

  it('do not clip when twenty merges land together', async () => {
    const samples = await renderOffline(1, (output) =>
      Array.from({ length: 20 }, () => playNotes(output, NOTES.merge(4), 0.1)),
    );
    expect(peakOf(samples)).to.be.within(0.2, 0.95);
  });

  it('have music that never falls silent or grows loud, and varies for minutes', async () => {
    const samples = await renderOffline(8 * BAR_SECONDS, (output) => {
      for (let bar = 0; bar < 8; bar++) playNotes(output, notesOfBar(bar), bar * BAR_SECONDS);
    });
    for (let second = 0; second < 27; second++)
      expect(peakOf(samples.slice(second * RATE, (second + 1) * RATE))).to.be.within(0.005, 0.5);
    expect(BARS * BAR_SECONDS).to.be.above(180);
    expect(notesOfBar(BARS))
      .to.eql(notesOfBar(0))
      .and.not.eql(notesOfBar(BARS / 2));
  });
});
