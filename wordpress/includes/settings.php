<?php
/**
 * Settings → Sinapsis: the look of every board on the site.
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

const SETTINGS = 'sinapsis_settings';

add_action( 'admin_init', __NAMESPACE__ . '\register_settings' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );

/** Each setting's label, and its choices unless it is a colour. "" leaves it to the theme. */
function look_fields(): array {
	$like_theme = __( 'Like the theme', 'sinapsis' );
	$languages  = array( '' => __( 'Like the page', 'sinapsis' ) );
	$languages += wp_json_file_decode( dirname( PLUGIN_FILE ) . '/languages/names.json', array( 'associative' => true ) );
	$themes     = array( '' => $like_theme, 'light' => __( 'Light', 'sinapsis' ), 'dark' => __( 'Dark', 'sinapsis' ) );
	$fonts      = array( '' => $like_theme, 'system-ui' => __( 'The device’s own', 'sinapsis' ) );
	$widths     = array( '360px' => '360 px', '' => '480 px', '800px' => '800 px' );
	return array(
		'lang'      => array( __( 'Language', 'sinapsis' ), $languages ),
		'theme'     => array( __( 'Colours', 'sinapsis' ), $themes ),
		'font'      => array( __( 'Typeface', 'sinapsis' ), $fonts ),
		'max-width' => array( __( 'Greatest width', 'sinapsis' ), $widths ),
		'accent'    => array( __( 'Cell to play', 'sinapsis' ), null ),
		'first'     => array( __( 'Player 1', 'sinapsis' ), null ),
		'second'    => array( __( 'Player 2', 'sinapsis' ), null ),
		'board'     => array( __( 'Frame', 'sinapsis' ), null ),
		'cell'      => array( __( 'Cells', 'sinapsis' ), null ),
	);
}

/** The attributes that the settings give every board. */
function site_attributes(): array {
	$saved = get_option( SETTINGS, array() )['values'] ?? array();
	$own   = array_intersect_key( $saved, array_flip( array( 'lang', 'theme' ) ) );
	$style = '';
	foreach ( array_diff_key( $saved, $own ) as $name => $value ) {
		$style .= "--sinapsis-$name: $value; ";
	}
	return array_filter( $own + array( 'style' => trim( $style ) ) );
}

/** @param mixed $given What the form has sent. */
function sanitize_settings( $given ): array {
	$values = array();
	foreach ( look_fields() as $name => list( , $choices ) ) {
		$value = $given['values'][ $name ] ?? '';
		if ( is_string( $value ) && ( $choices ? isset( $choices[ $value ] ) : sanitize_hex_color( $value ) ) ) {
			$values[ $name ] = $value;
		}
	}
	return array( 'version' => 1, 'values' => array_filter( $values ) );
}

function register_settings(): void {
	register_setting( 'sinapsis', SETTINGS, array( 'sanitize_callback' => __NAMESPACE__ . '\sanitize_settings' ) );
	add_settings_section( 'look', '', '__return_null', 'sinapsis' );
	foreach ( look_fields() as $name => list( $label, $choices ) ) {
		$field = array( 'label_for' => "sinapsis-$name", 'name' => $name, 'choices' => $choices );
		add_settings_field( $name, $label, __NAMESPACE__ . '\print_settings_field', 'sinapsis', 'look', $field );
	}
}

function print_settings_field( array $field ): void {
	$value = get_option( SETTINGS, array() )['values'][ $field['name'] ] ?? '';
	$id    = esc_attr( $field['label_for'] );
	$name  = esc_attr( SETTINGS . "[values][{$field['name']}]" );
	if ( ! $field['choices'] ) {
		printf( '<input class="sinapsis-colour" id="%s" name="%s" value="%s">', $id, $name, esc_attr( $value ) );
		return;
	}
	printf( '<select id="%s" name="%s">', $id, $name );
	foreach ( $field['choices'] as $choice => $label ) {
		printf( '<option value="%s"%s>%s</option>', esc_attr( $choice ), selected( $value, $choice, false ), esc_html( $label ) );
	}
	echo '</select>';
}

function add_settings_page(): void {
	add_options_page( 'Sinapsis', 'Sinapsis', 'manage_options', 'sinapsis', __NAMESPACE__ . '\print_settings_page' );
}

function print_settings_page(): void {
	wp_enqueue_style( 'wp-color-picker' );
	wp_enqueue_script( 'wp-color-picker' );
	wp_add_inline_script( 'wp-color-picker', 'jQuery( ".sinapsis-colour" ).wpColorPicker();' );
	$note = __( 'Every board on the site follows these. A colour that you leave empty comes from the theme.', 'sinapsis' );
	printf( '<div class="wrap"><h1>Sinapsis</h1><p>%s</p><form action="options.php" method="post">', esc_html( $note ) );
	settings_fields( 'sinapsis' );
	do_settings_sections( 'sinapsis' );
	submit_button();
	echo '</form></div>';
}
