--TEST--
Endpoints that share a URL have their own routes, traced or sampled, and a user's rule wins over a built-in one
--FILE--
<?php
// Stand-ins for the parts of WordPress, Laravel and Livewire that the rules read.
namespace Illuminate\Routing {
    class Router
    {
        protected $current;

        public function runRoute($request, $route, $controller) { $this->current = $route; $controller(); }
    }
}

namespace Illuminate\Http {
    class Request { public function __construct(protected $json) {} }
}

namespace Livewire\Mechanisms\HandleComponents {
    class HandleComponents { public function update($snapshot) {} }
}

namespace {
    require __DIR__ . '/frames.inc';

    class WP_Hook { public function do_action() {} }
    class WP_Screen { public function __construct(public $id) {} public function set_current_screen() {} }
    class WP_REST_Response { public function __construct(protected $matched_route) {} }
    class WP_REST_Server
    {
        public function serve_request($pattern)
        {
            header('X-A: b');
            $response = $this->respond_to_request(null, $pattern);
            header('X-A: b');
        }

        public function respond_to_request($request, $route, $inner = '/inner')
        {
            $inner && $this->respond_to_request(null, $inner, null);
            return new WP_REST_Response($route);
        }
    }

    function do_action($name)
    {
        $GLOBALS['wp_actions'][$name] = 1;
        ($GLOBALS['wp_filter'][$name] ?? null)?->do_action();
    }

    function laravel(string $uri, Closure $controller)
    {
        ($router = new Illuminate\Routing\Router())->runRoute(null, (object) ['uri' => $uri], $controller);
        return $router;
    }

    function livewire(string ...$names)
    {
        $snapshots = array_map(fn ($name) => ['data' => ['memo' => ['name' => 'data']], 'memo' => ['id' => 'x', 'name' => $name]], $names);
        $components = array_map(fn ($snapshot) => ['snapshot' => json_encode($snapshot)], $snapshots);
        $update = (new Livewire\Mechanisms\HandleComponents\HandleComponents())->update(...);
        return [
            new Illuminate\Http\Request((object) ['parameters' => ['components' => $components]]),
            laravel('livewire/update', function () use ($update, $snapshots) {
                foreach ($snapshots as $snapshot) {
                    $update($snapshot);
                }
            }),
        ];
    }

    function graphql($operation) { return $operation; }

    $folder = sys_get_temp_dir() . '/xprof-endpoints-' . getmypid();
    mkdir($folder);
    file_put_contents($ajax = "$folder/admin-ajax.php", '<?php header("X-A: b"); do_action("admin_init"); do_action($action);');
    $wp_filter = array_fill_keys(['admin_init', 'wp_ajax_heartbeat', 'wc_ajax_checkout'], new WP_Hook());
    $request = function (string $action) use ($ajax) {
        require $ajax;
    };
    $screen = function () {
        ($screen = new WP_Screen('edit-post'))->set_current_screen();
        // As the block editor does.
        (new WP_REST_Server())->respond_to_request(null, '/preloaded');
        return $screen;
    };
    foreach ([
        fn () => (new WP_REST_Server())->serve_request('/wp/v2/posts/(?P<parent>[\d)]+)/revisions/(?<id>(a|\))+)'),
        fn () => $request('wp_ajax_heartbeat'),
        fn () => $request('wp_ajax_made_up'),
        fn () => do_action('wc_ajax_checkout'),
        fn () => do_action('wc_ajax_made_up'),
        $screen,
        fn () => livewire('cart.total', 'header'),
    ] as $work) {
        $routes = [];
        foreach ([0, XPROF_FLAGS_SAMPLE] as $flags) {
            $wp_actions = $alive = [];
            $profile = profile_with('', function () use ($work, &$alive) {
                $alive = $work();
            }, $flags, ['interval_us' => 1_000_000_000]);
            $routes[] = $profile->meta()['labels']['route'] ?? '-';
        }
        $lines[] = implode(' | ', array_unique($routes));
    }
    foreach ([
        fn () => laravel('graphql', fn () => graphql('Orders')),
        fn () => laravel('cart', fn () => null),
        fn () => laravel('graphql', fn () => [graphql('Orders'), graphql('Users')]),
    ] as $work) {
        $lines[] = profile_with('route graphql $1', $work)->meta()['labels']['route'] ?? '-';
    }
    unlink($ajax);
    rmdir($folder);
    echo implode("\n", $lines);
}
?>
--EXPECT--
rest /wp/v2/posts/{parent}/revisions/{id}
ajax heartbeat
ajax
wc-ajax checkout
-
admin edit-post
livewire cart.total
Orders
/cart
-
