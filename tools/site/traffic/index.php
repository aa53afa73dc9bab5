<?php

// The Laravel shop with one more route, which is slow for one id in ten. Site\Traffic serves it.

declare(strict_types=1);

namespace App;

use Illuminate\Http\Request;
use Illuminate\Support\Facades\Route;

require '{laravel}/vendor/autoload.php';
require __DIR__ . '/Customs.php';
require __DIR__ . '/OrderController.php';

$app = require '{laravel}/bootstrap/app.php';
$app->booted(static fn () => $app->booted(
    static fn () => Route::get('/orders/{order}', [OrderController::class, 'show']),
));
$app->handleRequest(Request::capture());
