<?php

// Fills Laravel's database queue, and runs queue:work. The last job is delayed, so the worker sleeps before it.

declare(strict_types=1);

use Illuminate\Contracts\Console\Kernel;
use Illuminate\Support\Facades\DB;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/vendor/autoload.php';

$kernel = (require __DIR__ . '/bootstrap/app.php')->make(Kernel::class);
$kernel->bootstrap();
DB::statement('CREATE TABLE jobs (id INTEGER PRIMARY KEY, queue, payload, attempts, reserved_at INTEGER,
    available_at INTEGER, created_at INTEGER)');
Queue::push(new Workers\Slow());
Queue::push(new Workers\Failing());
Queue::later(2, new Workers\Plain());
exit($kernel->call('queue:work', ['--max-jobs' => 3, '--sleep' => 1]));
