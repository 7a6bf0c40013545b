<?php

/**
 * Plugin Name: Arcade Elements
 * Description: Games for your posts and pages, as a block and a shortcode.
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: arcade-elements
 * Update URI: false
 */

namespace ArcadeElements;

defined('ABSPATH') || exit;

require __DIR__ . '/catalogue.php';
require __DIR__ . '/game.php';
require __DIR__ . '/page.php';
require __DIR__ . '/readers.php';
require __DIR__ . '/settings.php';

add_action('init', __NAMESPACE__ . '\register_game');
add_action('wp_enqueue_scripts', __NAMESPACE__ . '\keep_space');
add_action('enqueue_block_editor_assets', __NAMESPACE__ . '\inform_editor');
add_filter('script_loader_tag', __NAMESPACE__ . '\as_module', 10, 3);
add_action('wp_loaded', __NAMESPACE__ . '\answer_sign_in');
add_action('admin_init', __NAMESPACE__ . '\register_settings');
add_action('admin_menu', __NAMESPACE__ . '\add_settings_page');
add_filter('plugin_action_links_' . plugin_basename(__FILE__), __NAMESPACE__ . '\link_to_settings');
