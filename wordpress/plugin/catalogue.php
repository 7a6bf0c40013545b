<?php

// What the build took from the library's manifest.

namespace ArcadeElements;

/** The `version`, each tag's `attributes` and `switches`, and the `games` with their `id`, `tag` and `title`. */
function catalogue(): array
{
    static $catalogue;
    return $catalogue ??= wp_json_file_decode(__DIR__ . '/catalogue.json', ['associative' => true]);
}

/** The tag of a game that is named by its id, its tag or its title. */
function tag_of(string $written): string
{
    $games = catalogue()['games'];
    foreach ($games as $game) {
        $names = [$game['id'], $game['tag'], sanitize_title($game['title'])];
        if (in_array(sanitize_title($written), $names, true)) {
            return $game['tag'];
        }
    }
    /* translators: 1: what the author wrote, 2: a list of games. */
    $message = __('There is no game “%1$s”. The games are %2$s.', 'arcade-elements');
    throw new \DomainException(sprintf($message, $written, implode(', ', array_column($games, 'id'))));
}

/** Authors can set only what the manifest lists, less what could send a reader's token elsewhere. */
function may_set(string $tag, string $name): bool
{
    return in_array($name, catalogue()['attributes'][$tag], true);
}

function is_switch(string $tag, string $name): bool
{
    return in_array($name, catalogue()['switches'][$tag], true);
}
