<?php

// The Laravel shop with one more route, which is slow for one id in ten. Site\Traffic serves it.

declare(strict_types=1);

namespace App;

use App\Models\Product;
use Illuminate\Http\Request;
use Illuminate\Support\Facades\Route;

final class OrderController
{
    /** @return array<string, mixed> */
    public function show(int $order): array
    {
        $product = Product::with('category')->findOrFail($order % 120 + 1);
        $isAbroad = $order % 10 === 0;
        xprof_label('shipping', $isAbroad ? 'abroad' : 'home');
        return ['product' => $product, 'duty' => $isAbroad ? Customs::duty() : 0];
    }
}

final class Customs
{
    /** Nearly all its time is in the framework, and in a service that is slow to answer. */
    public static function duty(): int
    {
        $cents = 0;
        foreach (range(1, 20) as $id) {
            $cents += Product::findOrFail($id)->cents;
        }
        usleep(150000);
        return intdiv($cents, 100);
    }
}

require '{laravel}/vendor/autoload.php';

$app = require '{laravel}/bootstrap/app.php';
$app->booted(static fn () => $app->booted(
    static fn () => Route::get('/orders/{order}', [OrderController::class, 'show']),
));
$app->handleRequest(Request::capture());
