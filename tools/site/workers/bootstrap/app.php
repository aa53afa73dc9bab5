<?php

declare(strict_types=1);

use Illuminate\Foundation\Application;
use Illuminate\Support\Facades\Route;
use Workers\Work;

return Application::configure(basePath: dirname(__DIR__))
    ->withRouting(using: static function (): void {
        Route::get('/plain/{id}', Work::plain(...));
        Route::get('/slow/{id}', Work::slow(...));
        Route::get('/failing/{id}', Work::failing(...));
    })
    ->withExceptions()
    ->create();
