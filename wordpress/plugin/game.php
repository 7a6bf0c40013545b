<?php

// Turns an author's settings into markup. The block and the shortcode have the same settings.

namespace ArcadeElements;

const MENU = 'mode-menu';
const WIDGETS = ['game-stats', 'score-board'];

/** Beside the colours, the settings that are no attribute of the game's tag. */
const OWN_SETTINGS = ['game', 'leaderboard', 'width', 'lang', ...WIDGETS];

/** Brackets and line breaks are escaped too, as later filters would find shortcodes and paragraphs in them. */
function escaped(string $text): string
{
    return strtr(esc_attr($text), ['[' => '&#091;', ']' => '&#093;', "\n" => '&#010;']);
}

function element(string $tag, array $attributes = [], string $content = ''): string
{
    $written = '';
    foreach ($attributes as $name => $value) {
        $written .= sprintf(' %s="%s"', $name, escaped($value));
    }
    return "<$tag$written>$content</$tag>";
}

function is_on(?string $value): bool
{
    return $value !== null && !in_array(strtolower($value), ['false', 'no', 'off', '0'], true);
}

/** By tag, the attributes of the game and of each widget. A widget's are written as `score-board-limit`. */
function attributes_by_tag(string $tag, array $settings): array
{
    $found = [$tag => []];
    foreach (WIDGETS as $widget) {
        if (is_on($settings[$widget] ?? null)) {
            $found[$widget] = [];
        }
    }
    foreach (array_diff_key($settings, array_flip(OWN_SETTINGS), colours_in($settings)) as $name => $value) {
        $isOfWidget = preg_match('/^(' . implode('|', WIDGETS) . ')-(.+)/', $name, $parts);
        [$owner, $attribute] = $isOfWidget ? [$parts[1], $parts[2]] : [$tag, (string) $name];
        if (!may_set($owner, $attribute)) {
            $message = $name === 'server'
                ? __('In place of “server”, give the name of a board as “leaderboard”.', 'arcade-elements')
                /* translators: %s: what the author wrote. */
                : __('This game has no setting “%s”.', 'arcade-elements');
            throw new \DomainException(sprintf($message, $name));
        }
        // The tags know only true and false, and would take a yes for a mistake and stay off.
        $isYesOrNo = is_switch($owner, $attribute) && preg_match('/\A(yes|no|on|off|1|0)\z/i', $value);
        $found[$owner][$attribute] = $isYesOrNo ? json_encode(is_on($value)) : $value;
    }
    return $found;
}

/** An author gives only a name, which cannot lead off the server in the site's settings. */
function board_address(string $name): string
{
    if (!boards_address()) {
        $message = __('A leaderboard needs a server, under Settings → Arcade Elements.', 'arcade-elements');
        throw new \DomainException($message);
    }
    if (!preg_match('/\A[A-Za-z0-9_-]{1,64}\z/', $name)) {
        /* translators: %s: what the author wrote. */
        $message = __('“%s” is not the name of a board. Give just the last part of its link.', 'arcade-elements');
        throw new \DomainException(sprintf($message, $name));
    }
    return boards_address() . $name;
}

/** A menu's games, from a `leaderboard` such as `2048:numbers reversi:duel`. */
function games_on_boards(string $pairs): string
{
    $games = '';
    foreach (preg_split('/[\s,]+/', preg_replace('/\s*:\s*/', ':', $pairs), -1, PREG_SPLIT_NO_EMPTY) as $pair) {
        [$game, $board] = explode(':', $pair, 2) + [1 => null];
        if ($board === null || tag_of($game) === MENU) {
            $message = __('A menu needs a board for each game, as in “2048:numbers sudoku:grid”.', 'arcade-elements');
            throw new \DomainException($message);
        }
        $games .= element(tag_of($game), ['server' => board_address($board)]);
    }
    return $games;
}

/** By setting, the colours. */
function colours_in(array $settings): array
{
    $isColour = fn ($name) => preg_match('/\A(accent|arcade-(accent|board|background|text|tile-\d+))\z/', $name);
    return array_filter($settings, $isColour, ARRAY_FILTER_USE_KEY);
}

/** No value can end its declaration or name anything to fetch. */
function style_of(array $settings): string
{
    $style = '';
    foreach (colours_in($settings) as $name => $written) {
        $colour = preg_replace('/\A[\da-f]{3,8}\z/i', '#$0', $written);
        if (!preg_match('~\A(#[\da-f]{3,8}|[a-z]+|(rgba?|hsla?|hwb|(ok)?(lab|lch))\([\w .,/%-]+\))\z~i', $colour)) {
            /* translators: %s: the name of a setting. */
            $message = __('“%s” must be a colour, such as #7a3ff2 or teal.', 'arcade-elements');
            throw new \DomainException(sprintf($message, $name));
        }
        $style .= '--' . ($name === 'accent' ? 'arcade-accent' : $name) . ":$colour;";
    }
    if (!preg_match('/\A(?:(\d+) ?(?:px)?)?\z/i', $settings['width'] ?? '', $width)) {
        throw new \DomainException(__('“width” must be a number of pixels, such as 480.', 'arcade-elements'));
    }
    return $style . (isset($width[1]) ? "--game-width:$width[1]px;" : '');
}

/** The game and its widgets. Throws for a setting that the author has to mend. */
function game_markup(array $settings, bool $isPreview): string
{
    $tag = tag_of($settings['game'] ?? '2048');
    $widgets = attributes_by_tag($tag, $settings);
    $attributes = array_shift($widgets);
    $id = wp_unique_id('arcade-');
    // An id would name the save, and this one differs from page to page.
    $attributes += ['id' => $id, 'save-key' => 'default'];
    $zone = get_option('timezone_string');
    if ($zone && (isset($attributes['seed']) || isset($attributes['attempts']))) {
        $attributes += ['time-zone' => $zone];
    }
    if ($isPreview) {
        $attributes = ['no-save' => '', 'keys' => 'focus', 'loading' => 'eager'] + $attributes;
    }

    $board = $settings['leaderboard'] ?? '';
    if ($board !== '' && $tag !== MENU) {
        $attributes['server'] = board_address($board);
    }
    $markup = element($tag, $attributes, $tag === MENU ? games_on_boards($board) : '');
    $shared = array_intersect_key($attributes, array_flip(['theme', 'loading']));
    foreach ($widgets as $widget => $own) {
        $markup .= element($widget, ['for' => $id] + $own + $shared);
    }
    if ($board !== '' && !$isPreview && signs_readers_in()) {
        $markup = once_signed_in($markup, [$tag, ...array_keys($widgets)]);
    }
    $language = str_replace('_', '-', $settings['lang'] ?? get_locale());
    return element('div', ['class' => 'arcade-elements', 'lang' => $language, 'style' => style_of($settings)], $markup);
}

/** A mistake is shown to those who can mend it. Readers get no game, rather than one that is not ranked. */
function render_game(array $settings, bool $isPreview = false): string
{
    try {
        $markup = game_markup($settings, $isPreview);
    } catch (\DomainException $mistake) {
        $notice = element('p', ['class' => 'arcade-elements-mistake'], escaped($mistake->getMessage()));
        return current_user_can('edit_posts') ? $notice : '';
    }
    wp_enqueue_style('arcade-elements');
    wp_enqueue_script('arcade-elements');
    return $markup;
}

function render_block(array $block): string
{
    $settings = ['game' => $block['game']] + array_filter((array) $block['settings'], 'is_scalar');
    $markup = render_game(array_map('trim', $settings), $block['isPreview']);
    return $block['isPreview'] ? $markup : '<div ' . get_block_wrapper_attributes() . ">$markup</div>";
}

/** Settings in text that WordPress has split at every space, as it does not know curled quotes or `&nbsp;`. */
function settings_in(string $text): array
{
    $value = '["“”„″«](.*?)["“”″»]|[\'‘’](.*?)[\'‘’]|(\S*)';
    $spaced = preg_replace('/&nbsp;|&#160;/', ' ', $text);
    preg_match_all("/(?|([\w-]+)=(?|$value)|([^\s,]+))(?=[\s,]|\z)/su", $spaced, $found, PREG_SET_ORDER);
    $settings = [];
    foreach ($found as $setting) {
        // A word that stands alone is a switch.
        $settings += [strtolower($setting[1]) => $setting[2] ?? ''];
    }
    return $settings;
}

/** @param array|string $written An empty text if the shortcode has no settings. */
function render_shortcode($written): string
{
    $settings = [];
    $rest = '';
    foreach ($written ?: [] as $name => $value) {
        if (is_int($name)) {
            $rest .= " $value";
        } elseif (preg_match('/\A[“”„″«‘’]\S*\z/u', $value)) {
            $rest .= " $name=$value";
        } else {
            $settings[$name] = $value;
        }
    }
    return render_game(array_map('trim', $settings + settings_in($rest)));
}
