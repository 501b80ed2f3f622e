<?php
/**
 * Stores answers, and counts them. An answer is right if it is among the keys that the engine found.
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

add_action( 'wp_scheduled_delete', __NAMESPACE__ . '\delete_removed_answers' );
add_action( 'deleted_post', __NAMESPACE__ . '\delete_answers_of_post', 10, 2 );

function save_answer( int $problem, int $solver, string $move ): bool {
	global $wpdb;
	$row = array( 'problem' => $problem, 'solver' => $solver, 'move' => $move, 'sent' => current_time( 'mysql', true ) );
	return (bool) $wpdb->replace( $wpdb->sinapsis_answers, $row );
}

/** Deletes for good those whose columns have these values, and gives their number. */
function delete_answers( array $where ): int {
	global $wpdb;
	$count = (int) $wpdb->delete( $wpdb->sinapsis_answers, $where );
	delete_idle_solvers();
	return $count;
}

function delete_answers_of_post( int $id, \WP_Post $post ): void {
	if ( PROBLEM_TYPE === $post->post_type ) {
		delete_answers( array( 'problem' => $id ) );
	}
}

/** A removed answer counts nowhere, and is kept for a day so that the volunteer can undo a slip. */
function mark_answer_removed( int $id, bool $is_removed ): void {
	global $wpdb;
	$wpdb->update( $wpdb->sinapsis_answers, array( 'removed' => $is_removed ? current_time( 'mysql', true ) : null ), array( 'id' => $id ) );
}

function delete_removed_answers(): void {
	global $wpdb;
	$yesterday = gmdate( 'Y-m-d H:i:s', time() - DAY_IN_SECONDS );
	$wpdb->query( $wpdb->prepare( "DELETE FROM $wpdb->sinapsis_answers WHERE removed < %s", $yesterday ) );
	delete_idle_solvers();
}

/** The answers to a problem as they came in. `person` is the label that each counts under. */
function get_answers( int $problem ): array {
	global $wpdb;
	$query    = $wpdb->prepare(
		"SELECT answer.id, answer.move, answer.solver, own.name, own.number, main.name main_name, main.number main_number
		FROM $wpdb->sinapsis_answers answer JOIN $wpdb->sinapsis_solvers own ON own.id = answer.solver
		LEFT JOIN $wpdb->sinapsis_solvers main ON main.id = own.same_as
		WHERE answer.problem = %d AND answer.removed IS NULL ORDER BY answer.id",
		$problem
	);
	$describe = fn( object $row ): array => array(
		'id'     => (int) $row->id,
		'move'   => $row->move,
		'solver' => (int) $row->solver,
		'name'   => $row->name,
		'label'  => solver_label( $row->name, $row->number ),
		'person' => solver_label( $row->main_name ?? $row->name, $row->main_number ?? $row->number ),
	);
	return array_map( $describe, $wpdb->get_results( $query ) );
}

/** The ids of the problems, by those of the solver's answers that count. */
function get_answered_problems( int $solver ): array {
	global $wpdb;
	$query = $wpdb->prepare( "SELECT id, problem FROM $wpdb->sinapsis_answers WHERE solver = %d AND removed IS NULL", $solver );
	return array_map( 'intval', array_column( $wpdb->get_results( $query ), 'problem', 'id' ) );
}

/** Each person's last answer counts. It gives how many answered, and who found a key. */
function get_result( array $problem ): array {
	$moves = array_column( get_answers( $problem['id'] ), 'move', 'person' );
	$found = array_keys( array_intersect( $moves, $problem['keys'] ) );
	return array( 'answered' => count( $moves ), 'found' => array_map( 'strval', $found ) );
}

/** A point for each of these problems that a person solved. Equal points share a rank, in the order of the names. */
function get_ladder( array $problems ): array {
	$found  = array_column( array_map( __NAMESPACE__ . '\get_result', $problems ), 'found' );
	$points = array_count_values( array_merge( ...$found ) );
	$order  = fn( string $name ): array => array( -$points[ $name ], strtolower( remove_accents( $name ) ) );
	uksort( $points, fn( string $one, string $other ): int => $order( $one ) <=> $order( $other ) );
	$totals = array_values( $points );
	$place  = fn( string $name, int $own ): array => array(
		'rank'   => array_search( $own, $totals, true ) + 1,
		'name'   => $name,
		'points' => $own,
	);
	return array_map( $place, array_keys( $points ), $totals );
}
