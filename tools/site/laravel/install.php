<?php

// Fills the shop's database, and caches its configuration, routes and views as a deployment would.

declare(strict_types=1);

use App\Models\Category;
use App\Models\Product;
use App\Models\Tag;
use Illuminate\Contracts\Console\Kernel;
use Illuminate\Database\Eloquent\Model;
use Illuminate\Support\Facades\Artisan;
use Illuminate\Support\Facades\DB;

require __DIR__ . '/vendor/autoload.php';

(require __DIR__ . '/bootstrap/app.php')->make(Kernel::class)->bootstrap();

DB::unprepared(<<<'SQL'
    CREATE TABLE categories (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE tags (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE products (id INTEGER PRIMARY KEY, category_id INTEGER, slug TEXT UNIQUE, name TEXT, description TEXT,
        cents INTEGER, in_stock INTEGER, details TEXT, created_at TEXT, updated_at TEXT);
    CREATE TABLE product_tag (product_id INTEGER, tag_id INTEGER, PRIMARY KEY (product_id, tag_id));
    CREATE TABLE reviews (id INTEGER PRIMARY KEY, product_id INTEGER, stars INTEGER);
    CREATE INDEX products_by_category ON products (category_id);
    CREATE INDEX products_by_date ON products (created_at);
    CREATE INDEX reviews_by_product ON reviews (product_id);
    SQL);

Model::unguard();
DB::transaction(static function (): void {
    foreach (['Baskets', 'Ladders', 'Nets', 'Presses', 'Saws', 'Shears'] as $name) {
        Category::create(['name' => $name]);
    }
    foreach (['ash', 'steel', 'willow', 'light', 'sturdy', 'folding', 'new', 'on sale'] as $name) {
        Tag::create(['name' => $name]);
    }
    foreach (range(1, 120) as $number) {
        $product = Product::create([
            'category_id' => $number % 6 + 1,
            'slug' => "tool-$number",
            'name' => "Tool no. $number",
            'description' => str_repeat('Made for apples & pears, and good for plums too. ', $number % 4 + 1),
            'cents' => 450 + 137 * $number,
            'in_stock' => $number % 7 !== 0,
            'details' => ['grams' => 25 * $number],
            'created_at' => 1700000000 + 86400 * $number,
        ]);
        $product->tags()->attach([$number % 3 + 1, $number % 3 + 4, $number % 2 + 7]);
        foreach (range(0, $number % 5) as $review) {
            $product->reviews()->create(['stars' => ($number + $review) % 5 + 1]);
        }
    }
});

foreach (['view:cache', 'event:cache', 'route:cache', 'config:cache'] as $command) {
    if (Artisan::call($command) !== 0) {
        fwrite(STDERR, Artisan::output());
        exit(1);
    }
}
