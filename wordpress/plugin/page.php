<?php

// The block, the shortcode, and the files that only a page with a game loads.

namespace ArcadeElements;

const BLOCK = 'arcade-elements/game';
const SHORTCODE = 'arcade';

/** By handle, the scripts that are modules. */
const MODULES = ['arcade-elements' => 'arcade/arcade.js', 'arcade-elements-sign-in' => 'sign-in.js'];

function register_game(): void
{
    $version = catalogue()['version'];
    foreach (MODULES as $handle => $file) {
        wp_register_script($handle, plugins_url($file, __FILE__), [], $version, true);
    }
    wp_register_style('arcade-elements', plugins_url('game.css', __FILE__), [], $version);
    $needs = ['wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n', 'wp-server-side-render'];
    wp_register_script('arcade-elements-editor', plugins_url('editor.js', __FILE__), $needs, $version);
    register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
    add_shortcode(SHORTCODE, __NAMESPACE__ . '\render_shortcode');
}

/** The attributes ask the common optimisers to leave a module as it is. */
function as_module(string $tag, string $handle, string $src): string
{
    $attributes = ['type' => 'module', 'src' => $src, 'id' => "$handle-js"];
    $untouched = ['data-cfasync' => 'false', 'data-no-optimize' => '1', 'data-noptimize' => '1'];
    return isset(MODULES[$handle]) ? wp_get_script_tag($attributes + $untouched) : $tag;
}

/** A classic theme prints its head before its content, and the style must be there to keep the game's space. */
function keep_space(): void
{
    $content = is_singular() ? get_post_field('post_content', get_queried_object_id(), 'raw') : '';
    if (has_block(BLOCK, $content) || has_shortcode($content, SHORTCODE)) {
        wp_enqueue_style('arcade-elements');
    }
}

function inform_editor(): void
{
    $facts = [
        'games' => catalogue()['games'],
        'library' => add_query_arg('ver', catalogue()['version'], plugins_url(MODULES['arcade-elements'], __FILE__)),
        'hasServer' => (bool) boards_address(),
    ];
    wp_add_inline_script('arcade-elements-editor', 'window.arcadeElements = ' . wp_json_encode($facts), 'before');
}
