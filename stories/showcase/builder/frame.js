// An embed as an iframe of embed.html.
import { builtFile } from './snippet.js';

/** A frame cannot grow without a script, so it gets room for the game and for each widget. */
const HEIGHTS = { game: 600, 'mode-menu': 720, 'game-stats': 740, 'score-board': 240 };

/** A parameter with `true` needs no value. */
function parameterOf([name, value]) {
  return value === true ? name : `${name}=${encodeURIComponent(value.toWellFormed())}`;
}

/** `more` are further parameters, for a frame on this page. */
export function frameOf(embed, more) {
  const { tag, title, attributes, widgets, styles, maxWidth, height, loading } = embed;
  const parameters = [
    ...Object.entries({ tag, ...attributes, ...more }),
    ...Object.entries(styles).map(([name, value]) => [name.slice(2), value.replace(/^#/, '')]),
    ...Object.entries(widgets).flatMap(([widget, own]) => [
      [widget, true],
      ...Object.entries(own).map(([name, value]) => [`${widget}.${name}`, value]),
    ]),
  ];
  const room = [tag in HEIGHTS ? tag : 'game', ...Object.keys(widgets)].reduce(
    (sum, part) => sum + HEIGHTS[part],
    0,
  );
  return {
    tag: 'iframe',
    attributes: {
      src: `${builtFile('embed.html')}?${parameters.map(parameterOf).join('&')}`,
      title,
      allow: 'clipboard-write; web-share; gamepad',
      ...loading,
    },
    styles: { width: '100%', 'max-width': maxWidth, height: height ?? `${room}px`, border: '0' },
  };
}

/** It saves nothing, and tells this page of its events. It may link to the owner's page only from there. */
export function frameOnThisPage(embed) {
  const share = embed.attributes.share && { share: true };
  return frameOf(
    { ...embed, loading: false },
    { 'no-save': true, parent: location.origin, ...share },
  );
}

/** Calls `hear` with the `type` and `detail` of each message from a frame. */
export function listenToFrame(frame, hear, signal) {
  const onMessage = ({ source, data }) => source === frame.contentWindow && hear(data);
  addEventListener('message', onMessage, { signal });
}
