--TEST--
A request without a route does not take that of the sub-request which renders its error page
--FILE--
<?php
namespace Symfony\Component\HttpFoundation {
    class Request
    {
        public object $attributes;

        public function __construct(?string $route) { $this->attributes = (object) ['parameters' => ['_route' => $route]]; }
    }
}

namespace Symfony\Component\HttpKernel {
    class HttpKernel
    {
        public function handle($request, $subrequest = null)
        {
            $subrequest ? $this->handle($subrequest) : header('X-A: b');
            $this->finishRequest($request);
        }

        private function finishRequest($request) {}
    }
}

namespace {
    require __DIR__ . '/frames.inc';

    use Symfony\Component\HttpFoundation\Request;

    foreach (['traced' => 0, 'sampled' => XPROF_FLAGS_SAMPLE] as $mode => $flags) {
        foreach ([null, 'home'] as $route) {
            $profile = profile_with('', function () use ($route) {
                $request = new Request($route);
                (new Symfony\Component\HttpKernel\HttpKernel())->handle($request, new Request('error_page'));
            }, $flags, $flags ? ['interval_us' => 1_000_000_000] : []);
            $lines[] = "$mode: " . ($profile->meta()['labels']['route'] ?? '-');
        }
    }
    echo implode("\n", $lines);
}
?>
--EXPECT--
traced: -
traced: home
sampled: -
sampled: home
