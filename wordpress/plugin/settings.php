<?php

// Settings → Arcade Elements: the leaderboard server's address and secret.

namespace ArcadeElements;

const SETTINGS_PAGE = 'arcade-elements';

/** What each board's address begins with, or an empty text if there is no server. */
function boards_address(): string
{
    $server = get_option('arcade_elements_server');
    return $server ? "$server/v1/boards/" : '';
}

/** Says why, and gives the value that the option had. */
function refuse_setting(string $option, string $message): string
{
    add_settings_error($option, $option, $message);
    return get_option($option, '');
}

/** Takes the link to the desk or to a board too, since that is what an owner has at hand. */
function clean_server(?string $written): string
{
    $address = preg_replace('~(/(admin|play/[\w-]+|v1/boards/[\w-]+))?/*([?#].*)?\z~s', '', trim($written ?? ''), 1);
    if ($address === '') {
        return '';
    }
    $address = strpos($address, '://') ? $address : "https://$address";
    if (preg_match('~\A(https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?)((/[\w\~-][\w.\~-]*)*)\z~i', $address, $parts)) {
        return strtolower($parts[1]) . $parts[4];
    }
    $message = __('The server must be an address such as https://scores.example.', 'arcade-elements');
    return refuse_setting('arcade_elements_server', $message);
}

function clean_secret(?string $written): string
{
    $secret = trim($written ?? '');
    $message = __('The secret must have at least 16 characters, as on the server.', 'arcade-elements');
    return $secret === '' || strlen($secret) >= 16 ? $secret : refuse_setting('arcade_elements_secret', $message);
}

function add_field(string $option, string $clean, string $label, array $input, string $about): void
{
    register_setting(SETTINGS_PAGE, $option, ['sanitize_callback' => __NAMESPACE__ . "\\$clean"]);
    $show = fn () => printf(
        '<input id="%1$s" name="%1$s" value="%2$s" type="%3$s" autocomplete="%4$s" class="regular-text code"'
            . ' spellcheck="false" aria-describedby="%1$s-about"><p id="%1$s-about" class="description">%5$s</p>',
        $option,
        htmlspecialchars(get_option($option, ''), ENT_QUOTES),
        $input['type'],
        $input['autocomplete'],
        $about
    );
    add_settings_field($option, $label, $show, SETTINGS_PAGE, 'default', ['label_for' => $option]);
}

function register_settings(): void
{
    $origin = preg_replace('~(?<=\w)/.*~', '', home_url());
    add_field(
        'arcade_elements_server',
        'clean_server',
        esc_html__('Server’s address', 'arcade-elements'),
        ['type' => 'text', 'autocomplete' => 'off'],
        sprintf(
            /* translators: 1: an example, 2: this site's origin. */
            esc_html__('Such as %1$s. Its config must list %2$s under “origins”.', 'arcade-elements'),
            '<code>https://scores.example</code>',
            '<code>' . esc_html($origin) . '</code>'
        )
    );
    add_field(
        'arcade_elements_secret',
        'clean_secret',
        esc_html__('Readers’ secret', 'arcade-elements'),
        ['type' => 'password', 'autocomplete' => 'new-password'],
        sprintf(
            /* translators: %s: the name of a variable. */
            esc_html__('The server’s %s. With it, a logged-in reader has one record everywhere.', 'arcade-elements'),
            '<code>ARCADE_PLAYER_SECRET</code>'
        )
    );
}

function show_settings(): void
{
    printf(
        '<div class="wrap"><h1>Arcade Elements</h1><p>%s</p><h2>%s</h2><p>%s</p>',
        sprintf(
            /* translators: %s: a shortcode. */
            esc_html__('The games need no settings. Add the block “Game” to a post, or write %s.', 'arcade-elements'),
            '<code>[arcade game="sudoku"]</code>'
        ),
        esc_html__('Leaderboard', 'arcade-elements'),
        esc_html__('If you run a leaderboard server, authors can put a game on any of its boards.', 'arcade-elements')
    );
    echo '<form method="post" action="options.php"><table class="form-table" role="presentation">';
    do_settings_fields(SETTINGS_PAGE, 'default');
    echo '</table>';
    settings_fields(SETTINGS_PAGE);
    submit_button();
    echo '</form></div>';
}

function add_settings_page(): void
{
    $title = 'Arcade Elements';
    add_options_page($title, $title, 'manage_options', SETTINGS_PAGE, __NAMESPACE__ . '\show_settings');
}

function link_to_settings(array $links): array
{
    $address = admin_url('options-general.php?page=' . SETTINGS_PAGE);
    return ['settings' => element('a', ['href' => $address], esc_html__('Settings'))] + $links;
}
