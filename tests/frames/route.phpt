--TEST--
The route is that of the outermost request, traced or sampled, unless the program sets its own or serves several
--FILE--
<?php
namespace Illuminate\Routing {
    class Router
    {
        protected $current;

        public function dispatch(string $uri, ?\Closure $controller = null) { $this->runRoute(null, (object) ['uri' => $uri], $controller); }
        protected function runRoute($request, $route, $controller) { $this->current = $route; $controller && $controller(); }
    }
}

namespace {
    require __DIR__ . '/frames.inc';

    use Illuminate\Routing\Router;

    function show_route(string $case, Xprof\Profile $profile): void
    {
        $GLOBALS['lines'][] = "$case: " . ($profile->meta()['labels']['route'] ?? '-');
    }
    function unsampled(Closure $work): Xprof\Profile
    {
        return profile_with('', $work, XPROF_FLAGS_SAMPLE, ['interval_us' => 1_000_000_000]);
    }

    $router = new Router();
    show_route('sampled, with the router alive', unsampled(fn () => $router->dispatch('posts/{id}')));
    show_route("sampled, with an earlier request's router", unsampled(fn () => leaf()));
    show_route('one', profile_with('', fn () => $router->dispatch('v1/2024/{id}')));
    show_route('root', profile_with('', fn () => $router->dispatch('/')));
    show_route('none', profile_with('', fn () => leaf()));
    show_route('nested', profile_with('', fn () => $router->dispatch('outer', fn () => $router->dispatch('inner'))));
    show_route('the same twice', profile_with('', fn () => [$router->dispatch('a'), $router->dispatch('a')]));
    show_route('two', profile_with('', fn () => [$router->dispatch('a'), $router->dispatch('b')]));
    show_route('label before', profile_with('', fn () => $router->dispatch('a'), 0, ['labels' => ['route' => 'mine']]));
    show_route('label after', profile_with('', fn () => $router->dispatch('a', fn () => xprof_label('route', 'mine'))));
    $router->dispatch('late', fn () => xprof_enable(XPROF_FLAGS_FRAMEWORK));
    show_route('begun in the controller', xprof_stop());
    xprof_enable();
    $router->dispatch('a');
    show_route('without the flag', xprof_stop());
    unset($router);
    show_route('sampled, with only a header', unsampled(fn () => (new Router())->dispatch('gone', fn () => header('X-A: b'))));
    echo implode("\n", $lines);
}
?>
--EXPECT--
sampled, with the router alive: /posts/{id}
sampled, with an earlier request's router: -
one: /v1/2024/{id}
root: /
none: -
nested: /outer
the same twice: /a
two: -
label before: mine
label after: mine
begun in the controller: /late
without the flag: -
sampled, with only a header: /gone
