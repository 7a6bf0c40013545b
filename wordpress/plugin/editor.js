// The block in the editor: a preview that the site draws, and the main settings of each game.
/* global wp */
(() => {
  const { createElement: h, useCallback, useEffect, useState } = wp.element;
  const {
    ColorPalette,
    BaseControl,
    Notice,
    PanelBody,
    SelectControl,
    TextControl,
    ToggleControl,
  } = wp.components;
  const { InspectorControls, useBlockProps } = wp.blockEditor;
  const { __ } = wp.i18n;
  const { games, library, hasServer } = window.arcadeElements;

  const BLOCK = 'arcade-elements/game';
  const MENU = 'menu';
  const DAILY = { seed: 'daily', attempts: '1', share: '', 'game-stats': '' };
  const COLOURS = ['#0b6e83', '#1d5fd0', '#7a3ff2', '#b93c1a', '#23855c', '#33302b'].map(
    (color) => ({ name: color, color }),
  );

  const gameOf = (id) => games.find((game) => game.id === id) ?? games[0];
  /** A daily of Reversi would otherwise start from the same board every day. */
  const openingOf = (id) => (id === 'reversi' ? { opening: 'varied' } : {});
  const without = (settings, isDropped) =>
    Object.fromEntries(Object.entries(settings).filter(([name]) => !isDropped(name)));

  /** A switch is on when it has the value `on`. Any other setting is left out when it is blank. */
  function Field({ field, settings, change }) {
    const { name, label, help, kind, choices, fallback, on = '' } = field;
    const set = (value) => change({ [name]: value || undefined });
    const value = settings[name] ?? '';
    if (kind === 'switch') {
      const onChange = (isOn) => change({ [name]: isOn ? on : undefined });
      return h(ToggleControl, { label, help, checked: settings[name] === on, onChange });
    }
    if (kind === 'colour') {
      const palette = h(ColorPalette, {
        colors: COLOURS,
        value: value || undefined,
        onChange: set,
      });
      return h(BaseControl, { help }, h(BaseControl.VisualLabel, null, label), palette);
    }
    if (kind === 'choice') {
      const options = [{ value: '', label: __('Default') }, ...choices];
      return h(SelectControl, { label, help, value, options, onChange: set });
    }
    return h(TextControl, { label, help, value, placeholder: fallback, onChange: set });
  }

  function DailySwitch({ game, settings, change }) {
    const daily = { ...DAILY, ...openingOf(game.id) };
    const cleared = Object.fromEntries(Object.keys(daily).map((name) => [name, undefined]));
    return h(ToggleControl, {
      label: __('Daily', 'arcade-elements'),
      help: __('The same game for everyone each day, with a streak to keep.', 'arcade-elements'),
      checked: settings.seed === 'daily',
      onChange: (isOn) => change(isOn ? daily : cleared),
    });
  }

  function boardField({ id }) {
    const help =
      id === MENU
        ? __('Each game with its board, as in “2048:numbers sudoku:grid”.', 'arcade-elements')
        : __('A board’s name, from the desk. It sets the rules and the tries.', 'arcade-elements');
    return { name: 'leaderboard', label: __('Leaderboard', 'arcade-elements'), help };
  }

  function Settings({ attributes: { game: id, settings }, setAttributes }) {
    const game = gameOf(id);
    const isOnBoard = !!settings.leaderboard;
    function change(changes) {
      const all = { ...settings, ...changes };
      setAttributes({ settings: without(all, (name) => all[name] === undefined) });
    }
    /** One game's rules and board mean nothing to another. */
    function pick(next) {
      const offered = gameOf(next).fields.filter(({ isRule }) => !isRule);
      const isKept = (name) => name === 'seed' || offered.some((field) => field.name === name);
      const kept = without(settings, (name) => !isKept(name));
      setAttributes({ game: next, settings: { ...kept, ...(kept.seed && openingOf(next)) } });
    }
    const draw = (field) => h(Field, { key: field.name, field, settings, change });
    const fieldsOf = (group) =>
      game.fields
        .filter((field) => field.group === group)
        .filter(({ isRule, needs }) => !(isRule && isOnBoard) && (!needs || needs in settings))
        .map(draw);
    const panel = (title, group) => h(PanelBody, { title, initialOpen: false }, fieldsOf(group));
    return h(
      InspectorControls,
      null,
      h(
        PanelBody,
        null,
        h(SelectControl, {
          label: __('Game', 'arcade-elements'),
          value: game.id,
          options: games.map(({ id, title }) => ({ value: id, label: title })),
          onChange: pick,
        }),
        (hasServer || isOnBoard) && draw(boardField(game)),
        !isOnBoard && h(DailySwitch, { game, settings, change }),
        fieldsOf('game'),
      ),
      !isOnBoard && panel(__('Clock and tries', 'arcade-elements'), 'clock'),
      panel(__('Scores and sharing', 'arcade-elements'), 'scores'),
      panel(__('Look and loading', 'arcade-elements'), 'look'),
    );
  }

  /** The editor may draw its blocks in a frame, which then needs the library for itself. */
  function loadLibrary(preview) {
    const page = preview.ownerDocument;
    if ([...page.scripts].some(({ src }) => src === library)) return;
    page.head.append(Object.assign(page.createElement('script'), { type: 'module', src: library }));
  }

  function Edit(props) {
    const { game, settings } = props.attributes;
    const [problem, setProblem] = useState();
    useEffect(() => setProblem(), [game, settings]);
    // The preview takes no input, so a click selects the block and no try is spent on a board.
    const ref = useCallback((preview) => {
      if (!preview) return;
      preview.inert = true;
      // Only the game knows what is wrong with a value or a board.
      preview.addEventListener('game-error', ({ detail }) => setProblem(detail.message));
      loadLibrary(preview);
    }, []);
    const attributes = { game, settings, isPreview: true };
    return h(
      'div',
      useBlockProps(),
      h(Settings, props),
      problem && h(Notice, { status: 'warning', isDismissible: false }, problem),
      h('div', { ref }, h(wp.serverSideRender, { block: BLOCK, attributes, httpMethod: 'POST' })),
    );
  }

  wp.blocks.registerBlockType(BLOCK, {
    edit: Edit,
    keywords: ['arcade', 'puzzle', 'daily', ...games.map(({ title }) => title)],
  });
})();
