<?php
/**
 * The volunteer's page of weekly problems, and its routes.
 *
 * @package Sinapsis
 */

namespace Sinapsis;

defined( 'ABSPATH' ) || exit;

const QUEUE_PAGE       = 'sinapsis-weekly';
const QUEUE_CAPABILITY = 'edit_others_posts';

add_action( 'admin_menu', __NAMESPACE__ . '\add_queue_page' );
add_action( 'rest_api_init', __NAMESPACE__ . '\register_queue_routes' );

function add_queue_page(): void {
	$title = __( 'Weekly problems', 'sinapsis' );
	$page  = add_menu_page( $title, $title, QUEUE_CAPABILITY, QUEUE_PAGE, __NAMESPACE__ . '\print_queue_page', 'dashicons-grid-view', 26 );
	add_action( "load-$page", __NAMESPACE__ . '\load_queue_page' );
}

function load_queue_page(): void {
	wp_enqueue_style( 'sinapsis-queue' );
	// It would fetch a picture from another host for an emoji in a name.
	remove_action( 'admin_print_scripts', 'print_emoji_detection_script' );
}

function print_queue_page(): void {
	wp_enqueue_script( 'sinapsis-queue' );
	hand_to_script( 'sinapsis-queue', 'sinapsisQueue', array( 'language' => site_attributes()['lang'] ?? get_locale() ) );
	printf( '<div class="wrap"><h1>%s</h1><div id="sinapsis-queue"></div></div>', esc_html( get_admin_page_title() ) );
}

function register_queue_route( string $path, string $method, string $callback, array $args = array() ): void {
	$route = array(
		'methods'             => $method,
		'permission_callback' => fn(): bool => current_user_can( QUEUE_CAPABILITY ),
		'callback'            => __NAMESPACE__ . "\\$callback",
		'args'                => $args,
	);
	register_rest_route( ROUTES, $path, $route );
}

/** The fields of a problem. Those that the engine works out are data here, and PHP reads nothing into them. */
function problem_fields(): array {
	$date  = array( 'type' => 'string', 'pattern' => '^\d{4}-\d\d-\d\d$' );
	$text  = array( 'type' => 'string', 'maxLength' => 65536 );
	$moves = array( 'type' => 'array', 'minItems' => 1, 'items' => array( 'type' => 'string', 'maxLength' => 16 ) );
	return array( 'opens' => $date, 'reveals' => $date, 'moves' => $moves, 'keys' => $moves, 'tile' => array( 'type' => 'integer' ) )
		+ array_fill_keys( array( 'title', 'task', 'position', 'fingerprint', 'reason', 'study' ), $text );
}

function register_queue_routes(): void {
	$flag   = array( 'type' => 'boolean' );
	$id     = array( 'type' => 'integer' );
	$change = array(
		'type'                 => 'object',
		'properties'           => problem_fields() + array( 'id' => $id, 'removed' => $flag ),
		'additionalProperties' => false,
	);
	$marks  = array( 'id' => $id, 'answers' => array( 'type' => 'array', 'items' => $id ), 'solver' => $id, 'value' => $flag );
	$list   = array( 'type' => 'array', 'items' => $change, 'required' => true );
	register_queue_route( '/queue', 'GET', 'get_queue' );
	register_queue_route( '/queue', 'POST', 'change_queue', array( 'changes' => $list ) );
	register_queue_route( '/queue/(?P<id>\d+)', 'GET', 'list_answers', array( 'id' => $id ) );
	register_queue_route( '/queue/(?P<id>\d+)', 'POST', 'change_answer', $marks );
}

function get_queue(): array {
	return array( 'today' => today(), 'problems' => array_values( get_problems() ) );
}

/**
 * Each change is a whole new problem, or an `id` with the fields that change. None is made unless all are sound.
 *
 * @return array|\WP_Error
 */
function change_queue( \WP_REST_Request $request ) {
	$problems = array_map( fn( array $change ): array => $change + ( get_problem( $change['id'] ?? 0 ) ?? array() ), $request['changes'] );
	foreach ( $problems as $problem ) {
		if ( array_diff_key( problem_fields(), $problem ) || ( isset( $problem['id'] ) && ! get_problem( $problem['id'] ) ) ) {
			return refusal( 'gone', 410 );
		}
		if ( $problem['opens'] >= $problem['reveals'] ) {
			return refusal( 'bad-dates', 400 );
		}
	}
	foreach ( $problems as $problem ) {
		if ( isset( $problem['id'] ) && ! empty( $problem['removed'] ) ) {
			wp_trash_post( $problem['id'] );
		} elseif ( ! save_problem( array_diff_key( $problem, array( 'removed' => true ) ) ) ) {
			return refusal( 'not-saved', 500 );
		}
	}
	return get_queue();
}

/** Before the date the volunteer sees who has answered, and not what. */
function list_answers( \WP_REST_Request $request ): array {
	$problem  = get_problem( $request['id'] );
	$hidden   = $problem && is_revealed( $problem ) ? array() : array( 'move' => '' );
	$describe = fn( array $answer ): array => $hidden + $answer + array( 'all' => array_keys( get_answered_problems( $answer['solver'] ) ) );
	return array_map( $describe, get_answers( $request['id'] ) );
}

/** `value` says whether `answers` are removed, or whether a `solver` is joined to the first of their name. */
function change_answer( \WP_REST_Request $request ): array {
	foreach ( $request['answers'] ?? array() as $answer ) {
		mark_answer_removed( $answer, (bool) $request['value'] );
	}
	if ( $request['solver'] ) {
		join_solver( (int) $request['solver'], (bool) $request['value'] );
	}
	return list_answers( $request );
}
