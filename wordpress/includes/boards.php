<?php
/**
 * The blocks and the shortcodes. Each writes a tag, and the script does the rest.
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

const BOARD_ATTRIBUTES = array( 'mode', 'rules', 'moves', 'puzzle', 'opponent', 'side', 'seed', 'hide', 'tile', 'lang', 'theme', 'sound' );

add_action( 'init', __NAMESPACE__ . '\register_boards' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\prepare_editor' );
add_filter( 'no_texturize_shortcodes', fn( array $names ): array => array_merge( $names, array( 'sinapsis' ) ) );

function register_boards(): void {
	$blocks = dirname( PLUGIN_FILE ) . '/blocks';
	register_block_type( "$blocks/board", array( 'render_callback' => __NAMESPACE__ . '\render_board_block' ) );
	register_block_type( "$blocks/weekly", array( 'render_callback' => fn(): string => render_weekly( get_block_wrapper_attributes() ) ) );
	add_shortcode( 'sinapsis', __NAMESPACE__ . '\render_board_shortcode' );
	add_shortcode( 'sinapsis_weekly', fn(): string => render_weekly( 'class="wp-block-sinapsis-weekly"' ) );
}

function prepare_editor(): void {
	$editor = array(
		'script'     => asset_url( 'sinapsis.js' ),
		'attributes' => (object) site_attributes(),
		'language'   => get_locale(),
		'weekly'     => rest_url( ROUTES . '/weekly' ),
		'queue'      => current_user_can( QUEUE_CAPABILITY ) ? admin_url( 'admin.php?page=' . QUEUE_PAGE ) : '',
	);
	hand_to_script( 'sinapsis-editor', 'sinapsisEditor', $editor );
}

/** Every ASCII sign that a filter of the content could take for markup, a shortcode or a smiley becomes an entity. */
function inert_attribute( string $value ): string {
	return preg_replace_callback( '/[^\w \x80-\xff]/', fn( array $sign ): string => '&#' . ord( $sign[0] ) . ';', $value );
}

/** A feed's reader runs no script. */
function render_link_to_post(): string {
	return sprintf( '<p><a href="%s">%s</a></p>', esc_url( get_permalink() ), esc_html__( 'See the board on the site', 'sinapsis' ) );
}

function render_board( array $attributes, string $wrapper ): string {
	if ( is_feed() ) {
		return render_link_to_post();
	}
	wp_enqueue_script( 'sinapsis-theme' );
	$own = array_filter( array_intersect_key( $attributes, array_flip( BOARD_ATTRIBUTES ) ), 'strlen' );
	$tag = '';
	foreach ( $own + site_attributes() as $name => $value ) {
		$tag .= sprintf( ' %s="%s"', $name, inert_attribute( $value ) );
	}
	return "<div $wrapper><sinapsis-game$tag></sinapsis-game></div>";
}

/** The block keeps its moves percent-encoded, since WordPress filters the text of an author with no right to raw HTML. */
function render_board_block( array $attributes ): string {
	$moves = 'daily' === $attributes['puzzle'] ? '' : rawurldecode( $attributes['moves'] );
	return render_board( array( 'moves' => $moves ) + $attributes, get_block_wrapper_attributes() );
}

/** What an author typed, without the tags and entities that an editor has added. */
function typed_text( string $html ): string {
	$lines = preg_replace( '#<br\s*/?>\n?|</p>#i', "\n", $html );
	$text  = preg_replace( '#</?[a-z][^<>]*>#i', '', $lines );
	return trim( str_replace( "\u{a0}", ' ', html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) ) );
}

/** @param array|string $given The attributes, or "" if there are none. */
function render_board_shortcode( $given, ?string $content ): string {
	$attributes = array_map( __NAMESPACE__ . '\typed_text', (array) $given );
	$moves      = typed_text( $content ?? '' );
	if ( $moves ) {
		// A link names its own mode.
		$attributes += array( 'moves' => $moves ) + ( preg_match( '/^\S*#\w+=/', $moves ) ? array() : array( 'mode' => 'analysis' ) );
	}
	return render_board( $attributes, 'class="wp-block-sinapsis-board"' );
}

/** The page holds no problem. The script asks for it at each visit, so a page cache neither leaks nor delays anything. */
function render_weekly( string $wrapper ): string {
	if ( is_feed() ) {
		return render_link_to_post();
	}
	wp_enqueue_script( 'sinapsis-weekly' );
	wp_enqueue_style( 'sinapsis-weekly' );
	$setup = array( 'route' => rest_url( ROUTES . '/weekly' ), 'attributes' => (object) site_attributes() );
	return sprintf(
		'<div %s data-sinapsis-weekly="%s"><noscript>%s</noscript></div>',
		$wrapper,
		inert_attribute( wp_json_encode( $setup ) ),
		esc_html__( 'The weekly problem needs JavaScript.', 'sinapsis' )
	);
}
