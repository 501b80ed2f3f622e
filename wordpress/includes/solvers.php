<?php
/**
 * A solver is a name in one browser. A name alone proves nothing, so solvers who share one are numbered.
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

const MAX_NAME_LENGTH = 40;

/** One line with no hidden signs, and without the number that a label ends in. Anything else stays as it was typed. */
function clean_name( string $typed ): string {
	$line = preg_replace( '/[\s\p{Z}\p{Cc}]+/u', ' ', $typed ) ?? '';
	return trim( preg_replace( '/(?!\x{200d})\p{Cf}|( ?\(\d+\))+ ?$/u', '', $line ) );
}

/** The same for names that differ in capitals or accents alone. */
function name_key( string $name ): string {
	return md5( strtolower( remove_accents( $name ) ) );
}

function solver_label( string $name, int $number ): string {
	return $number > 1 ? "$name ($number)" : $name;
}

/** Those who have answered in a browser, by the keys of their names. */
function get_solvers( string $browser ): array {
	global $wpdb;
	$query = $wpdb->prepare( "SELECT * FROM $wpdb->sinapsis_solvers WHERE browser = %s ORDER BY id DESC", $browser );
	return array_column( $wpdb->get_results( $query, ARRAY_A ), null, 'name_key' );
}

/** Gives `$solver`, or else a new one, this name. Null if the database refuses. */
function save_solver( ?array $solver, string $browser, string $name, string $email ): ?array {
	global $wpdb;
	$key = name_key( $name );
	$row = array( 'browser' => $browser, 'name' => $name, 'name_key' => $key ) + array_filter( array( 'email' => $email ) );
	if ( ( $solver['name_key'] ?? '' ) !== $key ) {
		$highest = $wpdb->prepare( "SELECT MAX(number) FROM $wpdb->sinapsis_solvers WHERE name_key = %s", $key );
		$row    += array( 'number' => 1 + (int) $wpdb->get_var( $highest ) );
	}
	if ( $solver ) {
		$wpdb->update( $wpdb->sinapsis_solvers, $row, array( 'id' => $solver['id'] ) );
	} else {
		$wpdb->insert( $wpdb->sinapsis_solvers, $row );
	}
	return get_solvers( $browser )[ $key ] ?? null;
}

/** Counts a solver as the first of their name, as when one person has answered on a second device, or apart again. */
function join_solver( int $id, bool $is_joined ): void {
	global $wpdb;
	$first = $wpdb->prepare(
		"SELECT other.id FROM $wpdb->sinapsis_solvers own JOIN $wpdb->sinapsis_solvers other USING (name_key)
		WHERE own.id = %d AND other.number < own.number AND other.same_as IS NULL ORDER BY other.number LIMIT 1",
		$id
	);
	$wpdb->update( $wpdb->sinapsis_solvers, array( 'same_as' => $is_joined ? $wpdb->get_var( $first ) : null ), array( 'id' => $id ) );
}

/** A name is kept only for as long as it has an answer. */
function delete_idle_solvers(): void {
	global $wpdb;
	$wpdb->query( "DELETE FROM $wpdb->sinapsis_solvers WHERE id NOT IN (SELECT solver FROM $wpdb->sinapsis_answers)" );
}
