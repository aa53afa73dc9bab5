<?php

declare(strict_types=1);

namespace App\Http;

use App\Models\Category;
use App\Models\Product;
use Illuminate\Contracts\View\View;
use Illuminate\Http\Request;

final class ProductController
{
    private const PAGE_SIZE = 12;

    public function index(Request $request): View
    {
        $filter = $request->validate(['category' => ['sometimes', 'integer']]);
        $products = Product::with(['category', 'tags'])
            ->withCount('reviews')
            ->withAvg('reviews', 'stars')
            ->when($filter['category'] ?? null, static fn ($query, $id) => $query->where('category_id', $id))
            ->latest()
            ->paginate($request->integer('rows', self::PAGE_SIZE));

        return view('products', [
            'products' => $products,
            'categories' => Category::withCount('products')->orderBy('name')->get(),
        ]);
    }

    public function show(Product $product): Product
    {
        return $product->load(['category', 'tags', 'reviews']);
    }
}
