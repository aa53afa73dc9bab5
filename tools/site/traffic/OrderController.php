<?php

declare(strict_types=1);

namespace App;

use App\Models\Product;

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
