<?php
/**
 * The route that visitors read. It is the same for everybody, and holds a key or an answer only from its date.
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

add_action( 'rest_api_init', __NAMESPACE__ . '\register_weekly_route' );

function register_weekly_route(): void {
	$route = array(
		'methods'             => 'GET',
		'permission_callback' => '__return_true',
		'callback'            => __NAMESPACE__ . '\get_weekly',
		'args'                => array(
			'problem' => array( 'type' => 'integer', 'default' => 0 ),
			'month'   => array( 'type' => 'string', 'default' => '' ),
		),
	);
	register_rest_route( ROUTES, '/weekly', $route );
}

/** Those fields of each problem, as a list. */
function with_fields( array $problems, array $fields ): array {
	return array_values( array_map( fn( array $problem ): array => wp_array_slice_assoc( $problem, $fields ), $problems ) );
}

/** A problem counts in the month of its solution. */
function month_of( array $problem ): string {
	return substr( $problem['reveals'], 0, 7 );
}

/** `problem` and `month` choose a solution and a ladder, which are otherwise the latest. */
function get_weekly( \WP_REST_Request $request ): \WP_REST_Response {
	$problems = get_problems();
	$revealed = array_reverse( array_filter( $problems, __NAMESPACE__ . '\is_revealed' ), true );
	$solved   = $revealed[ $request['problem'] ] ?? reset( $revealed );
	$months   = array_values( array_unique( array_map( __NAMESPACE__ . '\month_of', $revealed ) ) );
	$month    = in_array( $request['month'], $months, true ) ? $request['month'] : $months[0] ?? '';
	$counted  = array_filter( $revealed, fn( array $problem ): bool => month_of( $problem ) === $month );
	$coming   = array_filter( array_column( $problems, 'opens' ), fn( string $date ): bool => $date > today() );
	$weekly   = array(
		'open'     => with_fields( array_filter( $problems, __NAMESPACE__ . '\is_open' ), array( 'id', 'title', 'task', 'position', 'reveals' ) ),
		'next'     => $coming ? min( $coming ) : null,
		'archive'  => with_fields( $revealed, array( 'id', 'title', 'reveals' ) ),
		'solution' => $solved ? wp_array_slice_assoc( $solved, array( 'id', 'keys', 'reason', 'study', 'tile' ) ) + get_result( $solved ) : null,
		'months'   => $months,
		'month'    => $month,
		'ladder'   => get_ladder( $counted ),
	);
	return new \WP_REST_Response( $weekly, 200, array( 'Cache-Control' => 'no-store' ) );
}
