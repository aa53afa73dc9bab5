<?php

// Laravel's own queue worker, on jobs that leak in one of four ways: leaking-worker.php APPLICATION LEAK JOBS

namespace App\Jobs;

use App\Models\Product;
use Illuminate\Contracts\Console\Kernel;
use Illuminate\Contracts\Queue\ShouldQueue;
use Illuminate\Support\Facades\DB;
use Illuminate\Support\Facades\Event;
use Illuminate\Support\Facades\Queue;

[, $folder, $leak, $jobs] = $argv;
require "$folder/vendor/autoload.php";

final class Memo
{
    public static array $seen = [];
}

final class Exports
{
    private array $unfinished = [];

    public function begin(int $category): void
    {
        $this->unfinished[] = $lines = $this->lines($category);
        $lines->current();
    }

    private function lines(int $category): \Generator
    {
        $products = Product::where('category_id', $category)->get();
        foreach ($products as $product) {
            yield $product->name;
        }
    }
}

final class Reprice implements ShouldQueue
{
    public function __construct(private string $leak, private int $number)
    {
    }

    public function handle(Exports $exports): void
    {
        $this->leak === 'query-log' && DB::enableQueryLog();
        $product = Product::with('reviews', 'tags')->findOrFail($this->number % 120 + 1);
        match ($this->leak) {
            'static' => Memo::$seen["customer-$this->number"] = $product,
            'listener' => Event::listen('prices.changed', static fn () => $product->refresh()),
            'generator' => $exports->begin($product->category_id),
            'query-log' => array_map(fn ($stars) => DB::table('reviews')->where('stars', $stars)->count(), range(0, 9)),
        };
    }
}

$app = require "$folder/bootstrap/app.php";
$kernel = $app->make(Kernel::class);
$kernel->bootstrap();
$app->singleton(Exports::class);
config([
    'cache.default' => 'array',
    'database.connections.queue' => ['driver' => 'sqlite', 'database' => ':memory:'],
    'queue.default' => 'database',
    'queue.connections.database.connection' => 'queue',
]);
DB::connection('queue')->statement('CREATE TABLE jobs (id INTEGER PRIMARY KEY, queue TEXT, payload TEXT,
    attempts INTEGER, reserved_at INTEGER, available_at INTEGER, created_at INTEGER)');
Queue::bulk(array_map(fn (int $number) => new Reprice($leak, $number), range(1, (int) $jobs)));
exit($kernel->call('queue:work', ['--stop-when-empty' => true, '--memory' => 1024, '--sleep' => 0, '--quiet' => true]));
