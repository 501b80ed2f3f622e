<?php
/**
 * Lets WordPress's privacy tools export and erase answers. They find a person by e-mail address.
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

add_action( 'admin_init', __NAMESPACE__ . '\suggest_privacy_text' );
add_filter( 'wp_privacy_personal_data_exporters', __NAMESPACE__ . '\add_exporter' );
add_filter( 'wp_privacy_personal_data_erasers', __NAMESPACE__ . '\add_eraser' );

function suggest_privacy_text(): void {
	// phpcs:ignore Generic.Files.LineLength -- Translations are found by the whole text.
	$text = __( 'When you answer the weekly problem, we keep the name that you give, your move and its time, and your e-mail address if you give it or are logged in. Your name is published if you solve it. A cookie, kept for a year, and your browser’s storage let you change your answer. A hash of your IP address limits answers for ten minutes. Nothing goes to another site.', 'sinapsis' );
	wp_add_privacy_policy_content( 'Sinapsis', wpautop( esc_html( $text ) ) );
}

function add_exporter( array $exporters ): array {
	$name = __( 'Answers to the weekly problem', 'sinapsis' );
	return $exporters + array( 'sinapsis' => array( 'exporter_friendly_name' => $name, 'callback' => __NAMESPACE__ . '\export_answers' ) );
}

function add_eraser( array $erasers ): array {
	$name = __( 'Answers to the weekly problem', 'sinapsis' );
	return $erasers + array( 'sinapsis' => array( 'eraser_friendly_name' => $name, 'callback' => __NAMESPACE__ . '\erase_answers' ) );
}

/** With those of the solvers that are joined to the address's own. */
function get_answers_of( string $email ): array {
	global $wpdb;
	$query = $wpdb->prepare(
		"SELECT DISTINCT answer.*, own.name FROM $wpdb->sinapsis_solvers known
		JOIN $wpdb->sinapsis_solvers own ON COALESCE(own.same_as, own.id) = COALESCE(known.same_as, known.id)
		JOIN $wpdb->sinapsis_answers answer ON answer.solver = own.id WHERE known.email = %s AND known.email != '' ORDER BY answer.id",
		$email
	);
	return $wpdb->get_results( $query );
}

function export_answers( string $email ): array {
	$item = fn( object $answer ): array => array(
		'group_id'    => 'sinapsis',
		'group_label' => __( 'Answers to the weekly problem', 'sinapsis' ),
		'item_id'     => "answer-$answer->id",
		'data'        => array(
			array( 'name' => __( 'Name', 'sinapsis' ), 'value' => esc_html( $answer->name ) ),
			array( 'name' => __( 'Problem', 'sinapsis' ), 'value' => get_problem( $answer->problem )['reveals'] ?? '' ),
			array( 'name' => __( 'Answer', 'sinapsis' ), 'value' => $answer->move ),
			array( 'name' => __( 'Sent', 'sinapsis' ), 'value' => get_date_from_gmt( $answer->sent ) ),
		),
	);
	return array( 'data' => array_map( $item, get_answers_of( $email ) ), 'done' => true );
}

function erase_answers( string $email ): array {
	$solvers = array_unique( array_column( get_answers_of( $email ), 'solver' ) );
	$counts  = array_map( fn( string $solver ): int => delete_answers( array( 'solver' => $solver ) ), $solvers );
	return array( 'items_removed' => array_sum( $counts ) > 0, 'items_retained' => false, 'messages' => array(), 'done' => true );
}
