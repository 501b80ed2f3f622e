<?php
/**
 * Registers the scripts, styles and translations. Whatever shows a board enqueues what it needs.
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

add_action( 'init', __NAMESPACE__ . '\register_assets', 9 );

/** Its address changes with its contents, so that no cache keeps an earlier version. */
function asset_url( string $name ): string {
	$changed = filemtime( dirname( PLUGIN_FILE ) . "/build/$name" );
	return add_query_arg( 'ver', $changed, plugins_url( "build/$name", PLUGIN_FILE ) );
}

function register_assets(): void {
	$scripts = array(
		'sinapsis' => array(),
		'theme'    => array( 'sinapsis-sinapsis' ),
		'weekly'   => array( 'sinapsis-sinapsis' ),
		'editor'   => array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element' ),
		'queue'    => array( 'wp-api-fetch' ),
	);
	foreach ( $scripts as $name => $needs ) {
		wp_register_script( "sinapsis-$name", asset_url( "$name.js" ), $needs, null, true );
	}
	foreach ( array( 'weekly', 'editor', 'queue' ) as $name ) {
		wp_register_style( "sinapsis-$name", asset_url( "$name.css" ), array(), null );
	}
	// One file serves every region of a language.
	$language = substr( determine_locale(), 0, 2 );
	load_textdomain( 'sinapsis', dirname( PLUGIN_FILE ) . "/languages/sinapsis-$language.mo" );
}

/** Gives a script a global of that name. */
function hand_to_script( string $handle, string $name, array $value ): void {
	wp_add_inline_script( $handle, "var $name = " . wp_json_encode( $value, JSON_HEX_TAG ) . ';', 'before' );
}
