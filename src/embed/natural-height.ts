type Drawn = HTMLElement & { updateComplete: Promise<unknown> };

async function whenDrawn(element: Element): Promise<void> {
  await customElements.whenDefined(element.localName);
  await (element as Drawn).updateComplete;
}

/** A game shrinks to fit its window. Here that is the frame, whose height is the very question. */
function unshrunkHeight(space: HTMLElement): number {
  space.style.maxHeight = 'var(--tallest)';
  const { height } = space.getBoundingClientRect();
  space.style.maxHeight = '';
  return height;
}

/** Tells the height that the page needs at its present width: at first, and whenever that changes. */
export async function followNaturalHeight(
  problems: HTMLElement,
  main: HTMLElement,
  onHeight: (height: number) => void,
): Promise<void> {
  const game = main.querySelector<HTMLElement>('#embed');
  const widgets = [...main.querySelectorAll('aside > *')];
  if (game) await Promise.all([game, ...widgets].map(whenDrawn));
  const space = game?.shadowRoot!.querySelector<HTMLElement>('.space');
  const heightOf = (element: Element): number => element.getBoundingClientRect().height;
  let told: number | undefined;

  function measure(): void {
    const ofGame = space ? unshrunkHeight(space) : 0;
    main.style.setProperty('--natural-height', `${ofGame}px`);
    const ofWidgets = widgets.reduce((sum, widget) => sum + heightOf(widget), 0);
    const isSideBySide = getComputedStyle(main).flexDirection === 'row';
    const ofMain = isSideBySide ? Math.max(ofGame, ofWidgets) : ofGame + ofWidgets;
    const height = Math.ceil(heightOf(problems) + ofMain);
    if (height !== told) onHeight((told = height));
  }

  // Measuring may resize things, which an observer's own callback must not do.
  const observer = new ResizeObserver(() => setTimeout(measure));
  for (const element of [problems, main, space ?? [], widgets].flat()) observer.observe(element);
  // A frame that is out of sight gets no resize notices.
  measure();
}
