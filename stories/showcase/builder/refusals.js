// Finds bad values by trying them on the library, out of sight, so its rules are written only once.
import { create } from '../dom.js';
import { frameOnThisPage, listenToFrame } from './frame.js';
import { applyAttributes } from './preview.js';
import { capitalised } from './words.js';

/** An element's message. The value in it is in quotes, or cut short. */
const OF_ELEMENT =
  /^<(?<tag>[\w-]+)> (?<name>[\w-]+)=(?:.{60}…|"(?:\\.|[^"\\])*"): (?<cause>.*) The default is used\.$/s;
const OF_FRAME = /^The parameter "(?<name>[^"]+)" is ignored: (?<cause>.*)$/s;

const OF_PART = /^In the parameter "(?<name>[^"]+)", (?<cause>.*)$/s;

const backstage = document.body.appendChild(create('div', { hidden: true }));

async function tryElement({ tag, attributes }) {
  const messages = [];
  const element = document.createElement(tag);
  applyAttributes(element, {}, { ...attributes, id: '', for: '', 'no-save': true });
  element.addEventListener('game-error', (event) => {
    event.stopPropagation();
    messages.push(event.detail.message);
  });
  backstage.append(element);
  await customElements.whenDefined(tag);
  await element.ready;
  await element.updateComplete;
  element.remove();
  return messages;
}

/** The page for iframes has rules of its own, such as where pictures may come from. */
async function tryFrame(embed) {
  const messages = [];
  const frame = create('iframe', { src: frameOnThisPage(embed).attributes.src });
  const listening = new AbortController();
  await new Promise((resolve) => {
    const hear = ({ type, detail }) => {
      if (type === 'game-error') messages.push(detail.message);
      if (type === 'embed-height') resolve();
    };
    listenToFrame(frame, hear, listening.signal);
    // A server may turn a very long address down, and then no message comes.
    frame.onload = () => frame.contentDocument?.querySelector('main') || resolve();
    backstage.append(frame);
  });
  listening.abort();
  frame.remove();
  return messages;
}

let latest = {};

/** An element takes any colour, so only a change of attributes is tried again. */
function tryElements({ elements }) {
  const key = JSON.stringify(elements);
  if (key !== latest.key) latest = { key, messages: Promise.all(elements.map(tryElement)) };
  return latest.messages;
}

/**
 * The library's reasons, as pairs of a setting's name and a sentence: `refusals` for values that it
 * refuses, and `remarks` for those that it takes in part.
 */
export async function refusalsOf(embed, { settings, format }) {
  const messages = await Promise.all([
    tryElements(embed),
    format === 'iframe' ? tryFrame(embed) : [],
  ]);
  const reasonsIn = (...forms) =>
    messages.flat(2).flatMap((message) => {
      const found = forms.map((form) => form.exec(message)).find(Boolean)?.groups;
      if (!found) return [];
      const { tag = embed.tag, name, cause } = found;
      // Of two settings for one attribute, the later has given it its value.
      const setting = settings.findLast(
        ({ widget = embed.tag, attribute, key }) => widget === tag && (attribute ?? key) === name,
      );
      // A widget also complains of the theme that it shares with its game.
      return setting ? [[setting.name, cause.replace(/^[a-z]+ /, capitalised)]] : [];
    });
  return { refusals: reasonsIn(OF_ELEMENT, OF_FRAME), remarks: reasonsIn(OF_PART) };
}
