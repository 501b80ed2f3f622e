<?php
/**
 * The weekly problems, as private posts that no query, feed or route of WordPress shows.
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

const PROBLEM_TYPE = 'sinapsis_problem';
const PROBLEM_META = '_sinapsis_problem';

add_action( 'init', __NAMESPACE__ . '\register_problems' );

function register_problems(): void {
	$type = array(
		'label'            => __( 'Weekly problems', 'sinapsis' ),
		'public'           => false,
		'rewrite'          => false,
		'query_var'        => false,
		'delete_with_user' => false,
		'supports'         => array( 'title' ),
	);
	register_post_type( PROBLEM_TYPE, $type );
}

/** The date in the site's time zone. Nothing is scheduled: each request compares it with a problem's dates. */
function today(): string {
	return current_time( 'Y-m-d' );
}

function is_revealed( array $problem ): bool {
	return $problem['reveals'] <= today();
}

function is_open( array $problem ): bool {
	return $problem['opens'] <= today() && ! is_revealed( $problem );
}

/** What the engine worked out in the volunteer's browser, with `id`. It may be in the bin. */
function get_problem( int $id ): ?array {
	$problem = get_post_type( $id ) === PROBLEM_TYPE ? get_post_meta( $id, PROBLEM_META, true ) : null;
	return $problem ? array( 'id' => $id ) + $problem : null;
}

/** By id, in the order of their dates. */
function get_problems(): array {
	$posts    = get_posts( array( 'post_type' => PROBLEM_TYPE, 'post_status' => 'private', 'numberposts' => -1 ) );
	$problems = array_filter( array_map( __NAMESPACE__ . '\get_problem', wp_list_pluck( $posts, 'ID' ) ) );
	return array_column( wp_list_sort( $problems, array( 'reveals' => 'ASC', 'id' => 'ASC' ) ), null, 'id' );
}

/** Adds a problem that has no `id`, and takes one that has out of the bin. False if the database refuses. */
function save_problem( array $problem ): bool {
	$id = $problem['id'] ?? 0;
	if ( $id ) {
		wp_untrash_post( $id );
	}
	unset( $problem['id'] );
	$post = array(
		'ID'          => $id,
		'post_type'   => PROBLEM_TYPE,
		'post_status' => 'private',
		'post_title'  => $problem['reveals'],
		'meta_input'  => array( PROBLEM_META => array( 'version' => 1 ) + $problem ),
	);
	return wp_insert_post( wp_slash( $post ) ) > 0;
}
