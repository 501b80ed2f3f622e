<?php
/**
 * Plugin Name:       Sinapsis
 * Description:       Games, puzzles and annotated games of Sinapsis and Faísca, and a weekly problem with a ladder.
 * Version:           0.1.0
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       sinapsis
 * Update URI:        false
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

/** The routes are the plug-in's own, and may change with any version. */
const ROUTES = 'sinapsis/v1';

require __DIR__ . '/includes/assets.php';
require __DIR__ . '/includes/settings.php';
require __DIR__ . '/includes/boards.php';
require __DIR__ . '/includes/problems.php';
require __DIR__ . '/includes/tables.php';
require __DIR__ . '/includes/solvers.php';
require __DIR__ . '/includes/answers.php';
require __DIR__ . '/includes/weekly.php';
require __DIR__ . '/includes/answering.php';
require __DIR__ . '/includes/queue.php';
require __DIR__ . '/includes/privacy.php';
