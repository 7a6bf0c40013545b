<?php

defined('WP_UNINSTALL_PLUGIN') || exit;

delete_option('arcade_elements_server');
delete_option('arcade_elements_secret');
