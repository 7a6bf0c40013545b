import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import { isTouchDevice } from '../../platform/media.js';
import type { GameContext } from '../context.js';
import type { Parts } from '../parts.js';
import { renderDialog } from '../dialogs/dialog.js';
import { elementSettings } from '../planner.js';
import type { Screen } from '../screen.js';
import { renderNotice } from './notice.js';
import { renderToolbar } from './toolbar.js';

/** Until the first move, the line says how to play with the device in hand. */
function captionOf<T extends GameTypes>(context: GameContext<T>, { session }: Screen<T>): unknown {
  const { viewing, game, surface, view, text } = context;
  if (viewing) return viewing.caption();
  const { moves, origin } = session.run!.game.progress;
  if (moves.length > 0 || origin || game.outcome) return view.caption?.(game.state);
  if (isTouchDevice()) return text('howToTouch');
  const hasKeys =
    context.read(elementSettings).keys === 'page' || surface.matches(':focus-visible');
  return text(hasKeys ? 'howToKeys' : 'howToMouse');
}

/** The toolbar, the board with its caption and any dialog, and whatever features set beside them. */
export function renderCard<T extends GameTypes>(
  context: GameContext<T>,
  screen: Screen<T>,
  { features, services, spec }: Parts<T>,
): TemplateResult {
  const { viewing, view, surface, text } = context;
  const { state } = context.game;
  const { theme, noToolbar } = context.read(elementSettings);
  const { lang, dir } = services.translator.written;
  const dialog = screen.nextDialog(context);
  const notice =
    features.latest((feature) => feature.notice?.(context)) ??
    (screen.session.autosave?.isFailing ? text('notSaved') : undefined);
  const ratio = view.ratio?.(state) ?? spec.shape ?? 1;
  return html`<div
    class="root ${theme}"
    .style=${`--ratio:${ratio};--wide-ratio:${spec.wideShape ?? ratio}`}
  >
    <div class="box" lang=${lang} dir=${dir}>
      <div class="card ${noToolbar && !viewing ? 'bare' : ''}" part="card">
        ${viewing?.toolbar() ?? (noToolbar ? nothing : renderToolbar(context, features.all))}
        <div class="play">
          <div class="stage">${surface}</div>
          <div class="caption" part="caption">${captionOf(context, screen)}</div>
          ${dialog ? renderDialog(dialog) : nothing}${renderNotice(services, notice)}
          <div class="unseen">${view.outline(state)}</div>
          <div class="unseen" role="status"></div>
        </div>
      </div>
    </div>
    ${features.all.map((feature) => feature.aside?.(context))}
  </div>`;
}
