<?php

declare(strict_types=1);

namespace App\Http;

use App\Models\Category;
use Illuminate\Contracts\View\View;

/** A page that is slow on purpose: see partials/row.blade.php and partials/similar.blade.php. */
final class CategoryController
{
    public function show(Category $category): View
    {
        return view('category', ['category' => $category, 'products' => $category->products]);
    }
}
