<?php

declare(strict_types=1);

use App\Kernel;
use Symfony\Component\HttpFoundation\Request;

require dirname(__DIR__) . '/vendor/autoload.php';

(static function (Kernel $kernel, Request $request): void {
    $kernel->terminate($request, $kernel->handle($request)->send());
})(new Kernel('prod', false), Request::createFromGlobals());
