<?php
/**
 * The route that takes a visitor's answer. Its reply is the same whether the answer is right or wrong.
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

const VISITOR_COOKIE = 'sinapsis_visitor';
const SECRET_PATTERN = '^[0-9a-z]{32}$';

/** In ten minutes. A class shares one address, and perhaps one browser. */
const MAX_ANSWERS_OF_ADDRESS = 60;
const MAX_ANSWERS_OF_SOLVER  = 10;

add_action( 'rest_api_init', __NAMESPACE__ . '\register_answer_route' );

function register_answer_route(): void {
	$text  = array( 'type' => 'string', 'maxLength' => 200 );
	$route = array(
		'methods'             => 'POST',
		'permission_callback' => '__return_true',
		'callback'            => __NAMESPACE__ . '\receive_answer',
		'args'                => array(
			'problem' => array( 'type' => 'integer', 'required' => true ),
			// "" withdraws the answer.
			'move'    => $text + array( 'required' => true ),
			'name'    => $text + array( 'required' => true ),
			'email'   => $text + array( 'default' => '' ),
			'secret'  => array( 'type' => 'string', 'pattern' => SECRET_PATTERN, 'required' => true ),
			// With a name that is new to this browser: the solver's former name, or "" for somebody else.
			'former'  => $text,
		),
	);
	register_rest_route( ROUTES, '/weekly', $route );
	$kept = array( 'callback' => __NAMESPACE__ . '\list_kept_answers', 'args' => wp_array_slice_assoc( $route['args'], array( 'secret' ) ) );
	register_rest_route( ROUTES, '/weekly/kept', $kept + $route );
}

/** The script has the words for each code. */
function refusal( string $code, int $status, array $data = array() ): \WP_Error {
	return new \WP_Error( $code, $code, array( 'status' => $status ) + $data );
}

/** Counts one more answer from `$source`. */
function is_over_limit( string $source, int $limit ): bool {
	$key = 'sinapsis_' . wp_hash( $source );
	// The period is not renewed by each try, so it ends for whoever keeps trying too.
	list( $count, $ends ) = get_transient( $key ) ?: array( 0, time() + 10 * MINUTE_IN_SECONDS );
	if ( $count >= $limit ) {
		return true;
	}
	set_transient( $key, array( $count + 1, $ends ), max( 1, $ends - time() ) );
	return false;
}

/**
 * The script makes the secret, so that a first answer that is sent twice is one visitor's. It is then kept
 * as a cookie, since Safari clears what a script stores after a week.
 */
function identify_browser( string $offered ): string {
	$kept   = $_COOKIE[ VISITOR_COOKIE ] ?? '';
	$secret = is_string( $kept ) && preg_match( '/' . SECRET_PATTERN . '/', $kept ) ? $kept : $offered;
	$cookie = array(
		'expires'  => time() + YEAR_IN_SECONDS,
		'path'     => COOKIEPATH,
		'secure'   => is_ssl(),
		'httponly' => true,
		'samesite' => 'Lax',
	);
	setcookie( VISITOR_COOKIE, $secret, $cookie );
	return hash( 'sha256', $secret );
}

/** Which problems the solvers of this browser have an answer to. It gives no move. */
function list_kept_answers( \WP_REST_Request $request ): array {
	$kept = array();
	foreach ( get_solvers( identify_browser( $request['secret'] ) ) as $solver ) {
		foreach ( get_answered_problems( $solver['id'] ) as $problem ) {
			$kept[] = array( 'label' => solver_label( $solver['name'], $solver['number'] ), 'problem' => $problem );
		}
	}
	return $kept;
}

function check_answer( ?array $problem, string $move, string $name, string $email ): ?\WP_Error {
	if ( ! $problem || get_post_status( $problem['id'] ) !== 'private' || ! is_open( $problem ) ) {
		return refusal( 'closed', 410 );
	}
	if ( '' !== $move && ! in_array( $move, $problem['moves'], true ) ) {
		return refusal( 'no-move', 400 );
	}
	if ( '' === $name || mb_strlen( $name ) > MAX_NAME_LENGTH ) {
		return refusal( 'bad-name', 400 );
	}
	return '' === $email || ( is_email( $email ) && strlen( $email ) <= 100 ) ? null : refusal( 'bad-email', 400 );
}

/** @return array|\WP_Error The label that the answer is kept under. */
function receive_answer( \WP_REST_Request $request ) {
	$name  = clean_name( $request['name'] );
	$fault = check_answer( get_problem( $request['problem'] ), $request['move'], $name, trim( $request['email'] ) );
	if ( $fault ) {
		return $fault;
	}
	$browser = identify_browser( $request['secret'] );
	$known   = get_solvers( $browser );
	$solver  = $known[ name_key( $name ) ] ?? $known[ name_key( $request['former'] ?? '' ) ] ?? null;
	if ( '' === $request['move'] ) {
		delete_answers( array( 'problem' => $request['problem'], 'solver' => $solver['id'] ?? 0 ) );
		return array( 'label' => '' );
	}
	if ( $known && ! $solver && ! isset( $request['former'] ) ) {
		return refusal( 'who', 409, array( 'names' => array_column( $known, 'name' ) ) );
	}
	return keep_answer( $request, $solver, $browser, $name );
}

/** @return array|\WP_Error */
function keep_answer( \WP_REST_Request $request, ?array $solver, string $browser, string $name ) {
	// The first eight bytes of an IPv6 address are one household's.
	$address = bin2hex( substr( (string) inet_pton( $_SERVER['REMOTE_ADDR'] ?? '' ), 0, 8 ) );
	if ( is_over_limit( $browser . name_key( $name ), MAX_ANSWERS_OF_SOLVER ) || is_over_limit( $address, MAX_ANSWERS_OF_ADDRESS ) ) {
		return refusal( 'too-many', 429 );
	}
	// A member's own address lets the privacy tools find their answers. It grants nothing, so no nonce is needed.
	$member = get_userdata( (int) wp_validate_auth_cookie( '', 'logged_in' ) );
	$solver = save_solver( $solver, $browser, $name, trim( $request['email'] ) ?: $member->user_email ?? '' );
	if ( ! $solver || ! save_answer( $request['problem'], $solver['id'], $request['move'] ) ) {
		return refusal( 'not-saved', 500 );
	}
	return array( 'label' => solver_label( $solver['name'], $solver['number'] ) );
}
