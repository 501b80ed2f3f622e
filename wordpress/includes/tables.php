<?php
/**
 * The two tables of solvers and answers. Deactivating or deleting the plug-in leaves them, so that nothing is lost.
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

const TABLES_VERSION = 1;

add_action( 'init', __NAMESPACE__ . '\install_tables' );

/** An update runs no activation hook, so the version is compared at each start. */
function install_tables(): void {
	global $wpdb;
	$wpdb->sinapsis_solvers = $wpdb->prefix . 'sinapsis_solvers';
	$wpdb->sinapsis_answers = $wpdb->prefix . 'sinapsis_answers';
	if ( (int) get_option( 'sinapsis_tables' ) >= TABLES_VERSION ) {
		return;
	}
	require_once ABSPATH . 'wp-admin/includes/upgrade.php';
	$charset = $wpdb->get_charset_collate();
	// Requests that come together take turns, and the later ones find the tables made.
	$lock = 'sinapsis_' . md5( DB_NAME . $wpdb->prefix );
	$wpdb->query( $wpdb->prepare( 'SELECT GET_LOCK(%s, 30)', $lock ) );
	dbDelta(
		"CREATE TABLE $wpdb->sinapsis_solvers (
			id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			browser char(64) NOT NULL,
			name varchar(60) NOT NULL,
			name_key char(32) NOT NULL,
			number int(10) unsigned NOT NULL,
			email varchar(100) NOT NULL DEFAULT '',
			same_as bigint(20) unsigned DEFAULT NULL,
			PRIMARY KEY  (id),
			UNIQUE KEY browser (browser,name_key),
			KEY name_key (name_key)
		) $charset;
		CREATE TABLE $wpdb->sinapsis_answers (
			id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			problem bigint(20) unsigned NOT NULL,
			solver bigint(20) unsigned NOT NULL,
			move varchar(16) NOT NULL,
			sent datetime NOT NULL,
			removed datetime DEFAULT NULL,
			PRIMARY KEY  (id),
			UNIQUE KEY problem (problem,solver),
			KEY solver (solver)
		) $charset;"
	);
	update_option( 'sinapsis_tables', TABLES_VERSION );
	$wpdb->query( $wpdb->prepare( 'SELECT RELEASE_LOCK(%s)', $lock ) );
}
