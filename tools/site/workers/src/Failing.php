<?php

declare(strict_types=1);

namespace Workers;

use Illuminate\Contracts\Queue\ShouldQueue;

final class Failing implements ShouldQueue
{
    public function handle(): void
    {
        Work::failing();
    }
}
