<?php

// Names the logged-in reader to the leaderboard server. No page holds a token, so any page can be cached.

namespace ArcadeElements;

const TOKEN_SECONDS = 3600;

function signs_readers_in(): bool
{
    return boards_address() && get_option('arcade_elements_secret');
}

/** Tags in a template do nothing, so no anonymous game starts before sign-in.js has the token. Others keep their space. */
function once_signed_in(string $markup, array $tags): string
{
    wp_enqueue_script('arcade-elements-sign-in');
    $request = wp_make_link_relative(add_query_arg('arcade-elements', 'sign-in', home_url('/')));
    $trouble = __('This site cannot be reached just now. The game will come when it can.', 'arcade-elements');
    return element('template', ['data-arcade-sign-in' => $request], $markup)
        . element('p', ['role' => 'status', 'hidden' => ''], esc_html($trouble))
        . implode(array_map(fn ($tag) => element("$tag-waiting"), $tags));
}

function base64url(string $bytes): string
{
    return rtrim(strtr(base64_encode($bytes), '+/', '-_'), '=');
}

function token_for(\WP_User $reader): string
{
    $claims = ['sub' => (string) $reader->ID, 'exp' => time() + TOKEN_SECONDS];
    // The lists are public, and until a reader picks a display name it is their login or email address.
    $name = $reader->display_name;
    if (strcasecmp($name, $reader->user_login) !== 0 && !is_email($name)) {
        $claims['name'] = wp_specialchars_decode($name, ENT_QUOTES);
    }
    $signed = base64url('{"alg":"HS256","typ":"JWT"}') . '.' . base64url(wp_json_encode($claims));
    return "$signed." . base64url(hash_hmac('sha256', $signed, get_option('arcade_elements_secret'), true));
}

/**
 * It takes only a POST, which no cache keeps. It changes nothing and no other origin can read its answer,
 * so it needs no nonce, which would run out in a cached page or an open tab.
 */
function answer_sign_in(): void
{
    if (($_GET['arcade-elements'] ?? '') !== 'sign-in') {
        return;
    }
    nocache_headers();
    header('Cache-Control: no-store, private');
    if ($_SERVER['REQUEST_METHOD'] !== 'POST' || ($_SERVER['HTTP_SEC_FETCH_SITE'] ?? 'same-origin') !== 'same-origin') {
        wp_send_json(['message' => 'Only a page of this site can ask, and by POST.'], 403);
    }
    wp_send_json([
        'token' => is_user_logged_in() && signs_readers_in() ? token_for(wp_get_current_user()) : null,
        'seconds' => TOKEN_SECONDS,
        'boards' => boards_address(),
        // WordPress has these words in the site's language.
        'login' => ['address' => wp_login_url(), 'words' => __('Log in')],
    ], 200);
}
